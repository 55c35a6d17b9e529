//! Every group at a glance. Pressing one puts it on show.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::numbers::rewards;
use crate::scenario::is_binary;
use crate::state::Advantage;

#[component]
pub fn Groups(state: Advantage, lang: Language) -> impl IntoView {
    let heading = move || {
        let (are_own, groups) = (state.current.read().answers.own.is_some(), state.groups.read());
        let (count, silent) = (groups.len(), groups.iter().filter(|it| it.is_silent()).count());
        match are_own {
            true => t!(lang, groups.own, silent, count),
            false => t!(lang, groups.sampled, silent, count),
        }
    };
    view! {
        <section class="stack tight" part="groups">
            <h3>{heading}</h3>
            <div class="groups">
                <For each=move || 0..state.groups.read().len() key=|at| *at let:at><Row state at lang /></For>
            </div>
        </section>
    }
}

#[component]
fn Row(state: Advantage, at: usize, lang: Language) -> impl IntoView {
    let group = Memo::new(move |_| state.groups.read().get(at).cloned());
    let is_silent = move || group.read().as_ref().is_some_and(Group::is_silent);
    view! {
        <button
            type="button"
            class:silent=is_silent
            aria-pressed=move || (state.shown.read().at.0 == at).to_string()
            on:click=move |_| state.current.adjust(|it| it.answers.selected.0 = at)
        >
            <span class="ordinal">{at + 1}</span>
            <span class="marks">{move || group.get().map(|group| view! { <Marks group /> })}</span>
            <Show when=is_silent><span class="tag">{t!(lang, groups.silent)}</span></Show>
        </button>
    }
}

#[component]
fn Marks(group: Group) -> impl IntoView {
    let numbers = rewards(group.rewards()).join("  ");
    if !is_binary(&group) {
        return Either::Left(numbers);
    }
    let dots = group.rewards().iter().map(|&reward| view! { <i class:right=reward == 1.0></i> });
    Either::Right(view! { {dots.collect_view()}<span class="unseen">{numbers}</span> })
}
