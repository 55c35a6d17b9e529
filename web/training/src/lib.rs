//! `<palimpsest-training>`: a small policy learns to keep notes, or to set gates, by GRPO.

mod charts;
mod controls;
mod draft;
mod group;
mod play;
mod plot;
mod sentence;
mod state;
mod words;

use leptos::prelude::*;
use palimpsest_grpo::train::Experiment;
use palimpsest_ui::{Lang, Source, Widget, export_widgets, parse_scenario, pick};
use state::Training;

export_widgets!("training" => Training);

impl Widget for Training {
    const STYLES: &[&str] = &[include_str!("../training.css")];

    fn open(source: Source, lang: Lang) -> Result<Self, String> {
        let preset = match &source {
            Source::Default => Some(0),
            Source::Preset(name) => {
                Some(pick("preset", name, &Experiment::PRESETS.map(|(name, _)| name), lang)?)
            }
            Source::Scenario(_) => None,
        };
        let bytes = match &source {
            Source::Scenario(bytes) => bytes,
            _ => Experiment::PRESETS[preset.unwrap_or(0)].1.as_bytes(),
        };
        read(bytes, lang).map(|experiment| Self::new(experiment, preset, lang))
    }

    fn translate_example(self, lang: Lang) {
        self.translate(lang);
    }

    fn scenario(self) -> Option<String> {
        serde_json::to_string(&self.experiment()).ok()
    }

    fn view(self, lang: Lang) -> AnyView {
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                {controls::transport(self, lang)}
                {controls::runs(self, lang)}
                {charts::view(self, lang)}
                {group::view(self, lang)}
                <div class="stack tight ruled">
                    <div data-part="details">{play::view(self, lang)}</div>
                    <div data-part="controls">{draft::view(self, lang)}</div>
                </div>
            </div>
        }
        .into_any()
    }
}

fn read(bytes: &[u8], lang: Lang) -> Result<Experiment, String> {
    let experiment: Experiment = parse_scenario(bytes, lang)?;
    experiment.check().map_err(|error| lang.pick(error.to_string(), error.korean()) + ".")?;
    Ok(experiment)
}
