//! `palimpsest train`

mod report;

use std::path::PathBuf;

use palimpsest_grpo::train::{Experiment, Settings, Trainer};
use palimpsest_text::Language;
use report::Trained;
use serde_json::Value;

use crate::output::printable;
use crate::{Refusal, input};

#[derive(clap::Args)]
pub struct Args {
    /// An experiment in JSON, such as the training widget's scenario
    #[arg(conflicts_with = "preset")]
    file: Option<PathBuf>,
    #[arg(long, default_value = Experiment::PRESETS[0].0, value_parser = Experiment::PRESETS.map(|(name, _)| name))]
    preset: String,
    /// Change a setting of every run, as in --set variant=rloo
    #[arg(long = "set", value_name = "NAME=VALUE")]
    changes: Vec<String>,
    /// Repeat each run on this many seeds, counting up from its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    seeds: u32,
    /// The language of the episodes [default: the experiment's, or en]
    #[arg(long, value_name = "en|ko", value_parser = crate::episodes::language)]
    lang: Option<Language>,
    #[command(flatten)]
    decoding: input::Decoding,
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    let mut experiment = experiment(args)?;
    for change in &args.changes {
        let refuse = |cause: String| Refusal(printable(&format!("--set {change}: {cause}")));
        for settings in &mut experiment.runs {
            *settings = changed(settings, change).map_err(refuse)?;
        }
    }
    let language = args.lang.or(experiment.lang).unwrap_or(Language::English);
    let mut trained = Vec::new();
    for (run, settings) in experiment.runs.iter().enumerate() {
        for seed in (0..args.seeds).map(|offset| settings.seed.wrapping_add(offset)) {
            crate::output::say(format_args!(
                "run {} of {}, seed {seed}",
                run + 1,
                experiment.runs.len()
            ));
            let trainer = Trainer::new(Settings { seed, ..settings.clone() }, language);
            trained
                .push(Trained::finish(run, trainer.map_err(|error| Refusal(error.to_string()))?));
        }
    }
    Ok(if json {
        serde_json::json!({ "runs": trained }).to_string()
    } else {
        report::to_text(&experiment.runs, &trained)
    })
}

fn experiment(args: &Args) -> Result<Experiment, Refusal> {
    let preset = Experiment::PRESETS.into_iter().find(|(name, _)| *name == args.preset);
    let (name, text) = match &args.file {
        Some(file) => {
            (file.display().to_string(), args.decoding.read_text(file, |text| Ok(text.to_owned()))?)
        }
        None => (args.preset.clone(), preset.unwrap_or_default().1.to_owned()),
    };
    let refuse =
        |line: usize, cause: String| Refusal(format!("{name}:{line}: {}", printable(&cause)));
    let experiment: Experiment =
        serde_json::from_str(&text).map_err(|error| refuse(error.line(), error.to_string()))?;
    experiment.check().map_err(|error| refuse(1, error.to_string()))?;
    Ok(experiment)
}

/// A value is JSON, or else a bare word.
fn changed(settings: &Settings, change: &str) -> Result<Settings, String> {
    let (name, value) = change.split_once('=').ok_or("expected NAME=VALUE")?;
    let mut fields = serde_json::json!(settings);
    fields[name] = serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
    let settings: Settings = serde_json::from_value(fields).map_err(|error| error.to_string())?;
    settings.check().map_err(|error| error.to_string())?;
    Ok(settings)
}
