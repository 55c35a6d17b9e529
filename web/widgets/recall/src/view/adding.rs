//! Writing notes of one's own, and getting them back.

use leptos::prelude::*;
use palimpsest_formats::Unicode;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, Button, Fold, TextField};
use palimpsest_words::t;
use web_sys::{Element, KeyboardEvent};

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
    // An Enter that ends a Korean syllable is not yet the reader's last word.
    let on_key = move |event: KeyboardEvent| {
        let is_in_field = event_target::<Element>(&event).matches("input") == Ok(true);
        if event.key() == "Enter"
            && is_in_field
            && !event.is_composing()
            && has_text.get_untracked()
        {
            add();
        }
    };
    view! {
        <Fold summary=t!(lang, adding.fold) is_open=recall.is_adding_open>
            <div class="stack tight">
                <div class="row question" on:keydown=on_key>
                    <TextField label=t!(lang, adding.text) value=text on_change=move |typed| text.set(typed) />
                    <TextField label=t!(lang, adding.tags) value=tags on_change=move |typed| tags.set(typed) />
                    <Button label=t!(lang, adding.add) enabled=has_text on_press=add />
                </div>
                <p class="note">{move || t!(lang, adding.dated, date = current.read().ask.as_of.spelt(lang))}</p>
            </div>
        </Fold>
    }
}

/// Offers the reader's notes again, once Reset, an example or a file has taken their place.
#[component]
pub fn SetAside(recall: Recall, lang: Language) -> impl IntoView {
    let (Recall { current, notes, .. }, set_aside) = (recall, recall.import.set_aside);
    let bring_back = move || set_aside.get_untracked().into_iter().for_each(|it| current.load(it));
    move || {
        let count = set_aside.read().as_ref()?.notes.missing_from(&notes.read());
        (count > 0).then(|| {
            view! {
                <div class="row panel aside" part="controls" role="status">
                    {t!(lang, adding.set_aside, count)}
                    <Button label=t!(lang, adding.bring_back) on_press=bring_back />
                </div>
            }
        })
    }
}
