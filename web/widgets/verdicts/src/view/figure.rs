//! The table in the room of a figure: its rows are grouped by how they were checked.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{FigureLayout, Keyed};
use palimpsest_words::t;

use super::Filter;
use super::table::{Cells, Headings};
use crate::report::{Method, REPORT};
use crate::sentence;
use crate::state::Verdicts;

#[component]
pub fn VerdictsFigure(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let told = move || {
        let selection = verdicts.current.read();
        let cell = selection.opened.map(|(row, column)| &REPORT.rows[row].cells[column]);
        let grounds = cell.and_then(|cell| cell.grounds.as_ref());
        let detail = grounds.map_or(sentence::detail(&selection, lang), |it| it.get(lang));
        view! { {sentence::headline(&selection, lang)}" "<span class="why" part="explanation">{detail}</span> }
    };
    let groups = move |shown: Option<Method>| {
        let methods = [Method::Transcribed, Method::Run].into_iter();
        let methods = methods.filter(|&method| shown.is_none_or(|it| it == method));
        methods.map(|method| view! { <Group verdicts method lang /> }).collect_view()
    };
    view! {
        <FigureLayout sentence=move || told control=move || view! { <Filter verdicts lang /> }>
            <table class="claims" data-figure="">
                <colgroup><col class="how" /><col class="who" /></colgroup>
                <thead><tr><th scope="col" colspan="2">{t!(lang, table.system)}</th><Headings verdicts lang /></tr></thead>
                <Keyed by=move || verdicts.current.read().method children=groups />
            </table>
            <p class="note" part="credit" data-figure="">{t!(lang, reported.brief)}</p>
        </FigureLayout>
    }
}

#[component]
fn Group(verdicts: Verdicts, method: Method, lang: Language) -> impl IntoView {
    let (count, name) =
        (REPORT.checked_by(Some(method)).count(), sentence::method(method, lang)[0]);
    let row = |(place, at): (usize, usize)| {
        view! {
            <tr>
                {(place == 0).then(|| view! { <th scope="rowgroup" rowspan=count><span>{name}</span></th> })}
                <th scope="row">{REPORT.rows[at].system.as_str()}</th>
                <Cells verdicts at lang />
            </tr>
        }
    };
    view! { <tbody>{REPORT.checked_by(Some(method)).enumerate().map(row).collect_view()}</tbody> }
}
