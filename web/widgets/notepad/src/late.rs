//! Calls into the generator and the story editor in `web/lazy`. A written story needs neither.

use std::cell::OnceCell;

use palimpsest_agent::Story;
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Hears what was done in the editor, and the story that came of it as JSON.
pub type Listener = Closure<dyn Fn(String, String)>;

#[wasm_bindgen]
extern "C" {
    type Generator;

    #[wasm_bindgen(method)]
    fn story(this: &Generator, seed: u32, lang: &str) -> Vec<u8>;

    pub type EditorBundle;

    #[wasm_bindgen(method, js_name = openEditor)]
    pub fn open_editor(
        this: &EditorBundle,
        within: &HtmlElement,
        draft: &[u8],
        lang: &str,
        tell: &Listener,
    ) -> OpenEditor;

    pub type OpenEditor;

    #[wasm_bindgen(method)]
    pub fn show(this: &OpenEditor, draft: &[u8], can_undo: bool);

    #[wasm_bindgen(method)]
    pub fn free(this: &OpenEditor);
}

thread_local! {
    static GENERATOR: OnceCell<Generator> = const { OnceCell::new() };
}

pub async fn load_generator(lang: Language) -> Result<(), String> {
    let generator = load_bundle("palimpsest-generator", lang).await?;
    GENERATOR.with(|it| _ = it.set(generator));
    Ok(())
}

/// `None` until [`load_generator`] has succeeded. Native tests have no other bundle to call.
pub fn generated(seed: u32, lang: Language) -> Option<Story> {
    if cfg!(test) {
        return Some(palimpsest_agent::generate(seed, lang));
    }
    GENERATOR.with(|it| Some(palimpsest_model_view::unpack(&it.get()?.story(seed, lang.tag()))))
}

pub async fn load_editor(lang: Language) -> Result<EditorBundle, String> {
    load_bundle("palimpsest-story-editor", lang).await
}
