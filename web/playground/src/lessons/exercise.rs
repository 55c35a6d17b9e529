//! A question that explains whichever answer is chosen, and then offers to run it.

use leptos::prelude::*;
use palimpsest_ui::{Localized, live};
use serde::Deserialize;

use super::Figure;
use crate::address::Address;

/// The outline's `reads` and `shows` are for the test that holds the key against `proof`.
#[derive(Deserialize)]
pub struct Exercise {
    question: Localized,
    options: Vec<Choice>,
    proof: Option<Figure>,
}

#[derive(Deserialize)]
struct Choice {
    text: Localized,
    why: Localized,
    #[serde(default)]
    right: bool,
}

pub fn view(address: Address, number: usize, exercise: &'static Exercise) -> AnyView {
    let chosen = RwSignal::new(None::<usize>);
    let has_answered = Memo::new(move |_| chosen.get().is_some());
    let option = |(at, choice): (usize, &'static Choice)| {
        let is_chosen = move || chosen.get() == Some(at);
        let class = move || is_chosen().then_some(tone(choice));
        view! {
            <button type="button" class=class aria-pressed=move || is_chosen().to_string() on:click=move |_| chosen.set(Some(at))>
                {address.tell(&choice.text)}
            </button>
        }
    };
    let feedback = move || {
        let (choice, lang) = (&exercise.options[chosen.get()?], address.lang.get());
        let mark = if choice.right {
            lang.pick("✓ Right. ", "✓ 맞습니다. ")
        } else {
            lang.pick("✗ Not quite. ", "✗ 아닙니다. ")
        };
        Some(
            view! { <p class=tone(choice)><strong class="toned">{mark}</strong>{choice.why.get(lang).clone()}</p> },
        )
    };
    let proof =
        move || Some(proof(address, exercise.proof.as_ref().filter(|_| has_answered.get())?));
    view! {
        <div class="exercise">
            <fieldset>
                <legend><b>{number}</b>{address.tell(&exercise.question)}</legend>
                <div class="row">{exercise.options.iter().enumerate().map(option).collect_view()}</div>
                <div class="feedback" role="status">{live(feedback)}</div>
            </fieldset>
            {live(proof)}
        </div>
    }
    .into_any()
}

fn tone(choice: &Choice) -> &'static str {
    if choice.right { "is-current" } else { "is-fault" }
}

fn proof(address: Address, figure: &'static Figure) -> AnyView {
    let was_opened = RwSignal::new(false);
    let is_wanted = Memo::new(move |_| was_opened.get());
    view! {
        <details on:toggle=move |_| was_opened.set(true)>
            <summary>{address.say("See it run", "직접 돌려 보기")}</summary>
            {live(move || is_wanted.get().then(|| figure.view(address)))}
        </details>
    }
    .into_any()
}
