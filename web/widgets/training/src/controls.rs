//! The experiment, the buttons that drive it, and its runs.

use leptos::prelude::*;
use palimpsest_grpo::train::Trainer;
use palimpsest_text::Language;
use palimpsest_ui::{button, live, segmented, tr};

use crate::state::Training;
use crate::words::{describe, letter};

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Run,
    Pause,
    GoOn,
    Again,
}

pub fn transport(training: Training, lang: Language) -> AnyView {
    let names =
        lang.pick(["Falling silent", "Reward hacking", "Gates"], ["침묵", "보상 해킹", "게이트"]);
    let open = move |preset: Option<usize>| {
        training.preset.set(preset);
        training.show(crate::scenario::of_preset(preset.unwrap_or(0)));
    };
    let next = Memo::new(move |_| match (training.is_running.get(), training.has_stopped()) {
        (true, _) => Next::Pause,
        (false, false) => Next::Run,
        (false, true) if training.runs.read().iter().any(Trainer::can_harden) => Next::GoOn,
        (false, true) => Next::Again,
    });
    let label = move || {
        let labels = lang.pick(
            ["Run", "Pause", "Try harder episodes", "Run again"],
            ["학습", "일시 정지", "더 어렵게 이어서", "다시 학습"],
        );
        labels[next.get() as usize]
    };
    let press = move |_| match next.get_untracked() {
        Next::Run => training.run_until(usize::MAX),
        Next::Pause => training.pause(),
        Next::GoOn => training.go_on(),
        Next::Again => {
            training.reset();
            training.run_until(usize::MAX);
        }
    };
    let can_step = Signal::derive(move || next.get() == Next::Run);
    view! {
        <div class="row wide" data-part="controls">
            {segmented(lang.pick("Experiment", "실험"), (0..).map(Some).zip(names.map(String::from)), training.preset.into(), open)}
            <div class="row transport">
                <button type="button" class="primary" on:click=press>{live(label)}</button>
                {button(lang.pick("Step", "한 단계"), "", can_step, move || training.step())}
                {button(lang.pick("Reset", "처음으로"), "quiet", true, move || training.reset())}
            </div>
        </div>
    }
    .into_any()
}

/// The legend of the curves. Pressing a run puts it on show.
pub fn runs(training: Training, lang: Language) -> AnyView {
    let labels = Memo::new(move |_| {
        let runs = training.runs.read();
        let all = Vec::from_iter(runs.iter().map(Trainer::settings));
        Vec::from_iter(all.iter().map(|run| describe(run, &all, lang)))
    });
    let item = move |(at, label): (usize, String)| {
        let name = letter(at);
        let remove = (labels.read().len() > 1).then(|| {
            let label = tr!(lang, "Remove run {name}", "실행 {name} 지우기");
            view! { <button type="button" class="quiet" data-part="controls" aria-label=label on:click=move |_| training.remove(at)>"×"</button> }
        });
        view! {
            <li class=format!("run-{at}")>
                <button type="button" aria-pressed=move || (training.chosen() == at).to_string() on:click=move |_| training.choose(at)>
                    <svg width="26" height="8" aria-hidden="true"><polyline points="0,4 26,4" /></svg>
                    <b>{name}</b>
                    {label}
                </button>
                {remove}
            </li>
        }
    };
    view! { <ul class="row runs" data-figure="">{live(move || labels.get().into_iter().enumerate().map(item).collect_view())}</ul> }.into_any()
}
