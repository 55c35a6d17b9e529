//! Gives `web/lazy/story-editor` its place. The draft stays in the scenario, for undo and links.

use leptos::prelude::*;
use palimpsest_model_view::{pack, unpack};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Reset, UndoRedo};
use palimpsest_words::t;

use super::typing::focused;
use crate::late::{Listener, OpenEditor, load_editor};
use crate::scenario::NotepadScenario;
use crate::state::Notepad;

struct Guest {
    editor: OpenEditor,
    _listener: Listener,
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.editor.free();
    }
}

#[component]
pub fn Editor(notepad: Notepad, lang: Language) -> impl IntoView {
    let current = notepad.current;
    let (place, guest) = (focused(notepad), StoredValue::new_local(None::<Guest>));
    let draft = move || current.read().draft.as_ref().map(pack);
    Effect::new(move || {
        let (draft, can_undo) = (draft(), current.can_undo());
        if let Some((guest, draft)) = guest.read_value().as_ref().zip(draft) {
            guest.editor.show(&draft, can_undo);
        }
    });
    wasm_bindgen_futures::spawn_local(async move {
        let bundle = load_editor(lang).await;
        let Some(Some(place)) = place.try_get_untracked() else { return };
        notepad.failure.set(bundle.as_ref().err().cloned());
        let (Ok(bundle), Some(draft)) = (bundle, untrack(draft)) else { return };
        let listener = Listener::new(move |deed: String, story: String| {
            hear(notepad, &deed, story.as_bytes())
        });
        place.set_text_content(None);
        let editor = bundle.open_editor(&place, &draft, lang.tag(), &listener);
        editor.show(&draft, untrack(|| current.can_undo()));
        guest.set_value(Some(Guest { editor, _listener: listener }));
    });
    view! {
        <div class="editor" part="picture" tabindex="-1" node_ref=place>{t!(lang, picker.fetching)}</div>
        <div class="row ruled">
            <Button label=t!(lang, picker.back) on_press=move || notepad.close_editor() />
            <div class="row push" part="controls"><UndoRedo current /><Reset current /></div>
        </div>
    }
}

fn hear(notepad: Notepad, deed: &str, story: &[u8]) {
    let current = notepad.current;
    let write = |it: &mut NotepadScenario| it.draft = Some(unpack(story));
    match deed {
        "type" => current.edit_as("draft", write),
        "change" => current.edit(write),
        "copy" => current.edit(|it| it.draft = Some(it.game.story().clone())),
        "play" => notepad.play(unpack(story)),
        _ => current.undo(),
    }
}
