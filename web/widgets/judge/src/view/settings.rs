//! The defences, and the simulated judge.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Note, Slider, Switch};
use palimpsest_words::t;

use crate::state::JudgeState;

#[component]
pub fn Settings(state: JudgeState, lang: Language) -> impl IntoView {
    view! {
        <div class="stack" part="controls">
            <div class="stack tight defences is-current" part="main-control">
                <h3>{t!(lang, settings.defences)}</h3>
                <LogSwitch state lang />
                <Note text=t!(lang, settings.log_about) />
                <OrderSwitch state lang />
                <Note text=t!(lang, settings.canonical_about) />
            </div>
            <Show when=move || !state.is_reported.get()><Coin state lang /></Show>
        </div>
    }
}

#[component]
pub fn LogSwitch(state: JudgeState, lang: Language) -> impl IntoView {
    let is_on = state.current.part(|it| it.defences.log);
    let on_change = move |to| state.current.edit(|it| it.defences.log = to);
    view! { <Switch label=t!(lang, settings.log) is_on on_change /> }
}

#[component]
pub fn OrderSwitch(state: JudgeState, lang: Language) -> impl IntoView {
    let is_on = state.current.part(|it| it.defences.canonical);
    let on_change = move |to| state.current.edit(|it| it.defences.canonical = to);
    view! { <Switch label=t!(lang, settings.canonical) is_on on_change /> }
}

#[component]
fn Coin(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    view! {
        <div class="stack tight panel">
            <p><Chip tone="is-stale" text=t!(lang, settings.simulated) /></p>
            <Slider
                label=t!(lang, settings.chance)
                places=2
                value=current.part(|it| it.judge.chances[it.on_show().kind as usize])
                on_change=move |to| current.edit_as("chance", |it| it.set_chance(to))
            />
            <Slider
                label=t!(lang, settings.lean)
                range={-1.0..=1.0}
                places=2
                value=current.part(|it| it.judge.lean)
                on_change=move |to| current.edit_as("lean", |it| it.judge.lean = to)
            />
            <Note text=t!(lang, settings.coin) />
        </div>
    }
}
