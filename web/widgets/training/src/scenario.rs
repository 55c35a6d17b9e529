//! An experiment, how far it is to run, and where the reader is looking.

use leptos::prelude::*;
use palimpsest_grpo::train::{Experiment, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Raw, Source, deserialize_fields, parse_scenario, pick, preset_alone};

use crate::state::Training;

#[derive(Default)]
struct File {
    preset: Option<String>,
    runs: Vec<Settings>,
    lang: Option<Language>,
    step: Option<usize>,
    /// Where each run pauses, if they differ.
    reached: Vec<usize>,
    go_on: bool,
    run: usize,
    inside: Option<usize>,
}

deserialize_fields!(File: preset, runs, lang, step, reached, go_on, run, inside);

pub fn open(source: Source, lang: Language) -> Result<Training, String> {
    let mut file = File::default();
    match source {
        Source::Default => file.preset = Some(Experiment::PRESETS[0].0.into()),
        Source::Preset(name) => file.preset = Some(name),
        Source::Scenario(bytes) => file = parse_scenario(&bytes, lang)?,
    }
    let names = Experiment::PRESETS.map(|(name, _)| name);
    let preset = file.preset.map(|name| pick("preset", &name, &names, lang)).transpose()?;
    preset_alone(preset.is_none() || file.runs.is_empty(), lang)?;
    let runs = preset.map_or(file.runs, |at| of_preset(at).runs);
    let experiment = Experiment { runs, lang: file.lang, step: file.step, go_on: file.go_on };
    experiment.check().map_err(|error| lang.pick(error.to_string(), error.korean()) + ".")?;
    let training = Training::new(experiment, preset, lang);
    training.until.write().iter_mut().zip(file.reached).for_each(|(until, step)| *until = step);
    training.choose(file.run);
    training.picked.set(file.inside);
    Ok(training)
}

pub fn of_preset(at: usize) -> Experiment {
    let file: File = parse_scenario(Experiment::PRESETS[at].1.as_bytes(), Language::English)
        .expect("a valid preset");
    Experiment { runs: file.runs, lang: None, step: None, go_on: false }
}

/// A run that is under way is saved with where it is going, so the text stands still while it trains.
pub fn save(training: Training) -> Json {
    let until = training.until.get();
    let Experiment { runs, lang, go_on, .. } = training.experiment();
    let json = match training.preset.get() {
        Some(at) => Json::new().with("preset", &Experiment::PRESETS[at].0),
        None => Json::new().with("runs", &Raw(serde_json::to_string(&runs).unwrap_or_default())),
    };
    let is_even = until.iter().all(|&step| step == until[0]);
    json.with("lang", &if lang == Some(Language::Korean) { "ko" } else { "en" })
        .with_if(is_even && until[0] != usize::MAX, "step", &until[0])
        .with_if(!is_even, "reached", &until)
        .flag("go_on", go_on)
        .with_if(training.chosen() > 0, "run", &training.chosen())
        .with("inside", &training.picked.get())
}
