//! From a scenario to a stepper where its reader left it, and back.

use leptos::prelude::*;
use palimpsest_schedule::Session;
use palimpsest_text::Language;
use palimpsest_ui::{Json, Source, pick};

use crate::predict::Guesses;
use crate::scenario::Scenario;
use crate::{Stepper, presets};

pub fn open(source: Source, lang: Language) -> Result<Stepper, String> {
    let mut saved = Scenario::default();
    match source {
        Source::Default => saved.preset = Some(presets::names()[0].into()),
        Source::Preset(name) => saved.preset = Some(name),
        Source::Scenario(bytes) => saved = Scenario::read(&bytes, lang)?,
    }
    let saved = std::sync::Arc::new(saved);
    let stepper = match &saved.preset {
        Some(name) => {
            Stepper::new(presets::all(), pick("preset", name, &presets::names(), lang)?, lang)
        }
        None => Stepper::new(vec![saved.clone()], 0, lang),
    };
    untrack(|| resume(stepper, &saved, lang));
    Ok(stepper)
}

/// What the scenario leaves out is as its preset has it.
fn resume(stepper: Stepper, saved: &Scenario, lang: Language) {
    let base = stepper.scenario();
    stepper.is_defended.set(saved.defended && base.defence.is_some());
    let edit = (saved.preset.is_some() && saved.has_script()).then(|| saved.text(false, lang));
    for text in [edit, saved.draft.clone()].into_iter().flatten() {
        stepper.type_over(text);
    }
    if saved.isolation.is_some() {
        stepper.isolation.set(saved.isolation());
    }
    stepper.retries.set(saved.retry.or(base.retry) == Some(true));
    stepper.is_editing.set(saved.edit.or(base.edit) == Some(true));
    take_order(stepper, &saved.order);
    stepper.predicts.set(saved.predict);
    stepper.guesses.set(Guesses::resumed(saved.sound, &saved.right, &saved.wrong));
    stepper.finding.set(saved.finding);
    stepper.go_to(saved.step.or(base.step).unwrap_or(0));
}

pub fn save(stepper: Stepper) -> Json {
    let (base, draft) = (stepper.scenario(), stepper.edits().draft);
    let mut json = match (stepper.scenarios.read_value().len(), &draft) {
        (1, None) => base.write(),
        // Its story no longer describes the script.
        (1, Some(_)) => Json::new().with("title", &base.title),
        _ => Json::new().with("preset", &presets::names()[stepper.chosen.get()]),
    };
    if let Some(draft) = &draft {
        let can_run = draft.problems.is_empty();
        let text = if can_run { draft.text.clone() } else { draft.script.to_string() };
        let lines = Vec::from_iter(text.split('\n').map(String::from));
        json = json.with("script", &lines).with_if(!can_run, "draft", &draft.text);
    }
    let (retries, is_editing) = (stepper.retries.get(), stepper.is_editing.get());
    let is_preset = stepper.scenarios.read_value().len() > 1;
    let json = json
        .flag("private", !is_preset && stepper.is_private())
        .with("isolation", &stepper.isolation.get().name())
        .with_if(retries || is_preset && base.retry.is_some(), "retry", &retries)
        .with_if(is_editing || is_preset && base.edit.is_some(), "edit", &is_editing)
        .flag("defended", stepper.is_defended.get() && draft.is_none())
        .with("order", &order(stepper))
        .with("step", &stepper.position())
        .with("finding", &stepper.finding.get());
    if stepper.predicts.get() {
        stepper.guesses.read().write(json.flag("predict", true))
    } else {
        json
    }
}

/// The number of the session that takes each turn, unless that is as written.
pub fn order(stepper: Stepper) -> Option<Vec<usize>> {
    Some(stepper.turns.get()?.iter().map(|session| usize::from(session.0)).collect())
}

pub fn take_order(stepper: Stepper, order: &[usize]) {
    let turns = Vec::from_iter(order.iter().map(|&number| Session(number.min(255) as u8)));
    stepper.reorder(stepper.written.get_untracked().with_turns(&turns).turns());
}
