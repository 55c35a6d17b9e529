//! A row for each system, and a column for each anomaly.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::grounds::Grounds;
use crate::report::{ANOMALIES, Cell, Mark, REPORT};
use crate::sentence;
use crate::state::Verdicts;

#[component]
pub fn Claims(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let method = verdicts.current.part(|it| it.method);
    let key = |mark| view! { <li><Letter mark />" "{sentence::meaning(mark, lang)}</li> };
    let heading = |(code, name)| view! { <th scope="col">{code}<small>{name}</small></th> };
    let headings = ANOMALIES.into_iter().zip(t!(lang, table.anomalies)).map(heading);
    view! {
        <div class="stack tight" data-figure="">
            <ul class="legend"><li>{t!(lang, table.legend)}</li>{Mark::ALL.map(key)}</ul>
            <table class="claims">
                <thead><tr><th scope="col">{t!(lang, table.system)}</th>{headings.collect_view()}</tr></thead>
                <tbody>
                    <For each=move || REPORT.checked_by(method.get()) key=|at| *at let:at><System verdicts at lang /></For>
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn System(verdicts: Verdicts, at: usize, lang: Language) -> impl IntoView {
    let (current, row) = (verdicts.current, &REPORT.rows[at]);
    let method = sentence::method(row.method, lang)[0];
    let opened = current.part(move |it| it.opened.filter(|cell| cell.0 == at).map(|cell| cell.1));
    let cell = |column: usize| {
        let Cell { claimed, observed, .. } = row.cells[column];
        let marks = [claimed, observed].map(|mark| sentence::meaning(mark, lang)).join(" / ");
        view! {
            <td>
                <button
                    type="button"
                    aria-label=format!("{}, {method}, {}: {marks}", row.system, ANOMALIES[column])
                    aria-expanded=move || (opened.get() == Some(column)).to_string()
                    on:click=move |_| current.adjust(|it| it.toggle(at, column))
                >
                    <Letter mark=claimed />" / "<Letter mark=observed />
                </button>
            </td>
        }
    };
    let grounds = move |column| {
        view! { <tr class="opened"><td colspan="4"><Grounds row column lang /></td></tr> }
    };
    view! {
        <tr><th scope="row">{row.system.as_str()}<small>{method}</small></th>{[0, 1, 2].map(cell)}</tr>
        {move || opened.get().map(grounds)}
    }
}

#[component]
fn Letter(mark: Mark) -> impl IntoView {
    let class = match mark {
        Mark::Admits => "mark is-fault",
        Mark::Excludes => "mark is-current",
        Mark::Abstains => "mark is-neutral",
    };
    view! { <b class=class>{mark.letter()}</b> }
}
