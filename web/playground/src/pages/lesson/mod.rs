//! A lesson's page. A change of language swaps the prose round the figures, which keep their state.

mod exercise;
mod figure;

use exercise::ExerciseView;
use figure::LessonFigure;
use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::cards::{Card, Cards};
use super::parts::{Opening, Prose, told};
use crate::lessons::{Credit, LESSONS, Lesson, TAUGHT};
use crate::route::Route;
use crate::site::Site;

#[component]
pub fn LessonPage(site: Site, lesson: &'static Lesson) -> impl IntoView {
    let address = site.address;
    let lang = move || address.lang.get();
    let exercise =
        |(number, exercise)| view! { <ExerciseView site lesson=lesson.name number exercise /> };
    let credit = |credit: &'static Credit| {
        view! { <li><a href=credit.url.as_deref()>{told(address, &credit.name)}</a>": "{told(address, &credit.owed)}</li> }
    };
    view! {
        <article class="lesson">
            <p class="kicker">{move || (!address.is_alone).then(|| lesson.label(lang()))}</p>
            <Opening heading=told(address, &lesson.title) about=told(address, &lesson.about) />
            {address.is_alone.then(|| view! { <p class="notice">{move || t!(lang(), lesson.alone)}</p> })}
            <Story site lesson />
            <div class="prose"><h2>{move || t!(lang(), lesson.exercises)}</h2></div>
            {(1..).zip(&lesson.exercises).map(exercise).collect_view()}
            <div class="prose credits">
                <h2>{move || t!(lang(), lesson.credits)}</h2>
                <ul>{lesson.credits.iter().map(credit).collect_view()}</ul>
            </div>
        </article>
        {move || (!address.is_alone).then(|| view! { <Onward lesson lang=lang() /> })}
    }
}

#[component]
fn Story(site: Site, lesson: &'static Lesson) -> impl IntoView {
    let [english, korean] = Language::ALL.map(|lang| lesson.stretches(lang));
    let stretch = |((name, english), (_, korean)): ((&str, _), _)| {
        let place = format!("lessons/{}/{name}", lesson.name);
        let figure =
            lesson.figures.get(name).map(|figure| view! { <LessonFigure site figure place /> });
        view! { {figure}<Prose address=site.address html=[english, korean] /> }
    };
    english.zip(korean).map(stretch).collect_view()
}

#[component]
fn Onward(lesson: &'static Lesson, lang: Language) -> impl IntoView {
    let next = LESSONS.get(lesson.position() + 1);
    let next = next.map(|next| Card::lesson(next, t!(lang, lesson.next), lang));
    let kit = (lesson.name == TAUGHT).then(|| [Card::plan(lang), Card::lesson_file(lang)]);
    let cards = Vec::from_iter(next.into_iter().chain(kit.into_iter().flatten()));
    match cards.is_empty() {
        true => Either::Left(
            view! { <p class="onward"><a class="button" href=Route::Widgets.href()>{t!(lang, lesson.last)}</a></p> },
        ),
        false => Either::Right(view! { <Cards class="onward" cards /> }),
    }
}
