//! The group on show: a bar for each answer's advantage, over its reward.

use leptos::prelude::*;
use palimpsest_grpo::Terms;
use palimpsest_text::Language;
use palimpsest_ui::{live, tr};

use crate::state::{Advantage, is_binary};
use crate::words::{number, signed, tone};

pub fn view(state: Advantage, lang: Language) -> AnyView {
    let terms = Memo::new(move |_| state.group().terms(state.variant.get()));
    // The same height is the same advantage in every ordinary group, so that groups can be compared.
    let reach = Memo::new(move |_| {
        let usual = if state.variant.get().epsilon().is_some() { 2.0 } else { 1.0 };
        terms.read().iter().map(|terms| terms.advantage.abs()).fold(usual, f64::max)
    });
    let heading = move || {
        let number = state.group_at() + 1;
        tr!(
            lang,
            "Group {number}: advantages above, rewards below",
            "그룹 {number}: 위는 이점, 아래는 보상"
        )
    };
    let hint = move || match is_binary(&state.group()) {
        true => lang.pick(
            "Press a bar for its formula, or a reward to flip it.",
            "막대를 누르면 계산식이 나오고, 보상을 누르면 뒤집힙니다.",
        ),
        false => lang.pick("Press a bar for its formula.", "막대를 누르면 계산식이 나옵니다."),
    };
    let column =
        move |at| column(state, at, Memo::new(move |_| terms.read().get(at).copied()), reach, lang);
    view! {
        <figure class="stack tight" data-figure="">
            <h3>{live(heading)}</h3>
            <div class="bars" class:many=move || { terms.read().len() > 10 }>
                <For each=move || 0..terms.read().len() key=|at| *at children=column />
            </div>
            <p class="note">{live(hint)}</p>
        </figure>
    }
    .into_any()
}

fn column(
    state: Advantage,
    at: usize,
    terms: Memo<Option<Terms>>,
    reach: Memo<f64>,
    lang: Language,
) -> AnyView {
    let advantage = move || terms.get().map_or(0.0, |terms| terms.advantage);
    let reward = move || number(terms.get().map_or(0.0, |terms| terms.reward), 2);
    let ordinal = at + 1;
    let named = move |english: &str, korean: &str, value: String| {
        tr!(lang, "Answer {ordinal}, {english} {value}", "답 {ordinal}, {korean} {value}")
    };
    let press_reward = move |_| {
        state.wanted_answer.set(at);
        if is_binary(&untrack(|| state.group())) {
            state.flip(at);
        }
    };
    view! {
        <div class=move || format!("column {}", tone(advantage()))>
            <button
                type="button"
                class="track"
                aria-label=move || named("advantage", "이점", signed(advantage(), 2))
                aria-pressed=move || (state.answer_at() == at).to_string()
                on:click=move |_| state.wanted_answer.set(at)
            >
                <span class="bar" style:height=move || format!("{:.1}%", advantage().abs() / reach.get() * 48.0)></span>
                <span class="amount">{live(move || signed(advantage(), 2))}</span>
            </button>
            <button
                type="button"
                class="reward"
                class:right=move || reward() == "1"
                aria-label=move || named("reward", "보상", reward())
                on:click=press_reward
            >
                {live(reward)}
            </button>
        </div>
    }
    .into_any()
}
