//! What a class link opens. The stepper lets anyone skip to the end, so it is not on the page until
//! the student has predicted.

use leptos::either::{Either, EitherOf3};
use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Chip, Note};
use palimpsest_words::t;
use wasm_bindgen_futures::spawn_local;

use super::glossary::Gloss;
use super::lanes::Lanes;
use super::parts::Opening;
use crate::address::Address;
use crate::class::{Class, Played, Schedule, Unreadable};
use crate::focus::focus_soon;
use crate::site::Site;

#[component]
pub fn StudentPage(site: Site, state: String) -> impl IntoView {
    let address = site.address;
    let opened = RwSignal::new(None::<Result<Class, Unreadable>>);
    spawn_local(async move { opened.set(Some(site.links.open(&state).await)) });
    let heading = move || match &*opened.read() {
        Some(Ok(class)) if !class.title.trim().is_empty() => class.title.clone(),
        _ => t!(address.lang.get(), titles.class).into(),
    };
    let body = move || {
        opened.get().map(|opened| match opened {
            Ok(class) => Either::Left(view! { <Problems address class /> }),
            Err(why) => {
                Either::Right(view! { <Alert messages=vec![why.explain(address.lang.get())] /> })
            }
        })
    };
    view! { <Opening heading about=move || t!(address.lang.get(), student.about) />{body} }
}

#[component]
fn Problems(address: Address, class: Class) -> impl IntoView {
    let count = class.schedules.len();
    let marks = RwSignal::new(Vec::<bool>::new());
    let score = move || {
        let (made, right) = marks.with(|all| (all.len(), all.iter().filter(|&&is| is).count()));
        t!(address.lang.get(), student.score, made, count, right)
    };
    let problem = |(number, schedule)| view! { <Problem address number schedule marks /> };
    view! { {(1..).zip(class.schedules).map(problem).collect_view()}<p class="score">{score}</p> }
}

#[component]
fn Problem(
    address: Address,
    number: usize,
    schedule: Schedule,
    marks: RwSignal<Vec<bool>>,
) -> impl IntoView {
    let title = schedule.title.clone();
    let schedule = StoredValue::new(schedule);
    let heading = move || match title.trim() {
        "" => t!(address.lang.get(), class.numbered, number),
        title => format!("{number}. {title}"),
    };
    let expects_sound = RwSignal::new(None);
    let question = move || {
        let lang = address.lang.get();
        match (schedule.read_value().play(lang), expects_sound.get()) {
            (Err(why), _) => EitherOf3::A(view! { <Alert messages=vec![why] /> }),
            (Ok(played), Some(expects_sound)) => {
                EitherOf3::B(view! { <Outcome played expects_sound lang /> })
            }
            (Ok(played), None) => {
                let is_sound = played.anomalies.is_empty();
                let on_answer = move |expected| {
                    expects_sound.set(Some(expected));
                    marks.write().push(expected == is_sound);
                    focus_soon(format!(".problem:nth-of-type({number}) .outcome"));
                };
                EitherOf3::C(view! { <Question played on_answer lang /> })
            }
        }
    };
    let stepper = move || {
        expects_sound.get().map(|_| {
            custom("palimpsest-stepper")
                .attr("theme", move || address.theme.get())
                .prop("scenario", schedule.read_value().to_scenario(0))
        })
    };
    view! { <section class="problem"><h2>{heading}</h2>{question}{stepper}</section> }
}

#[component]
fn Question(
    played: Played,
    on_answer: impl Fn(bool) + Copy + 'static,
    lang: Language,
) -> impl IntoView {
    let setup = Some(played.setup()).filter(|setup| !setup.is_empty());
    let rules = Some(played.rules().join(" ")).filter(|rules| !rules.is_empty());
    let story = Some(played.story.clone()).filter(|story| !story.trim().is_empty());
    view! {
        <div class="sheet stack">
            {story.map(|story| view! { <p class="story">{story}</p> })}
            <div><strong class="conditions">{played.conditions()}</strong>{rules.map(|text| view! { <Note text /> })}<Gloss terms=played.terms() lang /></div>
            {setup.map(|setup| view! { <pre><code>{setup}</code></pre> })}
            <Lanes played lang />
            <div class="panel row">
                <strong>{t!(lang, student.question)}</strong>
                <div class="row">
                    <Button label=t!(lang, class.sound) on_press=move || on_answer(true) />
                    <Button label=t!(lang, class.goes_wrong) on_press=move || on_answer(false) />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Outcome(played: Played, expects_sound: bool, lang: Language) -> impl IntoView {
    let (tone, text) = match expects_sound == played.anomalies.is_empty() {
        true => ("is-current", t!(lang, student.right)),
        false => ("is-fault", t!(lang, student.wrong)),
    };
    view! {
        <div class="outcome row" tabindex="-1">
            <Chip tone text />
            <strong>{played.verdict()}</strong>
            <Note text=t!(lang, student.step_through, conditions = played.conditions()) />
            <Gloss terms=played.verdict_terms() lang />
        </div>
    }
}
