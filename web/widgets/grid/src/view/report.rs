//! How an import went, and what it needs to know.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_formats::Reading;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, EncodingPicker, Note, ZoneQuestion};

use super::columns::ColumnPicker;
use crate::import::{Importer, Outcome, Question, Report};

#[component]
pub fn ReportPanel(importer: Importer, report: Arc<Report>, lang: Language) -> impl IntoView {
    let outcome = report.outcome(lang);
    // The file may have been dropped far from here, and a refusal or a question must not go unseen.
    let panel = NodeRef::<Div>::new();
    if !matches!(outcome, Outcome::Loaded(_)) {
        panel.on_load(|panel| panel.scroll_into_view_with_bool(false));
    }
    let outcome = match outcome {
        Outcome::Loaded(told) => view! { <p role="status">{told}</p> }.into_any(),
        Outcome::Undecided { lead, doubts } => {
            let doubts = doubts.into_iter().map(|text| view! { <Note text /> }).collect_view();
            view! { <div class="undecided" role="alert"><p>{lead}</p>{doubts}</div> }.into_any()
        }
        Outcome::Refused(messages) => view! { <Alert messages /> }.into_any(),
    };
    let question = report
        .question(lang)
        .map(|question| view! { <Asking importer question reading=report.reading.clone() lang /> });
    let columns = report.table.clone().map(|table| view! {
        <ColumnPicker importer table reading=report.reading.clone() is_open=report.lacks_columns() lang />
    });
    view! {
        <div class="panel stack tight" node_ref=panel>
            {outcome}
            {question}
            <EncodingPicker file=importer.file on_choose=move || importer.reread() lang />
            {columns}
        </div>
    }
}

#[component]
fn Asking(
    importer: Importer,
    question: Question,
    reading: Reading,
    lang: Language,
) -> impl IntoView {
    match question {
        Question::Zone { zoned } => {
            let on_answer =
                move |zone| importer.retry(Reading { zone: Some(zone), ..reading.clone() });
            view! { <ZoneQuestion zoned on_answer lang /> }.into_any()
        }
        Question::Choice { text, answers } => {
            let button = |(label, reading): (String, Reading)| view! { <Button label on_press=move || importer.retry(reading.clone()) /> };
            let buttons = answers.into_iter().map(button).collect_view();
            view! { <div class="stack tight"><p><strong>{text}</strong></p><div class="row">{buttons}</div></div> }.into_any()
        }
    }
}
