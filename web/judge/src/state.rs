//! The settings, and the order of each asking. The verdicts are worked out from those.

use leptos::prelude::*;
use palimpsest_ui::{Lang, Source, parse_scenario, pick, tr};
use serde::Deserialize;

use crate::pairs::{self, Kind, Pair};
use crate::real::Bench;
use crate::simulation::{Defences, Hearing, Judge, Verdict, dice};

pub const MOST_ASKED: usize = 1000;
const MOST_PAIRS: usize = 100;
const PRESETS: [(&str, &str); 3] = [
    ("repeat", "{}"),
    ("logged", r#"{"log": true, "asked": 40}"#),
    ("defended", r#"{"log": true, "canonical": true, "asked": 40}"#),
];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scenario {
    pairs: Option<Vec<Pair>>,
    pair: Option<usize>,
    chances: [f64; Kind::ALL.len()],
    lean: f64,
    log: bool,
    canonical: bool,
    asked: usize,
    seed: u32,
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
        }
    }
}

#[derive(Clone, Copy)]
pub struct Trial {
    pub pairs: StoredValue<Vec<Pair>>,
    pub pair: RwSignal<usize>,
    pub judge: RwSignal<Judge>,
    pub defences: RwSignal<Defences>,
    pub seed: RwSignal<u32>,
    pub lang: RwSignal<Lang>,
    pub is_swapped: RwSignal<bool>,
    /// Whether the order was swapped, at each asking.
    pub askings: RwSignal<Vec<bool>>,
    verdicts: Memo<Vec<Verdict>>,
    pub bench: Bench,
}

impl Trial {
    pub fn open(source: Source, lang: Lang) -> Result<Self, String> {
        let Scenario { pairs, pair, chances, lean, log, canonical, asked, seed } = match source {
            Source::Default => Scenario::default(),
            Source::Preset(name) => parse_scenario(
                PRESETS[pick("preset", &name, &PRESETS.map(|(name, _)| name), lang)?].1.as_bytes(),
                lang,
            )?,
            Source::Scenario(bytes) => parse_scenario(&bytes, lang)?,
        };
        let mut pairs = pairs.unwrap_or_else(pairs::built_in);
        let is_contradiction = |pair: &Pair| {
            [Lang::En, Lang::Ko].iter().all(|&lang| {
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
        // The menu groups them by kind.
        let chosen =
            pair.or(pairs.iter().position(|pair| pair.kind == Kind::Ambiguous)).unwrap_or(0);
        let order = Vec::from_iter(Kind::ALL.iter().flat_map(|&kind| {
            Vec::from_iter((0..pairs.len()).filter(|&at| pairs[at].kind == kind))
        }));
        pairs = order.iter().map(|&at| pairs[at].clone()).collect();
        let (pairs, pair) = (
            StoredValue::new(pairs),
            RwSignal::new(order.iter().position(|&at| at == chosen).unwrap_or(0)),
        );
        let (judge, defences) =
            (RwSignal::new(Judge { chances, lean }), RwSignal::new(Defences { log, canonical }));
        let (seed, lang, askings) =
            (RwSignal::new(seed), RwSignal::new(lang), RwSignal::new(vec![false; asked]));
        let verdicts = Memo::new(move |_| {
            let mut hearing = Hearing::new(
                &pairs.read_value()[pair.get()],
                judge.get(),
                defences.get(),
                lang.get(),
            );
            let mut roll = dice(seed.get(), pair.get());
            askings.read().iter().map(|&is_swapped| hearing.ask(is_swapped, roll())).collect()
        });
        Ok(Self {
            pairs,
            pair,
            judge,
            defences,
            seed,
            lang,
            is_swapped: RwSignal::new(false),
            askings,
            verdicts,
            bench: Bench::new(),
        })
    }

    pub fn pair(self) -> Pair {
        self.pairs.read_value()[self.pair.get()].clone()
    }

    /// Whether the prompt lists the newer fact first, and the chance that it is then picked.
    pub fn prompt(self, is_swapped: bool) -> (bool, f64) {
        let hearing =
            Hearing::new(&self.pair(), self.judge.get(), self.defences.get(), self.lang.get());
        let is_newer_first = hearing.lists_newer_first(is_swapped);
        (is_newer_first, hearing.chance(is_newer_first))
    }

    /// The verdicts that were given with the facts in one order.
    pub fn verdicts(self, is_swapped: bool) -> Vec<Verdict> {
        let verdicts = self.verdicts.get();
        verdicts
            .into_iter()
            .zip(self.askings.get())
            .filter(|(_, order)| *order == is_swapped)
            .map(|(verdict, _)| verdict)
            .collect()
    }

    pub fn ask(self, times: usize) {
        let is_swapped = self.is_swapped.get_untracked();
        self.askings
            .update(|askings| askings.resize((askings.len() + times).min(MOST_ASKED), is_swapped));
    }
}
