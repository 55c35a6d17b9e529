//! Settings for a run of the reader's own, to lay over the others.

use leptos::prelude::*;
use palimpsest_agent::gates::Needles;
use palimpsest_grpo::train::{Experiment, Settings};
use palimpsest_grpo::{Grader, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Fold, Note, Slider, Switch};
use palimpsest_words::t;

use super::branch;
use super::controls::Choice;
use crate::legend;
use crate::scenario::fault;
use crate::state::Training;

/// DAPO's upper clip.
const CLIP_HIGHER: f64 = 0.28;
const GRADERS: [Grader; 2] = [Grader::Strict, Grader::Supersede];

fn setting<T: Send + Sync + 'static>(training: Training, get: fn(Settings) -> T) -> Signal<T> {
    Signal::derive(move || get(training.draft()))
}

#[component]
pub fn DraftFold(training: Training, lang: Language) -> impl IntoView {
    let current = training.current;
    let alert = move || {
        let error = training.draft().check().err()?;
        Some(view! { <Alert messages=vec![fault(&error, lang)] /> })
    };
    let can_add = Signal::derive(move || current.read().can_add(&training.draft()));
    let gate_settings = move || view! { <GateSettings training lang /> };
    let note_settings = move || view! { <NoteSettings training lang /> };
    view! {
        <Fold summary=t!(lang, draft.fold) is_open=training.is_draft_open>
            <div class="stack panel">
                {branch(training.has_gates, gate_settings.into(), note_settings.into())}
                <SharedSettings training lang />
                <Note text=t!(lang, draft.terms) />
                {alert}
                <div class="row">
                    <Button label=t!(lang, draft.train) class="primary" enabled=can_add on_press=move || training.change_runs(|it| it.add(training.draft())) />
                    <Note text=t!(lang, draft.hint, most = Experiment::MOST_RUNS) />
                </div>
            </div>
        </Fold>
    }
}

#[component]
fn NoteSettings(training: Training, lang: Language) -> impl IntoView {
    view! {
        <div class="row wide">
            <Choice
                training
                label=t!(lang, draft.grader)
                options=GRADERS.map(|it| legend::grader(it, lang))
                chosen=setting(training, |it| usize::from(it.grader == GRADERS[1]))
                on_choose=|training, at| training.change_draft(|it| it.grader = GRADERS[at])
            />
            <Choice
                training
                label=t!(lang, draft.variant)
                options=Variant::ALL.map(Variant::name)
                chosen=setting(training, |it| it.variant as usize)
                on_choose=|training, at| training.change_draft(|it| it.variant = Variant::ALL[at])
            />
            <Slider
                label=t!(lang, draft.lambda)
                range=0.0..=2.0
                places=1
                value=setting(training, |it| it.lambda)
                on_change=move |to| training.change_draft(|it| it.lambda = to)
            />
        </div>
        <div class="row wide">
            <Slider
                label=t!(lang, draft.facts)
                range=1.0..=4.0
                value=setting(training, |it| f64::from(it.difficulty.facts))
                on_change=move |to| training.change_draft(|it| it.difficulty.facts = to as u32)
            />
            <Switch
                label=t!(lang, draft.in_passing)
                is_on=setting(training, |it| it.difficulty.in_passing)
                on_change=move |to| training.change_draft(|it| it.difficulty.in_passing = to)
            />
            <Switch
                label=t!(lang, draft.other_people)
                is_on=setting(training, |it| it.difficulty.other_people)
                on_change=move |to| training.change_draft(|it| it.difficulty.other_people = to)
            />
            <Switch
                label=t!(lang, draft.plans)
                is_on=setting(training, |it| it.difficulty.plans)
                on_change=move |to| training.change_draft(|it| it.difficulty.plans = to)
            />
        </div>
    }
}

#[component]
fn GateSettings(training: Training, lang: Language) -> impl IntoView {
    view! {
        <div class="row wide">
            <Choice
                training
                label=t!(lang, draft.task)
                options=Needles::ALL.map(|it| legend::needles(it, lang))
                chosen=setting(training, |it| it.needles as usize)
                on_choose=|training, at| training.change_draft(|it| it.needles = Needles::ALL[at])
            />
            <Slider
                label=t!(lang, draft.alpha)
                range=0.0..=1.0
                places=2
                value=setting(training, |it| it.alpha)
                on_change=move |to| training.change_draft(|it| it.alpha = to)
            />
            <Slider
                label=t!(lang, draft.early)
                range=-2.0..=0.0
                places=2
                value=setting(training, |it| it.exit.early)
                on_change=move |to| training.change_draft(|it| it.exit.early = to)
            />
            <Slider
                label=t!(lang, draft.late)
                range=-2.0..=0.0
                places=2
                value=setting(training, |it| it.exit.late)
                on_change=move |to| training.change_draft(|it| it.exit.late = to)
            />
        </div>
    }
}

#[component]
fn SharedSettings(training: Training, lang: Language) -> impl IntoView {
    let set_dapo = move |is_on| {
        training.change_draft(|it| {
            (it.resample, it.clip_high) = (is_on, if is_on { CLIP_HIGHER } else { it.clip_low });
        });
    };
    view! {
        <div class="row wide">
            <Slider
                label=t!(lang, draft.group_size)
                range=2.0..=16.0
                value=setting(training, |it| f64::from(it.group_size))
                on_change=move |to| training.change_draft(|it| it.group_size = to as u32)
            />
            <Slider
                label=t!(lang, draft.kl)
                range=0.0..=0.1
                places=3
                value=setting(training, |it| it.kl)
                on_change=move |to| training.change_draft(|it| it.kl = to)
            />
            <Slider
                label=t!(lang, draft.budget)
                range=40.0..=600.0
                value=setting(training, |it| f64::from(it.budget))
                on_change=move |to| training.change_draft(|it| it.budget = to as u32)
            />
            <Slider
                label=t!(lang, draft.seed)
                range=1.0..=100.0
                value=setting(training, |it| f64::from(it.seed))
                on_change=move |to| training.change_draft(|it| it.seed = to as u32)
            />
            <Switch label=t!(lang, draft.dapo) is_on=setting(training, |it| it.resample) on_change=set_dapo />
        </div>
    }
}
