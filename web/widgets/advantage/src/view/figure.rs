//! The figure: one group's advantages, or those of every turn.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;

use super::Sentence;
use super::bars::Bars;
use super::controls::MainSlider;
use super::groups::Groups;
use crate::numbers::{number, signed, tone};
use crate::scenario::Level;
use crate::state::{Advantage, Dial};

/// With more turns or rollouts than this, the cells are drawn small.
const ROOMY: usize = 4;

#[component]
pub fn AdvantageFigure(state: Advantage, lang: Language) -> impl IntoView {
    view! {
        <FigureLayout sentence=move || view! { <Sentence state lang /> } control=move || view! { <MainSlider state lang /> }>
            <Show when=move || state.current.read().level == Level::Answer fallback=move || view! { <TurnTable state lang /> }>
                <OneGroup state lang />
            </Show>
        </FigureLayout>
    }
}

#[component]
fn OneGroup(state: Advantage, lang: Language) -> impl IntoView {
    let credit = move || {
        let formula = t!(lang, figure.formulas)[state.shown.read().variant as usize];
        let is_sampled = state.current.read().answers.own.is_none();
        format!("{}{formula}", if is_sampled { t!(lang, figure.simulated) } else { "" })
    };
    view! {
        <div class="sketch" class:choosing=move || matches!(state.dial(), Dial::Reward(_)) data-figure="">
            <p class="axis">
                <b>{t!(lang, figure.advantage)}</b>" "
                <span class="toned is-current">{t!(lang, figure.likelier)}</span>" "
                <span class="toned is-fault">{t!(lang, figure.rarer)}</span>
            </p>
            <Bars state may_scroll=false lang />
            <p class="axis"><b>{t!(lang, figure.reward)}</b>" "{t!(lang, figure.of_each)}</p>
            <Show when=move || { state.groups.read().len() > 1 }><Groups state lang /></Show>
            <p class="note" part="credit">{credit}</p>
        </div>
    }
}

#[component]
fn TurnTable(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    let lengths =
        current.part(|it| Vec::from_iter(it.turns.rollouts().iter().map(|it| it.updates.len())));
    let longest = move || lengths.read().iter().copied().max().unwrap_or(0);
    let heading = move |turn: usize| match longest() > ROOMY {
        true => view! { <span class="axis">{turn.to_string()}</span> },
        false => view! { <span class="axis">{t!(lang, figure.turn, turn)}</span> },
    };
    let row = move |(rollout, &length): (usize, &usize)| {
        let reward = move || number(current.read().turns.turn((rollout, 0)).reward, 2);
        let places = if longest() > ROOMY { 2 } else { 3 };
        let cell = move |turn| view! { <TurnButton state at=(rollout, turn) places lang /> };
        view! {
            <p class="whole">
                <b>{t!(lang, rollouts.name, number = rollout + 1)}</b>
                <span>{move || t!(lang, figure.earned, reward = reward())}</span>
            </p>
            {Vec::from_iter((0..length).map(cell))}
        }
    };
    view! {
        <div class="sketch" data-figure="">
            <div
                class="turns"
                class:dense=move || { longest().max(lengths.read().len()) > ROOMY }
                style=("--turns", move || longest().to_string())
            >
                <span class="axis">{move || (longest() > ROOMY).then(|| t!(lang, figure.turns))}</span>
                {move || Vec::from_iter((1..=longest()).map(heading))}
                {move || lengths.read().iter().enumerate().map(row).collect_view()}
            </div>
            <p class="note">{t!(lang, figure.cells)}</p>
            <p class="note" part="credit">{t!(lang, figure.gru_mem)}</p>
        </div>
    }
}

#[component]
fn TurnButton(
    state: Advantage,
    at: (usize, usize),
    places: usize,
    lang: Language,
) -> impl IntoView {
    let current = state.current;
    let turn = current.part(move |it| it.turns.turn(at));
    let advantage = move || signed(turn.get().terms.advantage, places);
    let gate = move || match turn.get().update {
        1.0 => "✓".into(),
        -1.0 => "✗".into(),
        other => signed(other, 2),
    };
    view! {
        <button
            type="button"
            class=move || format!("mixed {}", tone(turn.get().terms.advantage))
            aria-label=move || t!(lang, rollouts.advantage, rollout = at.0 + 1, turn = at.1 + 1, value = advantage())
            aria-pressed=move || (current.read().turns.shown().at == at).to_string()
            on:click=move |_| current.adjust(|it| it.turns.selected = at)
        >
            <span>{advantage}</span>
            <small>{gate}</small>
        </button>
    }
}
