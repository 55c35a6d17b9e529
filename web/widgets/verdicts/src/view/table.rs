//! A row for each system, and a column for each anomaly.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::grounds::Grounds;
use crate::report::{ANOMALIES, REPORT, Standing};
use crate::sentence;
use crate::state::Verdicts;

#[component]
pub fn Claims(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let method = verdicts.current.part(|it| it.method);
    let key = |standing| {
        let [word, meaning] = sentence::standing(standing, lang);
        view! { <li><b class=class(standing)>{word}</b>" "{meaning}</li> }
    };
    let rows = move || REPORT.checked_by(method.get()).count().to_string();
    view! {
        <div class="stack tight" part="picture" data-figure="">
            <table class="claims" style:--rows=rows style:--all=REPORT.rows.len().to_string()>
                <thead><tr><th scope="col">{t!(lang, table.system)}</th><Headings verdicts lang /></tr></thead>
                <tbody>
                    <For each=move || REPORT.checked_by(method.get()) key=|at| *at let:at><System verdicts at lang /></For>
                </tbody>
            </table>
            <ul class="legend">{Standing::ALL.map(key)}</ul>
        </div>
    }
}

#[component]
pub fn Headings(verdicts: Verdicts, lang: Language) -> impl IntoView {
    [0, 1, 2].map(|column| {
        let is_chosen = move || verdicts.current.read().column == Some(column);
        view! { <th scope="col" class:chosen=is_chosen>{ANOMALIES[column]}" "<small>{t!(lang, table.anomalies)[column]}</small></th> }
    })
}

#[component]
fn System(verdicts: Verdicts, at: usize, lang: Language) -> impl IntoView {
    let (current, row) = (verdicts.current, &REPORT.rows[at]);
    let method = sentence::method(row.method, lang)[0];
    let opened = current.part(move |it| it.opened.filter(|cell| cell.0 == at).map(|cell| cell.1));
    let grounds = move |column| {
        view! { <tr class="opened"><td colspan="4"><Grounds row column lang /></td></tr> }
    };
    view! {
        <tr><th scope="row">{row.system.as_str()}<small>{method}</small></th><Cells verdicts at lang /></tr>
        {move || opened.get().map(grounds)}
    }
}

/// Of the row that is `at` this place in the report.
#[component]
pub fn Cells(verdicts: Verdicts, at: usize, lang: Language) -> impl IntoView {
    let (current, row) = (verdicts.current, &REPORT.rows[at]);
    let method = sentence::method(row.method, lang)[0];
    [0, 1, 2].map(|column| {
        let standing = row.cells[column].standing();
        let word = sentence::standing(standing, lang)[0];
        view! {
            <td>
                <button
                    type="button"
                    class=class(standing)
                    aria-label=format!("{}, {method}, {}: {word}", row.system, ANOMALIES[column])
                    aria-expanded=move || (current.read().opened == Some((at, column))).to_string()
                    on:click=move |_| current.adjust(|it| it.toggle(at, column))
                >
                    {word}
                </button>
            </td>
        }
    })
}

fn class(standing: Standing) -> &'static str {
    match standing {
        Standing::Fault => "mark is-fault",
        Standing::Unobserved => "mark is-stale",
        Standing::Contradicted => "mark is-stale hollow",
        Standing::NoFault => "mark is-current",
        Standing::NoVerdict => "mark is-neutral blank",
    }
}
