//! Writing a note of one's own.

use leptos::prelude::*;
use palimpsest_formats::{Unicode, split_tags};
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, button, fold, input, live, note, tr};

use crate::state::Recall;

pub fn view(recall: Recall, lang: Language) -> AnyView {
    let [text, tags]: [RwSignal<String>; 2] = Default::default();
    let add = move || {
        let [written, given] =
            [text, tags].map(|field| BrowserUnicode.nfc(field.read_untracked().trim()));
        let day = recall.ask.read_untracked().as_of;
        let record = Record { tags: split_tags(&given), ..Record::new(written, day.end()) };
        if recall.notes.write().store.append(record).is_ok() {
            recall.notes.write().is_private = true;
            text.set(String::new());
        }
    };
    fold(lang.pick("Add a note", "메모 추가"), RwSignal::new(false), move || {
        let field = |label, value: RwSignal<String>| {
            input(label, "text", value.into(), Box::new(move |text| value.set(text)))
        };
        let about = move || {
            let date = recall.ask.read().as_of.spelt(lang);
            note(&tr!(
                lang,
                "It will be dated {date}. Without tags, some are picked from the text.",
                "{date} 날짜로 적습니다. 태그를 비워 두면 내용에서 뽑습니다."
            ))
        };
        view! {
            <div class="stack tight">
                <div class="row question">
                    {field(lang.pick("Note", "내용"), text)}
                    {field(lang.pick("Its tags", "붙일 태그"), tags)}
                    {button(lang.pick("Add", "추가"), "", Signal::derive(move || !text.read().trim().is_empty()), add)}
                </div>
                {live(about)}
            </div>
        }
        .into_any()
    })
}
