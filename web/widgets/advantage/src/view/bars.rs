//! The group on show: a bar for each answer's advantage, over its reward.

use leptos::prelude::*;
use palimpsest_grpo::Terms;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::numbers::{number, signed, tone};
use crate::scenario::{Shown, is_binary};
use crate::state::Advantage;

#[component]
pub fn Bars(state: Advantage, lang: Language) -> impl IntoView {
    let shown = state.shown;
    let terms = Memo::new(move |_| shown.with(|it| it.group.terms(it.variant)));
    // The same height is the same advantage in every ordinary group, so that groups can be compared.
    let reach = Memo::new(move |_| {
        let Shown { group, variant, .. } = &*shown.read();
        let usual = if variant.epsilon().is_some() { 2.0 } else { 1.0 };
        group.advantages(*variant).into_iter().map(f64::abs).fold(usual, f64::max)
    });
    let hint = move || match is_binary(&shown.read().group) {
        true => t!(lang, bars.hint_to_flip),
        false => t!(lang, bars.hint),
    };
    view! {
        <figure class="stack tight" data-figure="">
            <h3>{move || t!(lang, bars.heading, number = shown.read().at.0 + 1)}</h3>
            <div class="bars" class:many=move || { terms.read().len() > 10 }>
                <For each=move || 0..terms.read().len() key=|at| *at let:at>
                    <Column state at terms reach lang />
                </For>
            </div>
            <p class="note" data-no-figure="">{hint}</p>
        </figure>
    }
}

#[component]
fn Column(
    state: Advantage,
    at: usize,
    terms: Memo<Vec<Terms>>,
    reach: Memo<f64>,
    lang: Language,
) -> impl IntoView {
    let advantage = move || terms.read().get(at).map_or(0.0, |terms| terms.advantage);
    let reward = move || number(terms.read().get(at).map_or(0.0, |terms| terms.reward), 2);
    let select = move || state.current.adjust(|it| it.answers.selected.1 = at);
    let press_reward = move |_| match state.shown.with_untracked(|it| is_binary(&it.group)) {
        true => state.flip(at),
        false => select(),
    };
    view! {
        <div class=move || format!("column {}", tone(advantage()))>
            <button
                type="button"
                class="track"
                aria-label=move || t!(lang, bars.advantage, ordinal = at + 1, value = signed(advantage(), 2))
                aria-pressed=move || (state.shown.read().at.1 == at).to_string()
                on:click=move |_| select()
            >
                <span class="bar" style:height=move || format!("{:.1}%", advantage().abs() / reach.get() * 48.0)></span>
                <span class="amount">{move || signed(advantage(), 2)}</span>
            </button>
            <button
                type="button"
                class="reward"
                class:right=move || reward() == "1"
                aria-label=move || t!(lang, bars.reward, ordinal = at + 1, value = reward())
                on:click=press_reward
            >
                {reward}
            </button>
        </div>
    }
}
