//! The documented JSON.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Json, Source, parse_scenario, pick, tr};
use serde::Deserialize;

use crate::pairs::{self, Kind, Pair};
use crate::real::Reading;
use crate::state::{MOST_ASKED, Trial};

const MOST_PAIRS: usize = 100;
const PRESETS: [(&str, &str); 3] = [
    ("repeat", "{}"),
    ("logged", r#"{"log": true, "asked": 40}"#),
    ("defended", r#"{"log": true, "canonical": true, "asked": 40}"#),
];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub pairs: Option<Vec<Pair>>,
    pub pair: Option<usize>,
    pub chances: [f64; Kind::ALL.len()],
    pub lean: f64,
    pub log: bool,
    pub canonical: bool,
    pub asked: usize,
    pub seed: u32,
    /// After how many askings the order was swapped, each time that it was.
    pub swaps: Vec<usize>,
    pub model: String,
    pub readings: Vec<Reading>,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            pairs: None,
            pair: None,
            chances: [0.8, 0.7, 0.4, 0.5],
            lean: 0.2,
            log: false,
            canonical: false,
            asked: 100,
            seed: 1,
            swaps: Vec::new(),
            model: String::new(),
            readings: Vec::new(),
        }
    }
}

/// A scenario that has passed its checks, and its pairs or else those built in.
pub fn open(source: Source, lang: Language) -> Result<(Scenario, Vec<Pair>), String> {
    let scenario: Scenario = match source {
        Source::Default => Scenario::default(),
        Source::Preset(name) => parse_scenario(
            PRESETS[pick("preset", &name, &PRESETS.map(|(name, _)| name), lang)?].1.as_bytes(),
            lang,
        )?,
        Source::Scenario(bytes) => parse_scenario(&bytes, lang)?,
    };
    let Scenario { pair, chances, lean, asked, .. } = scenario;
    let pairs = scenario.pairs.clone().unwrap_or_else(pairs::built_in);
    let is_contradiction = |pair: &Pair| {
        [Language::English, Language::Korean].iter().all(|&lang| {
            ![pair.older.get(lang), ""].contains(&&**pair.newer.get(lang))
                && !pair.older.get(lang).is_empty()
        })
    };
    if pairs.len() > MOST_PAIRS
        || pair.unwrap_or(0) >= pairs.len()
        || !pairs.iter().all(is_contradiction)
    {
        return Err(tr!(
            lang,
            "“pairs” needs from 1 to {MOST_PAIRS} pairs of two different texts, and “pair” must be one of them, counting from 0.",
            "“pairs”에는 서로 다른 두 문장의 쌍이 1개에서 {MOST_PAIRS}개까지 있어야 하고, “pair”는 0부터 센 그중 하나여야 합니다."
        ));
    }
    if asked > MOST_ASKED
        || !chances.iter().chain([&lean]).all(|chance| (0.0..=1.0).contains(chance))
    {
        return Err(tr!(
            lang,
            "“chances” and “lean” run from 0 to 1, and “asked” up to {MOST_ASKED}.",
            "“chances”와 “lean”은 0에서 1까지, “asked”는 {MOST_ASKED}까지입니다."
        ));
    }
    let is_sound = |(at, chances): &Reading| {
        *at < pairs.len() && chances.iter().all(|it| (0.0..=1.0).contains(it))
    };
    if !scenario.readings.iter().all(is_sound) || scenario.swaps.len() > MOST_ASKED + 1 {
        return Err(tr!(
            lang,
            "Each of “readings” needs a pair’s position and two chances, and “swaps” cannot outnumber the askings.",
            "“readings”의 항목마다 쌍의 위치와 확률 두 개가 있어야 하고, “swaps”는 물은 횟수보다 많을 수 없습니다."
        ));
    }
    Ok((scenario, pairs))
}

pub fn save(trial: Trial) -> Json {
    let pair = |pair: &Pair| {
        let kinds = ["clear-update", "ambiguous", "evenly-matched", "rule-conflict"];
        Json::new()
            .with("kind", &kinds[pair.kind as usize])
            .with("topic", &pair.topic)
            .with("older", &pair.older)
            .with("newer", &pair.newer)
    };
    let pairs = || Vec::from_iter(trial.pairs.read_value().iter().map(pair));
    let (judge, defences, askings) = (trial.judge.get(), trial.defences.get(), trial.askings.get());
    let orders = [&[false], &askings[..], &[trial.is_swapped.get()]].concat();
    let swaps = Vec::from_iter((0..=askings.len()).filter(|&at| orders[at] != orders[at + 1]));
    let json = Json::new()
        .with("pairs", &trial.has_own_pairs.then(pairs))
        .with("pair", &trial.pair.get())
        .with("chances", &judge.chances.to_vec())
        .with("lean", &judge.lean)
        .flag("log", defences.log)
        .flag("canonical", defences.canonical)
        .with("asked", &askings.len())
        .with_if(!swaps.is_empty(), "swaps", &swaps)
        .with("seed", &trial.seed.get());
    trial.bench.save(json)
}
