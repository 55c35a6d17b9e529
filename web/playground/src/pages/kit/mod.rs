//! The pages that a teacher prints.

mod paper;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;
use paper::Paper;
use wasm_bindgen_futures::spawn_local;

use super::lanes::{self, Lanes};
use super::parts::Prose;
use crate::address::Address;
use crate::class::{Class, Links, Schedule};
use crate::lessons::PLAN;
use crate::route::Route;
use crate::worksheet::{ANSWERS, Problem, WORKSHEET, all_parts};

#[component]
pub fn PlanPage(address: Address, lang: Language) -> impl IntoView {
    view! { <Paper route=Route::Plan lang><Prose address html=PLAN /></Paper> }
}

#[component]
pub fn WorksheetPage(links: Links, lang: Language) -> impl IntoView {
    let state = RwSignal::new(None);
    spawn_local(async move {
        let class = Class::of(all_parts().map(|(_, schedule)| schedule).collect());
        state.try_set(links.pack(&class).await);
    });
    let online = move || {
        let href = Route::Build(Some(state.get()?)).href();
        Some(view! { <a class="button" href=href>{t!(lang, worksheet.as_link)}</a> })
    };
    let problem = move |(number, problem)| view! { <Question number problem lang /> };
    view! {
        <Paper route=Route::Worksheet more=move || online lang>
            <p class="names">{t!(lang, worksheet.names)}</p>
            <p>{t!(lang, worksheet.instructions)}</p>
            {(1..).zip(&WORKSHEET.problems).map(problem).collect_view()}
            <section class="question">
                <h2>{t!(lang, worksheet.essay)}</h2>
                <p>{WORKSHEET.last.question.get(lang).clone()}</p>
                <div class="lines"></div>
            </section>
        </Paper>
    }
}

#[component]
fn Question(number: usize, problem: &'static Problem, lang: Language) -> impl IntoView {
    let played = Schedule::preset(&problem.preset, None, false).play(lang).expect("a valid preset");
    let parts = problem.schedules(number).map(|(_, schedule)| {
        view! {
            <div>
                <p><b>{schedule.title.clone()}</b>" "{lanes::conditions(&schedule, lang)}</p>
                <ul class="boxes">{ANSWERS.map(|name| view! { <li>{answer(name, lang)}</li> })}</ul>
                <div class="lines"></div>
            </div>
        }
    });
    view! {
        <section class="question">
            <h2>{t!(lang, worksheet.problem)}{number}</h2>
            <p>{lanes::story(&played, lang)}" "{problem.given.get(lang).clone()}</p>
            <div class="halves"><Lanes played lang /><div class="stack tight">{parts.collect_view()}</div></div>
        </section>
    }
}

#[component]
pub fn KeyPage(lang: Language) -> impl IntoView {
    let rows = all_parts().map(|(part, schedule)| {
        view! {
            <tr>
                <th scope="row">{schedule.title.clone()}</th>
                <td><strong>{answer(&part.answer, lang)}</strong></td>
                <td><span class="note">{lanes::conditions(&schedule, lang)}</span><p>{part.why.get(lang).clone()}</p></td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    view! {
        <Paper route=Route::Key lang>
            <table class="key">
                <thead><tr>{t!(lang, worksheet.key_columns).map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <h2>{t!(lang, worksheet.essay)}</h2>
            <p>{WORKSHEET.last.answer.get(lang).clone()}</p>
        </Paper>
    }
}

fn answer(name: &'static str, lang: Language) -> &'static str {
    if name == ANSWERS[0] { t!(lang, worksheet.sound) } else { name }
}
