//! The experiment, the buttons that drive it, and its runs.

use leptos::prelude::*;
use palimpsest_grpo::train::Experiment;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Note, Reset, Segmented, UndoRedo};
use palimpsest_words::t;

use crate::legend::{describe, letter};
use crate::runs::Next;
use crate::scenario::TrainingScenario;
use crate::state::Training;

/// A choice among `options`, by position. One type for them all keeps the bundle small.
#[component]
pub fn Choice(
    training: Training,
    label: &'static str,
    #[prop(into)] options: Vec<&'static str>,
    chosen: Signal<usize>,
    on_choose: fn(Training, usize),
) -> impl IntoView {
    view! { <Segmented label options=(0..).zip(options) chosen on_choose=move |at| on_choose(training, at) /> }
}

#[component]
pub fn Learner(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    view! {
        <div class="row wide" part="controls">
            <Choice
                training
                label=t!(lang, recorded.learner)
                options=[t!(lang, recorded.small), t!(lang, recorded.real)]
                chosen=Signal::derive(move || training.is_recorded.get().into())
                on_choose=|training, at| training.show_recording(at == 1)
            />
            <div class="row push"><UndoRedo current /><Reset current /></div>
        </div>
    }
}

#[component]
pub fn MainButton(training: Training, lang: Language) -> impl IntoView {
    let next = move || training.runs.read().next();
    let label = Signal::derive(move || t!(lang, controls.next)[next() as usize].to_owned());
    view! { <Button label class="primary" on_press=move || training.press(untrack(next)) /> }
}

#[component]
pub fn Transport(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    let is_paused = Signal::derive(move || training.runs.read().next() == Next::Run);
    view! {
        <div class="row wide" part="controls">
            <div class="field" part="examples">
                <Choice
                    training
                    label=t!(lang, controls.experiment)
                    options=t!(lang, controls.experiments)
                    chosen=Signal::derive(move || current.read().preset.unwrap_or(usize::MAX))
                    on_choose=Training::open_preset
                />
            </div>
            <div class="row transport">
                <div class="row" part="main-control">
                    <MainButton training lang />
                    <Button label=t!(lang, controls.step) enabled=is_paused on_press=move || training.step() />
                </div>
                <div class="row">
                    <Button label=t!(lang, controls.rewind) class="quiet" on_press=move || current.edit(TrainingScenario::rewind) />
                    <Button
                        label=t!(lang, controls.seeds, seeds = Experiment::MOST_RUNS)
                        class="quiet"
                        on_press=move || training.change_runs(TrainingScenario::try_seeds)
                    />
                </div>
            </div>
        </div>
    }
}

/// Pressing a run puts it on show.
#[component]
pub fn Legend(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    let items = move || {
        let scenario = current.read();
        let labels = describe(scenario.runs.iter().map(|run| &run.settings), lang);
        let item = |(at, label): (usize, String)| {
            let name = letter(scenario.runs[at].name).to_string();
            view! {
                <li class=format!("run-{}", scenario.runs[at].name)>
                    <button
                        type="button"
                        aria-pressed=(scenario.chosen == at).to_string()
                        title=label.clone()
                        on:click=move |_| current.adjust(|it| it.chosen = at)
                    >
                        <svg viewBox="0 0 26 8" aria-hidden="true"><polyline points="0,4 26,4" /></svg>
                        <b>{name.clone()}</b>
                        <span>{label.clone()}</span>
                    </button>
                    <button
                        type="button"
                        class="quiet"
                        part="controls"
                        aria-label=t!(lang, controls.remove, name)
                        // A double click would also remove the run that takes this one's place.
                        on:click=move |event| if event.detail() < 2 { training.change_runs(|it| it.remove(at)) }
                    >
                        "×"
                    </button>
                </li>
            }
        };
        labels.into_iter().enumerate().map(item).collect_view()
    };
    view! { <ul class="row runs" data-figure="" part="runs">{items}</ul> }
}

/// The way back from a removal, beside the runs that are left.
#[component]
pub fn BringBack(training: Training, lang: Language) -> impl IntoView {
    move || {
        let (before, now) = (training.before_removal.get()?, training.current.read());
        let text = match Vec::from_iter(before.lost_in(&now))[..] {
            [run] if now.runs.len() < before.runs.len() => {
                t!(lang, controls.removed, name = letter(run.name))
            }
            _ => t!(lang, controls.replaced).into(),
        };
        Some(view! {
            <div class="row" part="controls" role="status" data-no-figure="">
                <Note text />
                <Button label=t!(lang, controls.bring_back) on_press=move || training.bring_back() />
            </div>
        })
    }
}
