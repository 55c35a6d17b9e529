//! Choosing an example, opening the reader's own notes, and saving.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_chats_view::{Questions, reading_label};
use palimpsest_formats::{Cause, DateOrder, Problem};
use palimpsest_text::Language;
use palimpsest_ui::{
    Alert, Button, EncodingPicker, FilesButton, Note, ReadingBar, Segmented, ZoneQuestion,
    describe_notice, describe_problems, download,
};
use palimpsest_words::t;

use crate::import::{Import, Remarks, Report};
use crate::state::Recall;

#[component]
pub fn Files(recall: Recall, lang: Language) -> impl IntoView {
    let Recall { current, import, .. } = recall;
    let save =
        move || download("recall.json", "application/json", &current.read_untracked().to_file());
    let answer = move |answers| {
        import.opened.answers.set_value(answers);
        import.read_again(|_| ());
    };
    view! {
        <div class="stack tight" data-part="files">
            <div class="row wide">
                <Segmented
                    label=t!(lang, files.choose)
                    options=(0..).map(Some).zip(t!(lang, files.examples))
                    chosen=Signal::derive(move || recall.notes.read().preset())
                    on_choose=move |at| current.load_preset(at.unwrap_or_default())
                />
                <div class="row">
                    <FilesButton label=t!(lang, files.open) on_pick=move |files| import.open(files) />
                    <Button label=t!(lang, files.save) class="quiet" on_press=save />
                </div>
            </div>
            <div class="report" role="status">{move || report(import, lang)}</div>
            <div class="stack tight" hidden=move || import.report.read().is_none()>
                <Questions questions=import.questions on_answer=answer />
                <EncodingPicker file=import.opened.file lang on_choose=move || import.read_again(|_| ()) />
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
        Some(Report::Opened { name, count, remarks: Remarks { notices, account } }) => {
            let mut remarks = Vec::from_iter(notices.iter().map(|it| describe_notice(it, lang)));
            remarks.push(account.summary);
            let text = t!(lang, files.opened, name, count, remarks = remarks.join(" "));
            view! { <Note text /> }.into_any()
        }
        Some(Report::Refused(message)) => view! { <Alert messages=vec![message] /> }.into_any(),
        Some(Report::Unreadable(problems)) => {
            let (messages, question) =
                (describe_problems(&problems, lang), open_question(import, problems, lang));
            view! { <div class="stack tight"><Alert messages />{question}</div> }.into_any()
        }
    }
}

/// Asks what the file leaves open, if an answer would let it be read.
fn open_question(import: Import, problems: Vec<Problem>, lang: Language) -> Option<impl IntoView> {
    let order = move |(order, label): (DateOrder, &'static str)| {
        view! { <Button label on_press=move || import.read_again(|it| it.date_order = Some(order)) /> }
    };
    problems.into_iter().find_map(|problem| match problem.cause {
        Cause::MixedZones { zoned, .. } => {
            let on_answer = move |zone| import.read_again(|it| it.zone = Some(zone));
            Some(Either::Left(view! { <ZoneQuestion zoned on_answer lang /> }))
        }
        Cause::AmbiguousDate { .. } => {
            let orders = DateOrder::ALL.into_iter().zip(t!(lang, files.date_orders)).map(order);
            Some(Either::Right(view! { <div class="row">{orders.collect_view()}</div> }))
        }
        _ => None,
    })
}
