//! A question that explains whichever answer is chosen, and then offers to run it.

use leptos::prelude::*;
use palimpsest_words::t;

use super::figure::LessonFigure;
use crate::lessons::{Choice, Exercise, Figure};
use crate::pages::parts::told;
use crate::site::Site;

#[component]
pub fn ExerciseView(
    site: Site,
    lesson: &'static str,
    number: usize,
    exercise: &'static Exercise,
) -> impl IntoView {
    let address = site.address;
    let chosen = RwSignal::new(None::<usize>);
    let option = |(at, choice): (usize, &'static Choice)| {
        let is_chosen = move || chosen.get() == Some(at);
        let class = move || is_chosen().then_some(tone(choice));
        view! {
            <button type="button" class=class aria-pressed=move || is_chosen().to_string() on:click=move |_| chosen.set(Some(at))>
                {told(address, &choice.text)}
            </button>
        }
    };
    let feedback = move || {
        let (choice, lang) = (&exercise.options[chosen.get()?], address.lang.get());
        let mark = if choice.right { t!(lang, lesson.right) } else { t!(lang, lesson.wrong) };
        Some(
            view! { <p class=tone(choice)><strong class="toned">{mark}</strong>{choice.why.get(lang).clone()}</p> },
        )
    };
    let proof =
        move |figure| view! { <Proof site figure place=format!("lessons/{lesson}/{number}") /> };
    view! {
        <div class="exercise">
            <fieldset>
                <legend><b>{number}</b>{told(address, &exercise.question)}</legend>
                <div class="row">{exercise.options.iter().enumerate().map(option).collect_view()}</div>
                <div class="feedback" role="status">{feedback}</div>
            </fieldset>
            <Show when=move || chosen.get().is_some()>{exercise.proof.as_ref().map(proof)}</Show>
        </div>
    }
}

fn tone(choice: &Choice) -> &'static str {
    if choice.right { "is-current" } else { "is-fault" }
}

#[component]
fn Proof(site: Site, figure: &'static Figure, place: String) -> impl IntoView {
    let was_opened = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| was_opened.set(true)>
            <summary>{move || t!(site.address.lang.get(), lesson.proof)}</summary>
            <Show when=move || was_opened.get()><LessonFigure site figure place=place.clone() /></Show>
        </details>
    }
}
