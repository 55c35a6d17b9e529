//! Writing a note of one's own.

use leptos::prelude::*;
use palimpsest_formats::Unicode;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, Button, Fold, TextField};
use palimpsest_words::t;

use crate::state::Recall;

#[component]
pub fn AddNote(recall: Recall, lang: Language) -> impl IntoView {
    let Recall { current, draft: [text, tags], .. } = recall;
    let add = move || {
        let [written, given] =
            recall.draft.map(|it| BrowserUnicode.nfc(it.read_untracked().trim()));
        current.edit(|scenario| scenario.add_note(&written, &given));
        text.set(String::new());
    };
    let has_text = Signal::derive(move || !text.read().trim().is_empty());
    view! {
        <Fold summary=t!(lang, adding.fold) is_open=recall.is_adding_open>
            <div class="stack tight">
                <div class="row question">
                    <TextField label=t!(lang, adding.text) value=text on_change=move |typed| text.set(typed) />
                    <TextField label=t!(lang, adding.tags) value=tags on_change=move |typed| tags.set(typed) />
                    <Button label=t!(lang, adding.add) enabled=has_text on_press=add />
                </div>
                <p class="note">{move || t!(lang, adding.dated, date = current.read().ask.as_of.spelt(lang))}</p>
            </div>
        </Fold>
    }
}
