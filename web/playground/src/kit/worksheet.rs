//! The worksheet and its key, from `static/lessons/worksheet.json`.

use std::sync::LazyLock;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Localized, live};
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;

use super::paper;
use crate::class::{Class, Links, Schedule, lanes};
use crate::route::Route;

#[derive(Deserialize)]
struct Worksheet {
    problems: Vec<Problem>,
    last: Essay,
}

#[derive(Deserialize)]
struct Problem {
    preset: String,
    given: Localized,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
struct Part {
    isolation: String,
    #[serde(default)]
    defended: bool,
    /// One of [`ANSWERS`].
    answer: String,
    why: Localized,
}

#[derive(Deserialize)]
struct Essay {
    question: Localized,
    answer: Localized,
}

const ANSWERS: [&str; 4] = ["sound", "N1", "N2", "N3"];

static WORKSHEET: LazyLock<Worksheet> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../static/lessons/worksheet.json"))
        .expect("a valid worksheet")
});

impl Problem {
    /// Each part with its schedule, titled `1a`, `1b` and so on.
    fn schedules(&self, number: usize) -> impl Iterator<Item = (&Part, Schedule)> {
        self.parts.iter().zip('a'..).map(move |(part, letter)| {
            let mut schedule = Schedule::preset(&self.preset, Some(&part.isolation), part.defended);
            schedule.title = format!("{number}{letter}");
            (part, schedule)
        })
    }
}

fn all_parts() -> impl Iterator<Item = (&'static Part, Schedule)> {
    (1..).zip(&WORKSHEET.problems).flat_map(|(number, problem)| problem.schedules(number))
}

fn answer(name: &'static str, lang: Language) -> &'static str {
    if name == ANSWERS[0] { lang.pick("Sound", "온전함") } else { name }
}

pub fn worksheet(links: Links, lang: Language) -> AnyView {
    let problems = (1..).zip(&WORKSHEET.problems).map(|(number, one)| problem(number, one, lang));
    let body = view! {
        <p class="names">{lang.pick("Names", "이름")}</p>
        <p>
            {lang.pick(
                "Time runs down, and an aborted transaction tries again. For each setting, tick what becomes of the memory, and say why. N1: one contradiction gets two winners. N2: a belief is left at odds with its evidence. N3: the loser cannot be recovered.",
                "시간은 아래로 흐르고, 중단된 트랜잭션은 다시 시도합니다. 조건마다 기억이 어떻게 되는지 표시하고 까닭을 쓰세요. N1: 한 모순에 승자가 둘. N2: 믿음이 증거와 어긋남. N3: 진 쪽을 되찾을 수 없음.",
            )}
        </p>
        {problems.collect_view()}
        <section class="question">
            <h2>{lang.pick("Before you go", "마무리 질문")}</h2>
            <p>{WORKSHEET.last.question.get(lang).clone()}</p>
            <div class="lines"></div>
        </section>
    };
    let state = RwSignal::new(None);
    spawn_local(async move {
        let class = Class::of(all_parts().map(|(_, schedule)| schedule).collect());
        state.try_set(links.pack(&class).await);
    });
    let online = live(move || {
        let href = Route::Build(Some(state.get()?)).href();
        Some(
            view! { <a class="button" href=href>{lang.pick("Make it a class link", "수업 링크로 만들기")}</a> },
        )
    });
    paper(Route::Worksheet, body.into_any(), online, lang)
}

fn problem(number: usize, problem: &Problem, lang: Language) -> AnyView {
    let played = Schedule::preset(&problem.preset, None, false).play(lang).expect("a valid preset");
    let parts = problem.schedules(number).map(|(_, schedule)| {
        let boxes = ANSWERS.map(|name| view! { <li>{answer(name, lang)}</li> });
        view! {
            <div>
                <p><b>{schedule.title.clone()}</b>" "{lanes::conditions(&schedule, lang)}</p>
                <ul class="boxes">{boxes}</ul>
                <div class="lines"></div>
            </div>
        }
    });
    view! {
        <section class="question">
            <h2>{lang.pick("Problem ", "문제 ")}{number}</h2>
            <p>{lanes::story(&played, lang)}" "{problem.given.get(lang).clone()}</p>
            <div class="halves">{lanes::table(&played, lang)}<div class="stack tight">{parts.collect_view()}</div></div>
        </section>
    }
    .into_any()
}

pub fn key(lang: Language) -> AnyView {
    let rows = all_parts().map(|(part, schedule)| {
        view! {
            <tr>
                <th scope="row">{schedule.title.clone()}</th>
                <td><strong>{answer(&part.answer, lang)}</strong></td>
                <td><span class="note">{lanes::conditions(&schedule, lang)}</span><p>{part.why.get(lang).clone()}</p></td>
            </tr>
        }
    });
    let heads = lang.pick(["Part", "Answer", "Why"], ["문항", "정답", "까닭"]);
    let body = view! {
        <table class="key">
            <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <h2>{lang.pick("Before you go", "마무리 질문")}</h2>
        <p>{WORKSHEET.last.answer.get(lang).clone()}</p>
    };
    paper(Route::Key, body.into_any(), ().into_any(), lang)
}
