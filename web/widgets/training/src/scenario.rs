//! An experiment, how far it is to run, and where the reader is looking.
//!
//! It holds nothing that was learnt: a seed gives the same run again. So it stands still while the
//! runs train, and a step of undo costs only their settings.

use palimpsest_agent::DifficultyError;
use palimpsest_grpo::train::{Experiment, Settings, SettingsError};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, is_default, parse_scenario, preset_position};
use palimpsest_words::ko;
use serde::{Deserialize, Serialize};

use crate::legend::letter;

pub const TO_THE_END: usize = usize::MAX;

#[derive(Clone, PartialEq)]
pub struct Run {
    /// Its letter, colour and dashes, from 0. They stay when another run is removed.
    pub name: usize,
    pub settings: Settings,
    /// The step at which it pauses.
    pub until: usize,
}

#[derive(Clone, PartialEq)]
pub struct TrainingScenario {
    /// They have passed [`Experiment::check`].
    pub runs: Vec<Run>,
    /// Which preset the runs are, until the reader changes them.
    pub preset: Option<usize>,
    /// Of the episodes. `None` leaves it to the reader's.
    pub lang: Option<Language>,
    /// Whether a run that has stopped goes on to its harder episodes.
    pub go_on: bool,
    /// The run that the sentence, the group and the episode are about.
    pub chosen: usize,
    /// The step on show, from 1. `None` follows the latest.
    pub inside: Option<usize>,
    /// Whether the language model's run is on show, in place of these.
    pub is_recorded: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct File {
    /// `silence`, `hacking` or `gates`: the runs, unless `runs` is given.
    #[serde(skip_serializing_if = "is_default")]
    preset: Option<String>,
    /// From 1 to 6 runs of one task.
    #[serde(skip_serializing_if = "is_default")]
    runs: Vec<Settings>,
    /// A letter from A to F for each run, such as `AC`. By default they go in order.
    #[serde(skip_serializing_if = "is_default")]
    letters: String,
    /// The language of the episodes. By default it is the reader's.
    lang: Option<Language>,
    /// The step at which all runs pause. By default they train to the end.
    #[serde(skip_serializing_if = "is_default")]
    step: Option<usize>,
    /// The step at which each run pauses, if they differ.
    #[serde(skip_serializing_if = "is_default")]
    reached: Vec<usize>,
    /// Whether a run that has stopped goes on to its `harder` episodes without asking.
    #[serde(skip_serializing_if = "is_default")]
    go_on: bool,
    /// The run that the sentence is about, counted from 0.
    #[serde(skip_serializing_if = "is_default")]
    run: usize,
    /// The step whose details are shown, counted from 1. By default it is the latest.
    #[serde(skip_serializing_if = "is_default")]
    inside: Option<usize>,
    /// Shows the language model's recorded run instead.
    #[serde(skip_serializing_if = "is_default")]
    recorded: bool,
}

/// Each run takes its letter if that is free, and otherwise the first that is.
fn names(letters: &str, count: usize) -> Vec<usize> {
    let (mut names, mut wanted) = (Vec::new(), letters.chars());
    while names.len() < count {
        let (wanted, mut free) =
            (wanted.next(), (0..Experiment::MOST_RUNS).filter(|it| !names.contains(it)));
        let name = free.clone().find(|&it| Some(letter(it)) == wanted).or_else(|| free.next());
        names.push(name.expect("there is a letter for each run"));
    }
    names
}

impl Scenario for TrainingScenario {
    type Saved = File;

    const PRESETS: &[(&str, &str)] = &Experiment::PRESETS;

    const OUTDATES: &[(&str, &[&str])] = &[
        ("runs", &["preset", "letters", "reached", "recorded"]),
        ("step", &["reached"]),
        ("recorded", &["inside"]),
    ];

    fn from_saved(file: File, lang: Language) -> Result<Self, String> {
        let preset = file.preset.map(|name| preset_position::<Self>(&name, lang)).transpose()?;
        let preset = preset.filter(|_| file.runs.is_empty());
        let runs = match preset {
            Some(at) => parse_scenario::<File>(Self::PRESETS[at].1.as_bytes(), lang)?.runs,
            None => file.runs,
        };
        let experiment = Experiment { runs, lang: file.lang, step: file.step, go_on: file.go_on };
        experiment.check().map_err(|error| fault(&error, lang) + ".")?;
        let names = names(&file.letters, experiment.runs.len());
        let run = |(at, settings): (usize, _)| {
            let until = file.reached.get(at).copied().or(file.step).unwrap_or(TO_THE_END);
            Run { name: names[at], settings, until }
        };
        let runs = Vec::from_iter(experiment.runs.into_iter().enumerate().map(run));
        let chosen = file.run.min(runs.len() - 1);
        Ok(Self {
            runs,
            preset,
            lang: file.lang,
            go_on: file.go_on,
            chosen,
            inside: file.inside,
            is_recorded: file.recorded,
        })
    }

    fn to_saved(&self, lang: Language) -> File {
        let (runs, until): (Vec<_>, Vec<_>) =
            self.runs.iter().map(|run| (run.settings.clone(), run.until)).unzip();
        let is_even = until.iter().all(|&step| step == until[0]);
        let is_in_order = self.runs.iter().enumerate().all(|(at, run)| run.name == at);
        File {
            letters: if is_in_order { String::new() } else { self.letters() },
            preset: self.preset.map(|at| Self::PRESETS[at].0.into()),
            runs: if self.preset.is_some() { Vec::new() } else { runs },
            lang: self.lang.or(Some(lang)),
            step: Some(until[0]).filter(|&step| is_even && step != TO_THE_END),
            reached: if is_even { Vec::new() } else { until },
            go_on: self.go_on,
            run: self.chosen,
            inside: self.inside,
            recorded: self.is_recorded,
        }
    }

    fn incidental(&self) -> Option<&'static str> {
        self.lang.is_none().then_some("lang")
    }

    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        Self::from_saved(File { preset: Some(Self::PRESETS[at].0.into()), ..File::default() }, lang)
    }
}

impl TrainingScenario {
    /// Settings to offer for a run of the reader's own.
    pub fn next_run(&self) -> Settings {
        let first = &self.runs[0].settings;
        let is_new = |&seed: &u32| self.runs.iter().all(|run| run.settings.seed != seed);
        let seed = (first.seed % 100..).map(|seed| seed % 100 + 1).find(is_new);
        Settings { seed: seed.expect("there are more seeds than runs"), ..first.clone() }
    }

    pub fn can_add(&self, settings: &Settings) -> bool {
        self.runs.len() < Experiment::MOST_RUNS
            && settings.task == self.runs[0].settings.task
            && settings.check().is_ok()
    }

    pub fn add(&mut self, settings: Settings) {
        if self.can_add(&settings) {
            (self.preset, self.chosen) = (None, self.runs.len());
            let name = names(&self.letters(), self.runs.len() + 1)[self.runs.len()];
            self.runs.push(Run { name, settings, until: TO_THE_END });
            self.run_to_the_end();
        }
    }

    /// Whether there are several runs, each with a seed of its own, and otherwise alike.
    pub fn compares_seeds(&self) -> bool {
        let first = &self.runs[0].settings;
        let is_alike = |run: &Run| Settings { seed: first.seed, ..run.settings.clone() } == *first;
        let has_own_seed = |run: &Run| {
            self.runs.iter().filter(|it| it.settings.seed == run.settings.seed).count() == 1
        };
        self.runs.len() > 1 && self.runs.iter().all(|run| is_alike(run) && has_own_seed(run))
    }

    /// Keeps the chosen run, and puts its next seeds in the place of the others.
    pub fn try_seeds(&mut self) {
        let kept = self.runs.swap_remove(self.chosen);
        let (settings, seed) = (kept.settings.clone(), kept.settings.seed);
        self.runs = vec![kept];
        for more in 1..Experiment::MOST_RUNS as u32 {
            self.add(Settings { seed: seed.wrapping_add(more), ..settings.clone() });
        }
        self.chosen = 0;
    }

    /// The runs that `later` no longer has.
    pub fn lost_in(&self, later: &Self) -> impl Iterator<Item = &Run> {
        let is_kept = |run: &Run| {
            later.runs.iter().any(|it| it.name == run.name && it.settings == run.settings)
        };
        self.runs.iter().filter(move |run| !is_kept(run))
    }

    fn letters(&self) -> String {
        self.runs.iter().map(|run| letter(run.name)).collect()
    }

    pub fn remove(&mut self, at: usize) {
        if at < self.runs.len() && self.runs.len() > 1 {
            self.runs.remove(at);
            self.preset = None;
            self.chosen = (self.chosen - usize::from(at < self.chosen)).min(self.runs.len() - 1);
        }
    }

    /// One step for each run.
    pub fn pause_at(&mut self, steps: impl IntoIterator<Item = usize>) {
        self.runs.iter_mut().zip(steps).for_each(|(run, step)| run.until = step);
    }

    pub fn run_to_the_end(&mut self) {
        self.pause_at(std::iter::repeat(TO_THE_END));
        self.inside = None;
    }

    /// Back to before the first step.
    pub fn rewind(&mut self) {
        self.pause_at(std::iter::repeat(0));
        (self.go_on, self.chosen, self.inside) = (false, 0, None);
    }
}

pub fn fault(error: &SettingsError, lang: Language) -> String {
    use DifficultyError::{OutOfRange, TooFewConversations};
    match error {
        _ if lang == Language::English => error.to_string(),
        SettingsError::OutOfRange { setting, least, most } => {
            ko!(fault.out_of_range, setting, least, most)
        }
        SettingsError::Difficulty(field, OutOfRange { setting, least, most, given }) => {
            ko!(fault.difficulty, field, setting, least, most, given)
        }
        SettingsError::Difficulty(field, TooFewConversations { needed, given }) => {
            ko!(fault.too_few_conversations, field, needed, given)
        }
        SettingsError::Runs => ko!(fault.runs, most = Experiment::MOST_RUNS),
    }
}

#[cfg(test)]
pub fn opened(json: &str) -> TrainingScenario {
    TrainingScenario::read(json.as_bytes(), Language::English).unwrap()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::write_scenario;

    use super::*;

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<TrainingScenario>();
    }

    #[test]
    fn a_preset_is_saved_by_name_with_its_cursors() {
        for json in [
            r#"{"preset":"silence","lang":"ko"}"#,
            r#"{"preset":"gates","lang":"en","step":0,"go_on":true}"#,
            r#"{"preset":"hacking","lang":"en","reached":[20,20,10],"run":1,"inside":5}"#,
        ] {
            assert_eq!(write_scenario(&opened(json), English), json);
        }
    }

    #[test]
    fn the_manuals_experiment_opens() {
        let (_, rest) =
            include_str!("../../../../docs/training.md").split_once("```json training").unwrap();
        assert_eq!(opened(rest.split_once("```").unwrap().0).runs.len(), 2);
    }

    #[test]
    fn a_bad_setting_is_named_in_each_language() {
        let fault = |json: &str, lang| TrainingScenario::read(json.as_bytes(), lang).err().unwrap();
        let (alpha, facts) =
            (r#"{"runs": [{"alpha": 2}]}"#, r#"{"runs": [{"harder": {"facts": 9}}]}"#);
        assert_eq!(fault(alpha, English), "alpha must be from 0 to 1.");
        assert_eq!(fault(alpha, Korean), "alpha 값은 0부터 1까지여야 합니다.");
        assert_eq!(
            fault(facts, Korean),
            "harder: facts 값은 1부터 7까지여야 합니다. 지금은 9입니다."
        );
        assert!(fault("{}", English).starts_with("runs must hold from 1 to 6"));
    }

    #[test]
    fn each_field_can_be_updated_and_the_rest_is_kept() {
        let own = r#"{"runs": [{"seed": 4}, {}], "letters": "DB", "reached": [3, 2], "run": 1, "inside": 2}"#;
        let starts =
            [r#"{"preset": "silence"}"#, r#"{"preset": "hacking"}"#, r#"{"preset": "gates"}"#, own];
        for start in starts.map(opened) {
            let after = |fields| palimpsest_ui::updated(&start, fields, English).unwrap();
            assert!(after(r#"{"step": 7}"#).runs.iter().all(|run| run.until == 7));
            assert_eq!(after(r#"{"reached": [9]}"#).runs[0].until, 9);
            assert_eq!(after(r#"{"letters": "F"}"#).runs[0].name, 5);
            assert_eq!(after(r#"{"run": 9}"#).chosen, start.runs.len() - 1);
            assert_eq!(after(r#"{"inside": 5}"#).inside, Some(5));
            assert_eq!(after(r#"{"lang": "ko"}"#).lang, Some(Korean));
            assert_eq!(after(r#"{"step": 7}"#).lang, None);
            assert!(after(r#"{"go_on": true}"#).go_on);
            let recorded = after(r#"{"recorded": true}"#);
            assert!(recorded.is_recorded && recorded.runs == start.runs);
            let one = after(r#"{"runs": [{"seed": 9}]}"#);
            assert_eq!(
                (one.preset, one.letters(), one.runs[0].settings.seed),
                (None, "A".into(), 9)
            );
            let gates = after(r#"{"preset": "gates", "step": 3}"#);
            assert_eq!((gates.preset, gates.runs[1].until), (Some(2), 3));
        }
        assert_eq!(opened(r#"{"preset": "gates", "runs": [{}]}"#).runs.len(), 1);
    }

    #[test]
    fn runs_keep_their_letters_and_a_new_one_takes_the_first_that_is_free() {
        let mut scenario = opened(r#"{"preset": "hacking"}"#);
        scenario.remove(0);
        assert_eq!(opened(&write_scenario(&scenario, English)).letters(), "BC");
        scenario.add(scenario.next_run());
        assert_eq!(scenario.letters(), "BCA");
        assert_eq!(opened(r#"{"preset": "hacking", "letters": "CC?"}"#).letters(), "CAB");
    }

    #[test]
    fn each_run_on_offer_has_a_new_seed() {
        let mut scenario = opened(r#"{"runs": [{"seed": 99}]}"#);
        (0..3).for_each(|_| scenario.add(scenario.next_run()));
        assert_eq!(
            Vec::from_iter(scenario.runs.iter().map(|it| it.settings.seed)),
            [99, 100, 1, 2]
        );
    }

    #[test]
    fn the_chosen_run_stays_chosen_when_another_goes_and_the_last_cannot_go() {
        let mut scenario = opened(r#"{"preset": "hacking", "run": 1}"#);
        scenario.remove(0);
        assert_eq!((scenario.runs[scenario.chosen].settings.lambda, scenario.preset), (1.0, None));
        scenario.remove(0);
        scenario.remove(0);
        assert_eq!((scenario.runs.len(), scenario.chosen), (1, 0));
    }

    #[test]
    fn an_added_run_is_chosen_and_sets_all_going_while_there_is_room() {
        let mut scenario = opened(r#"{"preset": "gates", "step": 3}"#);
        scenario.add(Settings::default());
        assert_eq!(scenario.runs.len(), 2, "it is of another task");
        (0..9).for_each(|_| scenario.add(scenario.next_run()));
        assert_eq!((scenario.runs.len(), scenario.chosen), (Experiment::MOST_RUNS, 5));
        assert!(scenario.runs.iter().all(|run| run.until == TO_THE_END));
        assert!(opened(&write_scenario(&scenario, English)).runs == scenario.runs);
    }
}
