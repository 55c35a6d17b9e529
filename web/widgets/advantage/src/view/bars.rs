//! The group on show: a bar for each answer's advantage, over its reward.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{px, width_of};
use palimpsest_words::t;

use crate::numbers::{rewards, signed, tone};
use crate::scenario::{Shown, is_binary};
use crate::state::Advantage;

/// The pixels that a label needs for each character.
const CHARACTER: f64 = 6.6;

#[derive(Clone, Default, PartialEq)]
struct Bar {
    advantage: f64,
    /// As a share of the greatest height.
    length: f64,
    reward: String,
    /// It is the first of the best, or of the worst.
    is_extreme: bool,
}

fn bars(Shown { group, variant, .. }: &Shown) -> Vec<Bar> {
    let advantages = group.advantages(*variant);
    // The same height is the same advantage in every ordinary group, so that groups can be compared.
    let usual = if variant.epsilon().is_some() { 2.0 } else { 1.0 };
    let reach = advantages.iter().map(|it| it.abs()).fold(usual, f64::max);
    let extremes = [f64::max, f64::min].map(|pick| {
        let extreme = advantages.iter().copied().fold(0.0, pick);
        advantages.iter().position(|&it| it == extreme)
    });
    let bar = |(at, (&advantage, reward)): (usize, (&f64, String))| Bar {
        advantage,
        length: advantage.abs() / reach,
        reward,
        is_extreme: extremes.contains(&Some(at)),
    };
    advantages.iter().zip(rewards(group.rewards())).enumerate().map(bar).collect()
}

#[component]
pub fn GroupOnShow(state: Advantage, lang: Language) -> impl IntoView {
    let shown = state.shown;
    let credit =
        move || state.current.read().answers.own.is_none().then(|| t!(lang, figure.simulated));
    let hint = move || match is_binary(&shown.read().group) {
        true => t!(lang, bars.hint_to_flip),
        false => t!(lang, bars.hint),
    };
    view! {
        <figure class="stack tight" data-figure="" part="picture">
            <h3>{move || t!(lang, bars.heading, number = shown.read().at.0 + 1)}</h3>
            <Bars state may_scroll=true lang />
            <p class="note"><span part="credit">{credit}</span><span data-no-figure="">{hint}</span></p>
        </figure>
    }
}

/// Without room for every label, the bars scroll if they may, and otherwise only the extremes have one.
#[component]
pub fn Bars(state: Advantage, may_scroll: bool, lang: Language) -> impl IntoView {
    let bars = Memo::new(move |_| bars(&state.shown.read()));
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    // The width of a column, for its advantage and for its reward.
    let needed = Memo::new(move |_| {
        let longest = |text: fn(&Bar) -> String| {
            bars.read().iter().map(|it| text(it).chars().count()).max().unwrap_or(0) as f64
        };
        [
            longest(|it| signed(it.advantage, 2)).max(5.0) * CHARACTER,
            longest(|it| it.reward.clone()) * CHARACTER + 14.0,
        ]
    });
    let lacks = move |at: usize| {
        !may_scroll && width.get() / (bars.read().len() as f64) < needed.get()[at] + 2.0
    };
    let least = move || may_scroll.then(|| px(needed.get().into_iter().fold(0.0, f64::max).ceil()));
    view! {
        <div
            class="bars"
            class:crowded=move || lacks(0)
            class:squeezed=move || lacks(1)
            class:graded=move || !is_binary(&state.shown.read().group)
            style=("--column", move || least().unwrap_or("0px".into()))
            node_ref=frame
        >
            <For each=move || 0..bars.read().len() key=|at| *at let:at><Column state at bars lang /></For>
        </div>
    }
}

#[component]
fn Column(state: Advantage, at: usize, bars: Memo<Vec<Bar>>, lang: Language) -> impl IntoView {
    let bar = move || bars.read().get(at).cloned().unwrap_or_default();
    let (advantage, reward) = (move || signed(bar().advantage, 2), move || bar().reward);
    let select = move || state.current.adjust(|it| it.answers.selected.1 = at);
    let press_reward = move |_| match state.shown.with_untracked(|it| is_binary(&it.group)) {
        true => state.flip(at),
        false => select(),
    };
    view! {
        <div class=move || format!("column {}", tone(bar().advantage))>
            <button
                type="button"
                class="track"
                style=("--length", move || format!("{:.1}%", bar().length * 48.0))
                aria-label=move || t!(lang, bars.advantage, ordinal = at + 1, value = advantage())
                aria-pressed=move || (state.shown.read().at.1 == at).to_string()
                on:click=move |_| select()
            >
                <span class="bar"></span>
                <span class="amount" class:extreme=move || bar().is_extreme>{advantage}</span>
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
