//! Every group at a glance. Pressing one puts it on show.

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_text::Language;
use palimpsest_ui::{live, tr};

use crate::state::{Advantage, is_binary};
use crate::words::number;

pub fn view(state: Advantage, lang: Language) -> AnyView {
    let heading = move || {
        let groups = state.groups.read();
        let (count, silent) =
            (groups.len(), groups.iter().filter(|group| group.is_silent()).count());
        match state.typed.read().is_some() {
            true => tr!(
                lang,
                "Your groups: {silent} of {count} silent",
                "내가 넣은 그룹: {count}개 중 {silent}개 침묵"
            ),
            false => tr!(
                lang,
                "Sampled groups: {silent} of {count} silent",
                "뽑은 그룹: {count}개 중 {silent}개 침묵"
            ),
        }
    };
    view! {
        <section class="stack tight">
            <h3>{live(heading)}</h3>
            <div class="groups">
                <For each=move || 0..state.groups.read().len() key=|at| *at children=move |at| row(state, at, lang) />
            </div>
        </section>
    }
    .into_any()
}

fn row(state: Advantage, at: usize, lang: Language) -> AnyView {
    let group = Memo::new(move |_| state.groups.read().get(at).cloned());
    let is_silent = move || group.read().as_ref().is_some_and(Group::is_silent);
    view! {
        <button
            type="button"
            class:silent=is_silent
            aria-pressed=move || (state.group_at() == at).to_string()
            on:click=move |_| state.wanted_group.set(at)
        >
            <span class="ordinal">{at + 1}</span>
            <span class="marks">{live(move || group.get().map(|group| marks(&group)))}</span>
            {live(move || is_silent().then(|| view! { <span class="tag">{lang.pick("silent", "침묵")}</span> }))}
        </button>
    }
    .into_any()
}

fn marks(group: &Group) -> AnyView {
    let numbers =
        group.rewards().iter().map(|&reward| number(reward, 2)).collect::<Vec<_>>().join("  ");
    if !is_binary(group) {
        return numbers.into_any();
    }
    let dots = group.rewards().iter().map(|&reward| view! { <i class:right=reward == 1.0></i> });
    view! { {dots.collect_view()}<span class="unseen">{numbers}</span> }.into_any()
}
