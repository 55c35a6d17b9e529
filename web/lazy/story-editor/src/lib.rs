//! The notepad's story editor. `web/widgets/notepad/src/view/editor.rs` opens it and keeps the draft.
//!
//! A draft is a [`Story`] that may have blanks and faults. Where a quote is empty, the editor finds it.

mod check;
mod draft;
mod files;
mod view;
mod words;

use std::any::Any;

use draft::Draft;
use js_sys::Function;
use leptos::prelude::*;
use palimpsest_agent::Story;
use palimpsest_text::Language;
use view::EditorView;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Freeing it removes the view.
#[wasm_bindgen]
pub struct Editor {
    draft: Draft,
    _parts: Box<dyn Any>,
}

/// `tell` hears what the reader does, as [`Draft::tell`] describes.
#[wasm_bindgen(js_name = openEditor)]
pub fn open_editor(within: HtmlElement, draft: &[u8], lang: &str, tell: Function) -> Editor {
    let (state, lang) = (Owner::new(), Language::from_tag(lang));
    let draft = state.with(|| Draft::new(unpack(draft), tell));
    let view = leptos::mount::mount_to(within, move || view! { <EditorView draft lang /> });
    Editor { draft, _parts: Box::new((view, state)) }
}

#[wasm_bindgen]
impl Editor {
    /// The draft as the notepad now has it, which differs after an undo.
    pub fn show(&self, draft: &[u8], can_undo: bool) {
        self.draft.show(unpack(draft), can_undo);
    }
}

fn unpack(draft: &[u8]) -> Story {
    serde_json::from_slice(draft).expect("both bundles are of one build")
}
