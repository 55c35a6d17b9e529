//! The experiment, the buttons that drive it, and its runs.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Segmented, UndoRedo};
use palimpsest_words::t;

use crate::legend::{describe, letter};
use crate::runs::Next;
use crate::scenario::TrainingScenario;
use crate::state::Training;

#[component]
pub fn Transport(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    let next = Memo::new(move |_| training.runs.read().next());
    let label = Signal::derive(move || t!(lang, controls.next)[next.get() as usize].to_owned());
    view! {
        <div class="row wide" part="controls">
            <Segmented
                label=t!(lang, controls.experiment)
                options=(0..).map(Some).zip(t!(lang, controls.experiments))
                chosen=current.part(|it| it.preset)
                on_choose=move |at| training.open_preset(at.unwrap_or(0))
            />
            <div class="row transport">
                <Button label class="primary" on_press=move || training.press(next.get_untracked()) />
                <Button label=t!(lang, controls.step) enabled=Signal::derive(move || next.get() == Next::Run) on_press=move || training.step() />
                <div class="row">
                    <UndoRedo current />
                    // The opening scenario trains to its end, so going back to that would show no start.
                    <Button label=t!(lang, controls.reset) class="quiet" on_press=move || current.edit(TrainingScenario::rewind) />
                </div>
            </div>
        </div>
    }
}

/// Pressing a run puts it on show.
#[component]
pub fn Legend(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    let labels = current.part(move |it| describe(it.runs.iter().map(|run| &run.settings), lang));
    let item = move |at: usize| {
        let name = letter(at);
        view! {
            <li class=format!("run-{at}")>
                <button
                    type="button"
                    aria-pressed=move || (training.chosen.get() == at).to_string()
                    on:click=move |_| current.adjust(|it| it.chosen = at)
                >
                    <svg width="26" height="8" aria-hidden="true"><polyline points="0,4 26,4" /></svg>
                    <b>{name}</b>
                    {move || labels.read().get(at).cloned()}
                </button>
                <Show when=move || { labels.read().len() > 1 }>
                    <button
                        type="button"
                        class="quiet"
                        part="controls"
                        aria-label=t!(lang, controls.remove, name)
                        on:click=move |_| current.edit(|it| it.remove(at))
                    >
                        "×"
                    </button>
                </Show>
            </li>
        }
    };
    view! { <ul class="row runs" data-figure=""><For each=move || 0..labels.read().len() key=|at| *at children=item /></ul> }
}
