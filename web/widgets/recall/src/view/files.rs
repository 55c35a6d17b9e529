//! Choosing an example, opening the reader's own notes, and saving.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_chats_view::{Open, Questions, reading_label};
use palimpsest_text::{Language, Zone};
use palimpsest_ui::{
    Alert, Button, EncodingPicker, FilesButton, Fold, Note, ReadingBar, Segmented, ZoneQuestion,
    download,
};
use palimpsest_words::t;

use crate::import::{Import, Report};
use crate::state::Recall;

#[component]
pub fn Files(recall: Recall, node: NodeRef<Div>, lang: Language) -> impl IntoView {
    let Recall { current, import, .. } = recall;
    let save =
        move || download("recall.json", "application/json", &current.read_untracked().to_file());
    let answer = move |answers| import.read_again(|it| *it = answers);
    view! {
        <div class="row wide files" part="files" node_ref=node>
            <div class="stack tight">
                <div class="row">
                    <FilesButton label=t!(lang, files.open) on_pick=move |files| import.open(files) />
                    <Button label=t!(lang, files.save) class="quiet" on_press=save />
                </div>
                <div class="report" role="status">{move || report(import, lang)}</div>
                <div class="stack tight" hidden=move || import.report.read().is_none()>
                    <div hidden=move || import.questions.read().is_empty()>
                        <Fold summary=t!(lang, files.questions) is_open=import.are_questions_open>
                            <Questions questions=import.questions on_answer=answer />
                        </Fold>
                    </div>
                    <EncodingPicker file=import.opened.file lang on_choose=move || import.read_again(|_| ()) />
                </div>
            </div>
            <div part="examples">
                <Segmented
                    label=t!(lang, files.choose)
                    options=(0..).map(Some).zip(t!(lang, files.examples))
                    chosen=Signal::derive(move || recall.notes.read().preset())
                    on_choose=move |at| current.load_preset(at.unwrap_or_default())
                />
            </div>
        </div>
    }
}

fn report(import: Import, lang: Language) -> AnyView {
    match import.report.get() {
        None => view! { <Note text=t!(lang, files.hint) /> }.into_any(),
        Some(Report::Reading { name }) => {
            let label = reading_label(&name, lang);
            view! { <ReadingBar label percent=import.percent on_cancel=move || import.cancel() lang /> }.into_any()
        }
        Some(Report::Opened { name, count, remarks }) => {
            view! { <Note text=t!(lang, files.opened, name, count, remarks) /> }.into_any()
        }
        Some(Report::Refused { messages, open }) => {
            let question = open.map(|open| open_question(import, open, lang));
            view! { <div class="stack tight"><Alert messages />{question}</div> }.into_any()
        }
    }
}

fn open_question(import: Import, open: Open, lang: Language) -> AnyView {
    let order = move |(at, label): (usize, &'static str)| {
        view! { <Button label on_press=move || import.read_again(|it| it.date_order = Some(at)) /> }
    };
    match open {
        Open::Zone(zoned) => {
            let on_answer =
                move |zone: Zone| import.read_again(|it| it.zone = Some(zone.to_string()));
            view! { <ZoneQuestion zoned on_answer lang /> }.into_any()
        }
        Open::DateOrder => {
            let orders = t!(lang, files.date_orders).into_iter().enumerate().map(order);
            view! { <p><strong>{t!(lang, files.date_order)}</strong></p><div class="row">{orders.collect_view()}</div> }.into_any()
        }
    }
}
