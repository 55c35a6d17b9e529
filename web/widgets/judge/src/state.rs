//! The settings, and the order of each asking. The verdicts are worked out from those.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Source;

use crate::pairs::{Kind, Pair};
use crate::real::Bench;
use crate::scenario::{self, Scenario};
use crate::simulation::{Defences, Hearing, Judge, Verdict, dice};

pub const MOST_ASKED: usize = 1000;

#[derive(Clone, Copy)]
pub struct Trial {
    pub pairs: StoredValue<Vec<Pair>>,
    pub has_own_pairs: bool,
    pub pair: RwSignal<usize>,
    pub judge: RwSignal<Judge>,
    pub defences: RwSignal<Defences>,
    pub seed: RwSignal<u32>,
    pub lang: RwSignal<Language>,
    pub is_swapped: RwSignal<bool>,
    /// Whether the order was swapped, at each asking.
    pub askings: RwSignal<Vec<bool>>,
    verdicts: Memo<Vec<Verdict>>,
    pub bench: Bench,
}

impl Trial {
    pub fn open(source: Source, lang: Language) -> Result<Self, String> {
        let (scenario, mut pairs) = scenario::open(source, lang)?;
        let Scenario { pair, chances, lean, log, canonical, asked, seed, .. } = scenario;
        let is_swapped_at =
            |at: usize| scenario.swaps.iter().filter(|&&swap| swap <= at).count() % 2 == 1;
        // The menu groups them by kind.
        let chosen =
            pair.or(pairs.iter().position(|pair| pair.kind == Kind::Ambiguous)).unwrap_or(0);
        let order = Vec::from_iter(Kind::ALL.iter().flat_map(|&kind| {
            Vec::from_iter((0..pairs.len()).filter(|&at| pairs[at].kind == kind))
        }));
        pairs = order.iter().map(|&at| pairs[at].clone()).collect();
        let place = |given: usize| order.iter().position(|&at| at == given).unwrap_or(0);
        let (pairs, pair) = (StoredValue::new(pairs), RwSignal::new(place(chosen)));
        let readings =
            scenario.readings.iter().map(|&(at, chances)| (place(at), chances)).collect();
        let (judge, defences) =
            (RwSignal::new(Judge { chances, lean }), RwSignal::new(Defences { log, canonical }));
        let (seed, lang, askings) = (
            RwSignal::new(seed),
            RwSignal::new(lang),
            RwSignal::new(Vec::from_iter((0..asked).map(is_swapped_at))),
        );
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
            has_own_pairs: scenario.pairs.is_some(),
            is_swapped: RwSignal::new(is_swapped_at(asked)),
            askings,
            verdicts,
            bench: Bench::new(scenario.model, readings),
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
