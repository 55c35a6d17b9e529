//! The language model's run, in words and numbers. `web/widgets/training/src/late.rs` calls it.

mod recording;

use palimpsest_text::Language;
use palimpsest_words::t;
use recording::{RECORDING, SCORES, Sample, Step};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Report {
    /// A lead, and the point to stress after it.
    outcome: [String; 2],
    detail: String,
    source: String,
    trend: String,
    /// That the scores flatter it, in full and in brief.
    caveat: &'static str,
    warning: &'static str,
    /// Of the reward, and of the silent groups.
    spreads: [String; 2],
    questions: u32,
    /// Right answers: untrained, supervised, and after GRPO.
    totals: [u32; 3],
    scores: Vec<Row>,
    steps: Vec<Batch>,
}

#[derive(Serialize)]
struct Row {
    cells: [String; 5],
}

/// A step, with the group that was kept from it.
#[derive(Serialize)]
struct Batch {
    reward: f64,
    groups: u32,
    silent: u32,
    question: &'static str,
    gold: &'static str,
    read: String,
    samples: &'static [Sample],
}

#[wasm_bindgen]
pub fn report(lang: &str) -> Result<JsValue, serde_wasm_bindgen::Error> {
    let (lang, model) = (Language::from_tag(lang), &RECORDING.model);
    let [rewards, silences] = recording::curves(&RECORDING.steps);
    let batch = |Step { reward, groups, silent, group }: &'static Step| Batch {
        reward: *reward,
        groups: *groups,
        silent: *silent,
        question: &group.question,
        gold: &group.gold,
        read: t!(lang, recorded.read, text = group.read),
        samples: &group.samples,
    };
    serde_wasm_bindgen::to_value(&Report {
        outcome: recording::outcome(&SCORES, lang),
        detail: t!(lang, recorded.detail, model),
        warning: t!(lang, recorded.warning),
        source: t!(lang, recorded.source, model = model.rsplit('/').next().unwrap_or(model)),
        trend: recording::trend(&rewards, lang),
        caveat: t!(lang, recorded.flattered),
        spreads: [
            recording::spread(&rewards, |reward| format!("{reward:.2}"), lang),
            recording::spread(&silences, |share| format!("{:.0}%", share * 100.0), lang),
        ],
        questions: SCORES.iter().map(|score| score.questions).sum(),
        totals: [0, 1, 2].map(|at| SCORES.iter().map(|score| score.counts()[at]).sum()),
        scores: SCORES.iter().map(|score| Row { cells: score.row(lang) }).collect(),
        steps: RECORDING.steps.iter().map(batch).collect(),
    })
}
