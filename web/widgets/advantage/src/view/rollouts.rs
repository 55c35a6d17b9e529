//! Rollouts down, turns across.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::TextField;
use palimpsest_words::t;

use crate::numbers::{signed, tone};
use crate::scenario::TURNS;
use crate::state::Advantage;

#[component]
pub fn Rollouts(state: Advantage, lang: Language) -> impl IntoView {
    let count = state.current.part(|it| it.turns.rollouts().len());
    view! {
        <figure class="stack tight" data-figure="" part="picture">
            <h3>{t!(lang, rollouts.heading)}</h3>
            <div class="scroll rollouts">
                <For each=move || 0..count.get() key=|at| *at let:rollout><Row state rollout lang /></For>
            </div>
            <p class="note">{t!(lang, rollouts.rewards)}" "<span data-no-figure="">{t!(lang, rollouts.hint)}</span></p>
        </figure>
    }
}

#[component]
fn Row(state: Advantage, rollout: usize, lang: Language) -> impl IntoView {
    let (current, number) = (state.current, rollout + 1);
    let length =
        current.part(move |it| it.turns.rollouts().get(rollout).map_or(0, |it| it.updates.len()));
    let reward = Signal::derive(move || {
        let typed = state.typed_rewards.read().get(&rollout).cloned();
        typed.unwrap_or_else(|| current.read().turns.turn((rollout, 0)).reward.to_string())
    });
    let resize = move |sign: &'static str, label: String, by: isize| {
        view! {
            <button
                type="button"
                class="quiet"
                aria-label=label
                aria-disabled=move || (!TURNS.contains(&length.get().saturating_add_signed(by))).to_string()
                on:click=move |_| current.edit(|it| it.turns.add_turns(rollout, by))
            >
                {sign}
            </button>
        }
    };
    view! {
        <div class="rollout">
            <TextField label=t!(lang, rollouts.name, number) value=reward on_change=move |text| state.type_reward(rollout, text) />
            <For each=move || 0..length.get() key=|turn| *turn let:turn><TurnCell state at=(rollout, turn) lang /></For>
            <div class="length" data-no-figure="">
                {resize("+", t!(lang, rollouts.add_turn, number), 1)}
                {resize("−", t!(lang, rollouts.remove_turn, number), -1)}
            </div>
        </div>
    }
}

#[component]
fn TurnCell(state: Advantage, at: (usize, usize), lang: Language) -> impl IntoView {
    let (current, rollout, turn) = (state.current, at.0 + 1, at.1 + 1);
    let cell = current.part(move |it| it.turns.turn(at));
    let advantage = move || signed(cell.get().terms.advantage, 3);
    let update = move || signed(cell.get().update, 2);
    view! {
        <div class=move || format!("turn {}", tone(cell.get().terms.advantage))>
            <button
                type="button"
                class="mixed"
                aria-label=move || t!(lang, rollouts.advantage, rollout, turn, value = advantage())
                aria-pressed=move || (current.read().turns.shown().at == at).to_string()
                on:click=move |_| current.adjust(|it| it.turns.selected = at)
            >
                {advantage}
            </button>
            <button
                type="button"
                class="reward"
                class:right=move || { cell.get().update > 0.0 }
                aria-label=move || t!(lang, rollouts.reward, rollout, turn, value = update())
                on:click=move |_| current.edit(|it| it.turns.flip(at))
            >
                {update}
            </button>
        </div>
    }
}
