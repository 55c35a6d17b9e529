mod bars;
mod controls;
mod figure;
mod formula;
mod groups;
mod rollouts;
mod silence;

use bars::GroupOnShow;
use controls::{Controls, Typing};
pub use figure::AdvantageFigure;
use formula::{AnswerFormula, TurnFormula};
use groups::Groups;
use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Headline};
use rollouts::Rollouts;
use silence::Silence;

use crate::scenario::{Level, reward_fault};
use crate::sentence::{self, Phrase};
use crate::state::Advantage;

#[component]
fn Sentence(state: Advantage, lang: Language) -> impl IntoView {
    let phrase = |Phrase { text, stress }| match stress {
        Some(tone) => Either::Left(view! { <strong class=format!("toned {tone}")>{text}</strong> }),
        None => Either::Right(text),
    };
    move || sentence::headline(&state.current.read(), lang).into_iter().map(phrase).collect_view()
}

#[component]
pub fn AdvantageView(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&current.read(), lang)><Sentence state lang /></Headline>
            <Controls state lang />
            <Show when=move || current.read().level == Level::Answer fallback=move || view! { <TwoLevels state lang /> }>
                <OneLevel state lang />
            </Show>
        </div>
    }
}

#[component]
fn OneLevel(state: Advantage, lang: Language) -> impl IntoView {
    view! {
        <div class="split">
            <div class="stack"><GroupOnShow state lang /><AnswerFormula state lang /></div>
            <div class="stack"><Groups state lang /><Typing state lang /></div>
        </div>
        <Silence state lang />
    }
}

#[component]
fn TwoLevels(state: Advantage, lang: Language) -> impl IntoView {
    let fault = Memo::new(move |_| reward_fault(&state.typed_rewards.read(), lang));
    view! {
        <div class="split levels"><Rollouts state lang /><TurnFormula state lang /></div>
        {move || fault.get().map(|fault| view! { <Alert messages=vec![fault] /> })}
    }
}
