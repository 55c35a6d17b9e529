//! How an import went, and what it needs to know.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grid_import::{Answer, Menu, Outcome, Question, Report};
use palimpsest_text::{Language, Zone};
use palimpsest_ui::{Alert, Button, EncodingPicker, Note, Select, ZoneQuestion};
use palimpsest_words::t;

use crate::importer::Importer;

#[component]
pub fn ReportPanel(importer: Importer, report: Report, lang: Language) -> impl IntoView {
    let Report { outcome, question, menus, lacks_columns } = report;
    // The file may have been dropped far from here, and a refusal or a question must not go unseen.
    let panel = NodeRef::<Div>::new();
    if !matches!(outcome, Outcome::Loaded(_)) {
        panel.on_load(|panel| panel.scroll_into_view_with_bool(false));
    }
    let outcome = match outcome {
        Outcome::Loaded(told) => view! { <p role="status">{told}</p> }.into_any(),
        Outcome::Undecided(lead, doubts) => {
            let doubts = doubts.into_iter().map(|text| view! { <Note text /> }).collect_view();
            view! { <div class="undecided" role="alert"><p>{lead}</p>{doubts}</div> }.into_any()
        }
        Outcome::Refused(messages) => view! { <Alert messages /> }.into_any(),
    };
    view! {
        <div class="panel stack tight" node_ref=panel>
            {outcome}
            {question.map(|question| view! { <Asking importer question lang /> })}
            <EncodingPicker file=importer.file on_choose=move || importer.reread() lang />
            {(!menus.is_empty()).then(|| view! { <ColumnPicker importer menus is_open=lacks_columns lang /> })}
        </div>
    }
}

#[component]
fn Asking(importer: Importer, question: Question, lang: Language) -> impl IntoView {
    match question {
        Question::Zone(zoned) => {
            let on_answer = move |zone: Zone| importer.answer(Answer::Zone(zone.to_string()));
            view! { <ZoneQuestion zoned on_answer lang /> }.into_any()
        }
        Question::Choice(text, answers) => {
            let button = |(at, label): (usize, String)| view! { <Button label on_press=move || importer.answer(Answer::Choice(at)) /> };
            let buttons = answers.into_iter().enumerate().map(button).collect_view();
            view! { <div class="stack tight"><p><strong>{text}</strong></p><div class="row">{buttons}</div></div> }.into_any()
        }
    }
}

#[component]
fn ColumnPicker(
    importer: Importer,
    menus: Vec<Menu>,
    is_open: bool,
    lang: Language,
) -> impl IntoView {
    let used = StoredValue::new(Vec::new());
    let select = |(menu, Menu { label, options, chosen })| {
        view! { <Select label options chosen on_choose=move |option| used.write_value().push((menu, option)) /> }
    };
    let load = move || importer.answer(Answer::Menus(used.get_value()));
    view! {
        <details open=is_open>
            <summary>{t!(lang, files.choose_columns)}</summary>
            <div class="stack tight">
                <div class="columns">{menus.into_iter().enumerate().map(select).collect_view()}</div>
                <div><Button label=t!(lang, files.use_columns) class="primary" on_press=load /></div>
            </div>
        </details>
    }
}
