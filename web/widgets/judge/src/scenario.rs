//! The settings, and the order of each asking. The verdicts are worked out from those.

use palimpsest_text::Language;
use palimpsest_ui::{Rows, Scenario, is_default};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::pairs::{self, Kind, Pair};
use crate::readings::Reading;
use crate::simulation::{Defences, Hearing, Judge, Verdict, dice};

pub const MOST_ASKED: usize = 1000;
const MOST_PAIRS: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Trial {
    /// Grouped by kind, as in the menu.
    pub pairs: Rows<Pair>,
    has_own_pairs: bool,
    pub pair: usize,
    pub judge: Judge,
    pub defences: Defences,
    pub seed: u32,
    /// Whether the newer fact arrives first.
    pub is_swapped: bool,
    /// Whether it did, at each asking.
    pub askings: Vec<bool>,
    /// Whose readings these are.
    pub model: String,
    pub readings: Vec<Reading>,
}

/// What the simulated judge has made of the pair on show.
#[derive(PartialEq)]
pub struct Outcome {
    /// With the older fact arriving first, and with the newer.
    pub by_order: [Vec<Verdict>; 2],
    pub is_swapped: bool,
    /// Whether the prompt now lists the newer fact first.
    pub is_newer_first: bool,
    /// That the newer fact is then picked.
    pub chance: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedTrial {
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<Vec<Pair>>,
    pair: Option<usize>,
    chances: [f64; Kind::ALL.len()],
    lean: f64,
    #[serde(skip_serializing_if = "is_default")]
    log: bool,
    #[serde(skip_serializing_if = "is_default")]
    canonical: bool,
    asked: usize,
    seed: u32,
    /// After how many askings the order was swapped, each time that it was.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    swaps: Vec<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    model: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Reading>,
}

impl Default for SavedTrial {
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

impl SavedTrial {
    fn check(&self, pairs: &[Pair], lang: Language) -> Result<(), String> {
        let are_chances = |all: &[f64]| all.iter().all(|it| (0.0..=1.0).contains(it));
        let is_sound = |(at, chances): &Reading| *at < pairs.len() && are_chances(chances);
        if pairs.len() > MOST_PAIRS
            || self.pair.unwrap_or(0) >= pairs.len()
            || !pairs.iter().all(Pair::is_contradiction)
        {
            return Err(t!(lang, fault.pairs, most = MOST_PAIRS));
        }
        if self.asked > MOST_ASKED || !are_chances(&self.chances) || !are_chances(&[self.lean]) {
            return Err(t!(lang, fault.ranges, most = MOST_ASKED));
        }
        if !self.readings.iter().all(is_sound) || self.swaps.len() > MOST_ASKED + 1 {
            return Err(t!(lang, fault.readings).into());
        }
        Ok(())
    }
}

impl Scenario for Trial {
    type Saved = SavedTrial;

    const PRESETS: &[(&str, &str)] = &[
        ("repeat", "{}"),
        ("logged", r#"{"log": true, "asked": 40}"#),
        ("defended", r#"{"log": true, "canonical": true, "asked": 40}"#),
    ];

    fn from_saved(saved: SavedTrial, lang: Language) -> Result<Self, String> {
        let pairs = saved.pairs.clone().unwrap_or_else(pairs::built_in);
        saved.check(&pairs, lang)?;
        let mut order = Vec::from_iter(0..pairs.len());
        order.sort_by_key(|&at| pairs[at].kind as usize);
        let place = |given| order.iter().position(|&at| at == given).expect("it was checked");
        let ambiguous = pairs.iter().position(|pair| pair.kind == Kind::Ambiguous);
        let is_swapped_at = |at| saved.swaps.iter().filter(|&&swap| swap <= at).count() % 2 == 1;
        Ok(Self {
            pairs: order.iter().map(|&at| pairs[at].clone()).collect(),
            has_own_pairs: saved.pairs.is_some(),
            pair: place(saved.pair.or(ambiguous).unwrap_or(0)),
            judge: Judge { chances: saved.chances, lean: saved.lean },
            defences: Defences { log: saved.log, canonical: saved.canonical },
            seed: saved.seed,
            is_swapped: is_swapped_at(saved.asked),
            askings: (0..saved.asked).map(is_swapped_at).collect(),
            readings: saved.readings.iter().map(|&(at, chances)| (place(at), chances)).collect(),
            model: saved.model,
        })
    }

    fn to_saved(&self, _lang: Language) -> SavedTrial {
        let orders = [&[false], &self.askings[..], &[self.is_swapped]].concat();
        let pairs = || self.pairs.iter().map(|pair| Pair::clone(pair)).collect();
        SavedTrial {
            pairs: self.has_own_pairs.then(pairs),
            pair: Some(self.pair),
            chances: self.judge.chances,
            lean: self.judge.lean,
            log: self.defences.log,
            canonical: self.defences.canonical,
            asked: self.askings.len(),
            seed: self.seed,
            swaps: (0..=self.askings.len()).filter(|&at| orders[at] != orders[at + 1]).collect(),
            model: self.model.clone(),
            readings: self.readings.clone(),
        }
    }
}

impl Trial {
    pub fn on_show(&self) -> &Pair {
        &self.pairs[self.pair]
    }

    pub fn ask(&mut self, times: usize) {
        self.askings.resize((self.askings.len() + times).min(MOST_ASKED), self.is_swapped);
    }

    /// An order that is new gets verdicts of its own at once, to compare with.
    pub fn swap(&mut self) {
        self.is_swapped = !self.is_swapped;
        if !self.askings.contains(&self.is_swapped) {
            self.ask(self.askings.len().min(100));
        }
    }

    pub fn start_over(&mut self) {
        self.askings.clear();
        self.seed = self.seed.wrapping_add(1);
    }

    /// Sets it for every pair of the kind on show.
    pub fn set_chance(&mut self, chance: f64) {
        self.judge.chances[self.on_show().kind as usize] = chance;
    }

    pub fn has_reading(&self, model: &str, pair: usize) -> bool {
        self.model == model && self.readings.iter().any(|(known, _)| *known == pair)
    }

    /// Another model's readings make way.
    pub fn add_reading(&mut self, model: &str, (pair, chances): Reading) {
        if self.model != model {
            (self.model, self.readings) = (model.into(), Vec::new());
        }
        // Six places survive being saved and read back.
        self.readings.push((pair, chances.map(|it| (it * 1e6).round() / 1e6)));
    }

    pub fn outcome(&self, lang: Language) -> Outcome {
        let mut hearing = Hearing::new(self.on_show(), self.judge, self.defences, lang);
        let mut roll = dice(self.seed, self.pair);
        let mut by_order = [Vec::new(), Vec::new()];
        for &is_swapped in &self.askings {
            by_order[usize::from(is_swapped)].push(hearing.ask(is_swapped, roll()));
        }
        let is_newer_first = hearing.lists_newer_first(self.is_swapped);
        let chance = hearing.chance(is_newer_first);
        Outcome { by_order, is_swapped: self.is_swapped, is_newer_first, chance }
    }
}

impl Outcome {
    /// Those that were given with the facts in the present order.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.by_order[usize::from(self.is_swapped)]
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::write_scenario;

    use super::*;

    fn read(json: &str) -> Result<Trial, String> {
        Trial::read(json.as_bytes(), English)
    }

    fn saved_again(trial: &Trial) -> SavedTrial {
        assert!(read(&write_scenario(trial, English)).as_ref() == Ok(trial));
        trial.to_saved(English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<Trial>();
    }

    #[test]
    fn faults_are_named() {
        let same = r#"{"pairs": [{"kind": "ambiguous", "older": "Noon.", "newer": "Noon."}]}"#;
        for (json, words) in [
            (r#"{"pairs": []}"#, "from 1 to 100 pairs"),
            (r#"{"pair": 36}"#, "must be one of them"),
            (same, "two different texts"),
            (r#"{"asked": 1001}"#, "“asked” up to 1000."),
            (r#"{"lean": -1}"#, "run from 0 to 1"),
            (r#"{"chances": [0, 0, 0, 2]}"#, "run from 0 to 1"),
            (r#"{"readings": [[36, [0.5, 0.5]]]}"#, "a pair’s position and two chances"),
        ] {
            assert!(read(json).err().unwrap().contains(words), "{json}");
        }
    }

    #[test]
    fn only_the_first_swap_asks_and_every_swap_is_saved() {
        let mut trial = read(r#"{"asked": 5}"#).unwrap();
        trial.swap();
        trial.swap();
        trial.ask(1);
        trial.swap();
        assert_eq!(trial.outcome(English).by_order.map(|verdicts| verdicts.len()), [6, 5]);
        assert_eq!(saved_again(&trial).swaps, [5, 10, 11]);
    }

    #[test]
    fn asking_stops_at_the_limit_and_can_start_over() {
        let mut trial = read(r#"{"asked": 950}"#).unwrap();
        trial.ask(100);
        assert_eq!(trial.askings.len(), MOST_ASKED);
        trial.start_over();
        assert_eq!((trial.askings.len(), trial.seed), (0, 2));
    }

    #[test]
    fn positions_follow_their_pairs_into_the_order_of_the_menu() {
        let trial = read(
            r#"{"pairs": [{"kind": "rule-conflict", "older": "a", "newer": "b"},
                          {"kind": "clear-update", "older": "c", "newer": "d"}],
                "pair": 0, "model": "m", "readings": [[1, [0.2, 0.9]]]}"#,
        )
        .unwrap();
        assert_eq!(trial.on_show().older.get(English), "a");
        let saved = saved_again(&trial);
        assert_eq!((saved.pair, saved.readings), (Some(1), vec![(0, [0.2, 0.9])]));
    }

    #[test]
    fn readings_are_of_one_model() {
        let mut trial = read("{}").unwrap();
        trial.add_reading("small", (3, [0.1, 0.2]));
        assert!(trial.has_reading("small", 3) && !trial.has_reading("large", 3));
        trial.add_reading("large", (4, [1.0 / 3.0, 0.5]));
        assert_eq!(saved_again(&trial).readings, [(4, [0.333_333, 0.5])]);
    }
}
