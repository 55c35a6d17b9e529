mod answers;
mod turns;
mod typed;

pub use answers::{
    Answers, REPORTED, SIZES, Shown, TRIALS, count_right, is_binary, simulated_silence,
};
use palimpsest_grpo::{Trajectory, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, parse_scenario, pick};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};
pub use turns::{ROLLOUTS, TURNS, Turn, Turns};
pub use typed::{parse_groups, parse_reward, reward_fault, write_groups};

const TURNS_PRESET: &str = include_str!("../../presets/turns.json");

/// What gets an advantage of its own.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Each answer of a group, as in GRPO.
    Answer,
    /// Each turn of each rollout, as in GRU-Mem.
    Turn,
}

/// The level that is not on show is saved only if it has been changed.
#[derive(Clone, PartialEq)]
pub struct AdvantageScenario {
    pub level: Level,
    pub answers: Answers,
    pub turns: Turns,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct File {
    /// The chance that a sampled answer is right, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    success: Option<f64>,
    /// Answers in a sampled group, from 2 to 16.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u32>,
    /// Picks the sampled groups.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    /// The advantage's formula: `trl`, `verl`, `mean` or `rloo`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = Variant::ALL.map(Variant::name))))]
    variant: Option<String>,
    /// Your own groups in place of sampled ones: up to 24, of 2 to 32 rewards each.
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<Vec<f64>>>,
    /// The text in the box for rewards, while it cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<String>,
    /// In the two-level view, the whole rollout's weight in a turn's advantage, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<f64>,
    /// From 2 to 8 rollouts, for the two-level view.
    #[serde(skip_serializing_if = "Option::is_none")]
    rollouts: Option<Vec<Rollout>>,
    /// Which view is on show. By default it is `turn` if there are `rollouts`.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    /// What is on show, counted from 0: a group and an answer, or a rollout and a turn.
    selected: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Rollout {
    /// What the whole rollout earned.
    reward: f64,
    /// The update gate's reward at each of 1 to 8 turns: 1 if it was right, else -1.
    updates: Vec<f64>,
}

impl File {
    fn level(&self) -> Level {
        self.level.unwrap_or(if self.rollouts.is_some() { Level::Turn } else { Level::Answer })
    }

    fn answers(&self, lang: Language) -> Result<Answers, String> {
        let (success, size) = (self.success.unwrap_or(REPORTED[0]), self.size.unwrap_or(8));
        if !(0.0..=1.0).contains(&success) || !SIZES.contains(&size) {
            return Err(t!(lang, fault.sampler, least = SIZES.start(), most = SIZES.end()));
        }
        // Read as if typed, so that a file has the same limits and the same messages.
        let typed = self.rewards.as_ref().map(|it| write_groups(it.iter().map(Vec::as_slice)));
        let own = typed.map(|text| parse_groups(&text, lang)).transpose()?;
        let variant = self.variant.as_deref().unwrap_or(Variant::default().name());
        let variant = pick("variant", variant, &Variant::ALL.map(Variant::name), lang)?;
        Ok(Answers {
            success,
            size,
            seed: self.seed.unwrap_or(1),
            variant: Variant::ALL[variant],
            own,
            faulty: self.typed.clone().filter(|text| parse_groups(text, lang).is_err()),
            selected: self.selected.filter(|_| self.level() == Level::Answer).unwrap_or_default(),
        })
    }

    fn turns(self, lang: Language) -> Result<Turns, String> {
        let selected = self.selected.filter(|_| self.level() == Level::Turn);
        let example: Self = parse_scenario(TURNS_PRESET.as_bytes(), lang)?;
        let rollouts = self.rollouts.or(example.rollouts).into_iter().flatten();
        let rollouts = rollouts.map(|Rollout { reward, updates }| Trajectory { reward, updates });
        Turns::new(self.alpha.unwrap_or(0.9), rollouts.collect(), selected, lang)
    }
}

impl Scenario for AdvantageScenario {
    type Saved = File;

    const PRESETS: &[(&str, &str)] = &[
        ("early", include_str!("../../presets/early.json")),
        ("late", include_str!("../../presets/late.json")),
        ("ties", include_str!("../../presets/ties.json")),
        ("turns", TURNS_PRESET),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[
        ("success", &["rewards", "typed", "rollouts", "level"]),
        ("size", &["rewards", "typed", "rollouts", "level"]),
        ("seed", &["rewards", "typed", "rollouts", "level"]),
        ("rewards", &["typed", "rollouts", "level", "selected"]),
        ("rollouts", &["level", "selected"]),
        ("level", &["selected"]),
    ];

    fn from_saved(file: File, lang: Language) -> Result<Self, String> {
        Ok(Self { level: file.level(), answers: file.answers(lang)?, turns: file.turns(lang)? })
    }

    fn to_saved(&self, lang: Language) -> File {
        let Self { level, answers, turns } = self;
        let usual = Self::from_saved(File::default(), lang).expect("the defaults are sound");
        let mut file = File::default();
        if *level == Level::Answer
            || *answers != (Answers { selected: answers.selected, ..usual.answers })
        {
            (file.success, file.size, file.seed) =
                (Some(answers.success), Some(answers.size), Some(answers.seed));
            file.variant = Some(answers.variant.name().into());
            file.typed.clone_from(&answers.faulty);
            file.rewards = (answers.own.as_ref())
                .map(|groups| groups.iter().map(|group| group.rewards().into()).collect());
        }
        if *level == Level::Turn
            || (turns.alpha, turns.rollouts()) != (usual.turns.alpha, usual.turns.rollouts())
        {
            let rollout = |Trajectory { reward, updates }| Rollout { reward, updates };
            file.alpha = Some(turns.alpha);
            file.rollouts = Some(turns.rollouts().iter().cloned().map(rollout).collect());
        }
        file.level = Some(*level).filter(|&level| level != file.level());
        file.selected =
            Some(if *level == Level::Answer { answers.shown().at } else { turns.shown().at });
        file
    }

    fn is_private(&self) -> bool {
        self.answers.faulty.is_some()
    }
}

#[cfg(test)]
pub fn opened(json: &str) -> AdvantageScenario {
    AdvantageScenario::read(json.as_bytes(), Language::English).unwrap()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::write_scenario;

    use super::*;

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<AdvantageScenario>();
    }

    #[test]
    fn the_level_on_show_is_saved_with_a_selection_that_exists() {
        let mut scenario = opened(r#"{"rewards": [[1, 0], [0.5, 0.5]], "selected": [9, 9]}"#);
        assert_eq!(
            write_scenario(&scenario, English),
            r#"{"success":0.66,"size":8,"seed":1,"variant":"trl","rewards":[[1.0,0.0],[0.5,0.5]],"selected":[1,1]}"#
        );
        scenario = AdvantageScenario { level: Level::Turn, ..opened("{}") };
        let saved = write_scenario(&scenario, English);
        assert!(saved.starts_with(r#"{"alpha":0.9,"rollouts":[{"#), "{saved}");
        assert!(saved.ends_with(r#""selected":[2,0]}"#), "{saved}");
        assert!(opened(&saved).level == Level::Turn);
    }

    #[test]
    fn changes_to_the_level_that_is_not_on_show_are_kept() {
        for level in [Level::Answer, Level::Turn] {
            let scenario =
                AdvantageScenario { level, ..opened(r#"{"rewards": [[1, 0.25]], "alpha": 0.5}"#) };
            assert!(opened(&write_scenario(&scenario, English)) == scenario);
        }
    }

    #[test]
    fn each_field_can_be_updated_and_shows() {
        let presets = AdvantageScenario::PRESETS.iter().map(|(_, json)| *json);
        for start in
            presets.chain([r#"{"rewards": [[1, 0], [1, 1, 0]], "selected": [1, 2]}"#]).map(opened)
        {
            let after = |fields| palimpsest_ui::updated(&start, fields, English).unwrap();
            for fields in [r#"{"success": 1}"#, r#"{"size": 3}"#, r#"{"seed": 5}"#] {
                assert!(
                    after(fields).level == Level::Answer && after(fields).answers.own.is_none()
                );
            }
            assert_eq!(after(r#"{"size": 3}"#).answers.success, start.answers.success);
            let own = after(r#"{"rewards": [[1, 0, 0, 0], [1, 1]]}"#);
            assert!(own.level == Level::Answer);
            assert_eq!(own.answers.shown().group.rewards(), [1.0, 0.0, 0.0, 0.0]);
            let turns = after(
                r#"{"rollouts": [{"reward": 1, "updates": [1]}, {"reward": 0, "updates": [1]}]}"#,
            );
            assert!(turns.level == Level::Turn && turns.answers.own == start.answers.own);
            assert_eq!(after(r#"{"alpha": 0.5}"#).turns.alpha, 0.5);
            assert_eq!(after(r#"{"variant": "rloo"}"#).answers.variant, Variant::Rloo);
            assert!(after(r#"{"level": "turn"}"#).level == Level::Turn);
            assert!(after(r#"{"selected": [99, 99]}"#).level == start.level);
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (json, message) in [
            (r#"{"size": 17}"#, "success must be from 0 to 1, and size from 2 to 16."),
            (r#"{"rewards": [[1, 0], [1]]}"#, "Line 2: a group needs at least two"),
            (r#"{"variant": "ppo"}"#, "trl, verl, mean, rloo"),
            (r#"{"alpha": 2}"#, "alpha must be from 0 to 1, with 2 to 8 rollouts"),
            (r#"{"rollouts": []}"#, "2 to 8 rollouts of 1 to 8 updates"),
            (r#"{"sise": 4}"#, "unknown field `sise`"),
        ] {
            let fault = AdvantageScenario::read(json.as_bytes(), English).err().unwrap();
            assert!(fault.contains(message), "{fault}");
        }
    }
}
