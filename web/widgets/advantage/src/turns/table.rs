//! Rollouts down, turns across.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{input, live, note, tr};

use super::{MOST_TURNS, Turns};
use crate::words::{signed, tone};

pub fn view(turns: Turns, lang: Language) -> AnyView {
    let count = Memo::new(move |_| turns.typed.read().len());
    view! {
        <figure class="stack tight" data-figure="">
            <h3>{lang.pick("Each turn’s advantage above, its update reward below", "턴마다 위는 이점, 아래는 갱신 보상")}</h3>
            <div class="scroll rollouts"><For each=move || 0..count.get() key=|at| *at children=move |at| row(turns, at, lang) /></div>
            {note(lang.pick(
                "A rollout’s reward is outcome + exit + format. A turn’s is +1 if its update gate was right, else −1: press it to flip it. Press an advantage for its formula.",
                "롤아웃의 보상은 정답 + 종료 + 형식 보상입니다. 턴의 보상은 갱신 게이트가 맞으면 +1, 틀리면 −1이고 누르면 뒤집힙니다. 이점을 누르면 계산식이 나옵니다.",
            ))}
        </figure>
    }
    .into_any()
}

fn row(turns: Turns, rollout: usize, lang: Language) -> AnyView {
    let number = rollout + 1;
    let length =
        Memo::new(move |_| turns.rollouts.read().get(rollout).map_or(0, |it| it.updates.len()));
    let typed =
        Signal::derive(move || turns.typed.read().get(rollout).cloned().unwrap_or_default());
    let resize = move |sign: &'static str, label: String, by: isize| {
        let wanted = move || length.get().saturating_add_signed(by).clamp(1, MOST_TURNS);
        let press = move |_| {
            let wanted = untrack(wanted);
            turns.edit(rollout, |it| it.updates.resize(wanted, 1.0));
        };
        view! { <button type="button" class="quiet" aria-label=label aria-disabled=move || (wanted() == length.get()).to_string() on:click=press>{sign}</button> }
    };
    view! {
        <div class="rollout">
            {input(&tr!(lang, "Rollout {number}", "롤아웃 {number}"), "text", typed, Box::new(move |text| turns.retype(rollout, text)))}
            <For each=move || 0..length.get() key=|turn| *turn children=move |turn| cell(turns, (rollout, turn), lang) />
            <div class="length">
                {resize("+", tr!(lang, "Add a turn to rollout {number}", "롤아웃 {number}에 턴 추가"), 1)}
                {resize("−", tr!(lang, "End rollout {number} a turn sooner", "롤아웃 {number}의 마지막 턴 빼기"), -1)}
            </div>
        </div>
    }
    .into_any()
}

fn cell(turns: Turns, at @ (rollout, turn): (usize, usize), lang: Language) -> AnyView {
    let advantage = move || {
        turns
            .terms
            .read()
            .get(rollout)
            .and_then(|row| row.get(turn))
            .map_or(0.0, |terms| terms.advantage)
    };
    let update = move || {
        turns
            .rollouts
            .read()
            .get(rollout)
            .and_then(|it| it.updates.get(turn).copied())
            .unwrap_or(0.0)
    };
    let (rollout_number, turn_number) = (rollout + 1, turn + 1);
    let named = move |english: &str, korean: &str, value: String| {
        tr!(
            lang,
            "Rollout {rollout_number}, turn {turn_number}, {english} {value}",
            "롤아웃 {rollout_number}, 턴 {turn_number}, {korean} {value}"
        )
    };
    let flip = move |_| {
        turns.wanted.set(at);
        turns.edit(rollout, |it| {
            it.updates
                .get_mut(turn)
                .into_iter()
                .for_each(|update| *update = if *update > 0.0 { -1.0 } else { 1.0 })
        });
    };
    view! {
        <div class=move || format!("turn {}", tone(advantage()))>
            <button
                type="button"
                class="mixed"
                aria-label=move || named("advantage", "이점", signed(advantage(), 3))
                aria-pressed=move || (turns.cell() == at).to_string()
                on:click=move |_| turns.wanted.set(at)
            >
                {live(move || signed(advantage(), 3))}
            </button>
            <button type="button" class="reward" class:right=move || { update() > 0.0 } aria-label=move || named("reward", "보상", signed(update(), 2)) on:click=flip>
                {live(move || signed(update(), 2))}
            </button>
        </div>
    }
    .into_any()
}
