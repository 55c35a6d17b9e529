//! The settings, and the order of each asking. The verdicts are worked out from those.

use palimpsest_text::Language;
use palimpsest_ui::{Localized, Rows, Scenario, is_default, parse_scenario, preset_position};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::pairs::{self, Kind, Pair};
use crate::readings::Reading;
use crate::simulation::{Defences, Hearing, Judge, Verdict, dice};

pub const MOST_ASKED: usize = 1000;
const MOST_PAIRS: usize = 100;
/// How many verdicts an order is given at once.
pub const BATCH: usize = 100;

#[derive(Clone, PartialEq)]
pub struct Trial {
    pub pairs: Rows<Pair>,
    pub has_own_pairs: bool,
    reported_by: Localized,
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SavedTrial {
    /// A built-in example to start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// Up to 100 pairs of facts, in place of the 36 built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<Vec<Pair>>,
    /// Who measured the pairs' `picks_first`, and on what. It is shown as "Reported by …".
    #[serde(skip_serializing_if = "is_default")]
    reported_by: Localized,
    /// The position of the pair on show, from 0.
    pair: Option<usize>,
    /// For each kind of pair, how often the simulated judge picks the newer fact when it is listed second.
    chances: [f64; Kind::ALL.len()],
    /// From -1 to 1: added to that when the newer fact is listed first.
    lean: f64,
    /// Whether verdicts are logged, and looked up before the judge is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<bool>,
    /// Whether the facts are listed in one order, however they arrive.
    #[serde(skip_serializing_if = "Option::is_none")]
    canonical: Option<bool>,
    /// How many verdicts have been given, up to 1,000. By default 100.
    asked: Option<usize>,
    /// The random seed.
    seed: u32,
    /// After how many verdicts the order was swapped, each time that it was.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    swaps: Vec<usize>,
    /// The name of the model that a reader ran in the widget.
    #[serde(skip_serializing_if = "String::is_empty")]
    model: String,
    /// What it gave: a pair's position, and the chance of the first fact in each order. For your own measurements, use `picks_first`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<Reading>,
}

impl Default for SavedTrial {
    fn default() -> Self {
        Self {
            preset: None,
            pairs: None,
            reported_by: Localized::default(),
            pair: None,
            chances: [0.8, 0.7, 0.4, 0.5],
            lean: 0.2,
            log: None,
            canonical: None,
            asked: None,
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
        if self.asked > Some(MOST_ASKED) || !are_chances(&self.chances) || self.lean.abs() > 1.0 {
            return Err(t!(lang, fault.ranges, most = MOST_ASKED));
        }
        if pairs.iter().any(|pair| pair.picks_first.is_some()) {
            let is_read = |pair: &Pair| pair.reported().is_some_and(|it| are_chances(&it));
            if let Some(at) = pairs.iter().position(|pair| !is_read(pair)) {
                return Err(t!(lang, fault.picks_first, at));
            }
            if Language::ALL.iter().any(|&lang| self.reported_by.get(lang).trim().is_empty()) {
                return Err(t!(lang, fault.reported_by).into());
            }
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

    const OUTDATES: &[(&str, &[&str])] = &[("pairs", &["pair", "model", "readings"])];

    fn from_saved(saved: SavedTrial, lang: Language) -> Result<Self, String> {
        let base: SavedTrial = match &saved.preset {
            Some(name) => {
                let (_, json) = Self::PRESETS[preset_position::<Self>(name, lang)?];
                parse_scenario(json.as_bytes(), lang)?
            }
            None => SavedTrial::default(),
        };
        let pairs = saved.pairs.clone().unwrap_or_else(pairs::built_in);
        saved.check(&pairs, lang)?;
        let asked = saved.asked.or(base.asked).unwrap_or(BATCH);
        let [log, canonical] = [saved.log.or(base.log), saved.canonical.or(base.canonical)]
            .map(Option::unwrap_or_default);
        let ambiguous = pairs.iter().position(|pair| pair.kind == Kind::Ambiguous);
        let is_swapped_at = |at| saved.swaps.iter().filter(|&&swap| swap <= at).count() % 2 == 1;
        Ok(Self {
            pairs: pairs.into_iter().collect(),
            has_own_pairs: saved.pairs.is_some(),
            reported_by: saved.reported_by,
            pair: saved.pair.or(ambiguous).unwrap_or(0),
            judge: Judge { chances: saved.chances, lean: saved.lean },
            defences: Defences { log, canonical },
            seed: saved.seed,
            is_swapped: is_swapped_at(asked),
            askings: (0..asked).map(is_swapped_at).collect(),
            readings: saved.readings,
            model: saved.model,
        })
    }

    fn to_saved(&self, _lang: Language) -> SavedTrial {
        let orders = [&[false], &self.askings[..], &[self.is_swapped]].concat();
        let pairs = || self.pairs.iter().map(|pair| Pair::clone(pair)).collect();
        SavedTrial {
            preset: None,
            pairs: self.has_own_pairs.then(pairs),
            reported_by: self.reported_by.clone(),
            pair: Some(self.pair),
            chances: self.judge.chances,
            lean: self.judge.lean,
            log: self.defences.log.then_some(true),
            canonical: self.defences.canonical.then_some(true),
            asked: Some(self.askings.len()),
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

    /// Whose readings stand in for the simulated judge, if anybody's do.
    pub fn reporter(&self, lang: Language) -> Option<&str> {
        self.on_show().picks_first.map(|_| self.reported_by.get(lang).trim())
    }

    pub fn reported(&self) -> Vec<Reading> {
        self.pairs.iter().enumerate().filter_map(|(at, it)| Some((at, it.reported()?))).collect()
    }

    pub fn can_ask(&self) -> bool {
        self.askings.len() < MOST_ASKED
    }

    pub fn ask(&mut self, times: usize) {
        self.askings.resize((self.askings.len() + times).min(MOST_ASKED), self.is_swapped);
    }

    /// An order that is new gets verdicts of its own at once, to compare with. At the limit, the
    /// latest of the other order make room for them.
    pub fn swap(&mut self) {
        self.is_swapped = !self.is_swapped;
        if !self.askings.contains(&self.is_swapped) {
            let times = self.askings.len().min(BATCH);
            self.askings.truncate(MOST_ASKED - times);
            self.ask(times);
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
    use palimpsest_ui::{updated, write_scenario};

    use super::*;

    const READ: &str = r#"{"reported_by": "Lab", "pairs": [{"older": "a", "newer": "b",
        "picks_first": {"older_first": 0.9, "newer_first": 0.2}}]}"#;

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
            (r#"{"lean": -1.1}"#, "“lean” from -1 to 1"),
            (r#"{"chances": [0, 0, 0, 2]}"#, "run from 0 to 1"),
            (r#"{"readings": [[36, [0.5, 0.5]]]}"#, "a pair’s position and two chances"),
            (&READ.replace("Lab", " "), "need “reported_by”"),
            (&READ.replace("0.9", "90"), "Pair 0 needs “picks_first”"),
            (&READ.replace("}}]", r#"}}, {"older": "c", "newer": "d"}]"#), "Pair 1 needs"),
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
        trial.swap();
        assert_eq!(trial.outcome(English).by_order.map(|verdicts| verdicts.len()), [900, 100]);
        trial.start_over();
        assert_eq!((trial.askings.len(), trial.seed), (0, 2));
    }

    #[test]
    fn positions_are_the_authors_whatever_the_kinds() {
        let trial = read(
            r#"{"pairs": [{"kind": "rule-conflict", "older": "a", "newer": "b"},
                          {"kind": "clear-update", "older": "c", "newer": "d"}],
                "pair": 0, "model": "m", "readings": [[1, [0.2, 0.9]]]}"#,
        )
        .unwrap();
        assert_eq!(trial.on_show().older.get(English), "a");
        let saved = saved_again(&trial);
        assert_eq!((saved.pair, saved.readings), (Some(0), vec![(1, [0.2, 0.9])]));
    }

    #[test]
    fn other_fields_may_stand_beside_a_preset() {
        let trial = read(r#"{"preset": "defended", "log": false}"#).unwrap();
        assert!(trial.defences == Defences { log: false, canonical: true });
        assert_eq!(trial.askings.len(), 40);
    }

    #[test]
    fn an_update_changes_each_field_and_keeps_the_rest() {
        let json = |trial: &Trial| serde_json::to_value(trial.to_saved(English)).unwrap();
        let changes = serde_json::json!({
            "pair": 0, "chances": [0.1, 0.2, 0.3, 0.4], "lean": -0.5, "log": true, "canonical": true,
            "asked": 7, "seed": 9, "swaps": [3], "model": "m", "readings": [[0, [0.1, 0.2]]],
            "reported_by": "Us",
        });
        let presets = (0..Trial::PRESETS.len()).map(|at| Trial::preset(at, English).unwrap());
        for before in presets.chain(read(READ)) {
            for (field, value) in changes.as_object().unwrap() {
                let after = updated(&before, &format!(r#"{{"{field}": {value}}}"#), English);
                let mut expected = json(&before);
                expected[field] = value.clone();
                assert_eq!(json(&after.unwrap()), expected, "{field}");
            }
        }
    }

    #[test]
    fn other_pairs_drop_the_positions_in_the_old_ones() {
        let before = read(r#"{"pair": 30, "readings": [[30, [0, 1]]], "seed": 5}"#).unwrap();
        let after = updated(&before, READ, English).unwrap();
        assert_eq!((after.pair, after.readings.len(), after.seed), (0, 0, 5));
        assert_eq!(after.reporter(English), Some("Lab"));
        assert_eq!(updated(&after, r#"{"pairs": null}"#, English).unwrap().reporter(English), None);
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
