//! The pages that a teacher prints.

mod paper;
mod variants;

use leptos::prelude::*;
use palimpsest_schedule::Code;
use palimpsest_text::Language;
use palimpsest_words::t;
use paper::Paper;
use variants::Variants;
use wasm_bindgen_futures::spawn_local;

use super::glossary::{Gloss, Linked};
use super::lanes::Lanes;
use super::parts::Prose;
use crate::address::Address;
use crate::glossary::{self, Term};
use crate::lessons::PLAN;
use crate::route::Route;
use crate::site::Site;
use crate::worksheet::{ANSWERS, Part, Problem, Variant, WORKSHEET};

/// What the worksheet's problems use, and its instructions do not explain.
const SHEET_TERMS: [&str; 6] =
    ["read-committed", "snapshot", "serializable", "judge", "callback", "audit-row"];

#[component]
pub fn PlanPage(address: Address, variant: Variant, lang: Language) -> impl IntoView {
    view! { <Paper route=Route::Plan variant lang><Prose address html=PLAN /></Paper> }
}

#[component]
pub fn WorksheetPage(site: Site, variant: Variant, lang: Language) -> impl IntoView {
    let state = RwSignal::new(None);
    spawn_local(async move { _ = state.try_set(site.links.pack(&variant.class(lang)).await) });
    let online = move || {
        let href = Route::Build(Some(state.get()?)).href();
        Some(view! { <a class="button" href=href>{t!(lang, worksheet.as_link)}</a> })
    };
    let tools = move || view! { <Variants address=site.address page=Route::Worksheet variant lang />{online} };
    let problems = (1..).zip(&WORKSHEET.problems).zip(variant.parts());
    let problem =
        move |((number, problem), parts)| view! { <Question number problem parts lang /> };
    view! {
        <Paper route=Route::Worksheet(variant) variant tools lang>
            <p class="names">{t!(lang, worksheet.names)}</p>
            <p><Linked text=t!(lang, worksheet.instructions).into() /></p>
            <Gloss terms=terms(&SHEET_TERMS) lang />
            {problems.map(problem).collect_view()}
            <section class="question">
                <h2>{t!(lang, worksheet.essay)}</h2>
                <p>{WORKSHEET.last.question.get(lang).clone()}</p>
                <div class="lines"></div>
                // The second page may be parted from the first.
                <p class="variant">{variant.label(lang)}</p>
            </section>
        </Paper>
    }
}

#[component]
fn Question(
    number: usize,
    problem: &'static Problem,
    parts: [Part; 2],
    lang: Language,
) -> impl IntoView {
    let parts = parts.map(|part| {
        view! {
            <div>
                <p><b>{part.schedule.title.clone()}</b>" "{part.conditions(lang)}</p>
                <ul class="boxes">{ANSWERS.map(|code| view! { <li>{answer(code, lang)}</li> })}</ul>
                <div class="lines"></div>
            </div>
        }
    });
    view! {
        <section class="question">
            <h2>{t!(lang, worksheet.problem)}{number}</h2>
            <p>{problem.scene.get(lang).clone()}</p>
            <div class="halves"><Lanes played=problem.played(lang) lang /><div class="stack tight">{parts}</div></div>
        </section>
    }
}

#[component]
pub fn KeyPage(address: Address, variant: Variant, lang: Language) -> impl IntoView {
    let rows = variant.parts().into_iter().flatten().map(|part| {
        view! {
            <tr>
                <th scope="row">{part.schedule.title.clone()}</th>
                <td><strong>{answer(part.answer, lang)}</strong></td>
                <td><span class="note">{part.conditions(lang)}</span><p>{part.why(lang)}</p></td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let tools = move || view! { <Variants address page=Route::Key variant lang /> };
    view! {
        <Paper route=Route::Key(variant) variant tools lang>
            <table class="key">
                <thead><tr>{t!(lang, worksheet.key_columns).map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <Gloss terms=terms(&["n1", "n2", "n3"]) lang />
            <h2>{t!(lang, worksheet.essay)}</h2>
            <p>{WORKSHEET.last.answer.get(lang).clone()}</p>
        </Paper>
    }
}

fn terms(ids: &[&str]) -> Vec<&'static Term> {
    ids.iter().map(|id| glossary::named(id).expect("a term's id")).collect()
}

fn answer(code: Option<Code>, lang: Language) -> &'static str {
    code.map_or(t!(lang, worksheet.sound), Code::label)
}
