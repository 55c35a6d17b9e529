//! The defences, and the simulated judge.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Note, Slider, Switch};
use palimpsest_words::t;

use crate::state::JudgeState;

#[component]
pub fn Settings(state: JudgeState, lang: Language) -> impl IntoView {
    let current = state.current;
    view! {
        <div class="stack" part="controls">
            <div class="stack tight defences is-current">
                <h3>{t!(lang, settings.defences)}</h3>
                <Switch
                    label=t!(lang, settings.log)
                    is_on=current.part(|it| it.defences.log)
                    on_change=move |to| current.edit(|it| it.defences.log = to)
                />
                <Switch
                    label=t!(lang, settings.canonical)
                    is_on=current.part(|it| it.defences.canonical)
                    on_change=move |to| current.edit(|it| it.defences.canonical = to)
                />
            </div>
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
                    places=2
                    value=current.part(|it| it.judge.lean)
                    on_change=move |to| current.edit_as("lean", |it| it.judge.lean = to)
                />
                <Note text=t!(lang, settings.coin) />
            </div>
        </div>
    }
}
