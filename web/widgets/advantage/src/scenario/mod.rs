mod answers;
mod turns;
mod typed;

pub use answers::{Answers, REPORTED, SIZES, Shown, TRIALS, is_binary, simulated_silence};
use palimpsest_grpo::{Trajectory, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, parse_scenario, pick};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};
pub use turns::{ROLLOUTS, TURNS, Turn, Turns};
pub use typed::{parse_groups, parse_reward, reward_fault, write_groups};

const TURNS_PRESET: &str = include_str!("../../presets/turns.json");

/// What gets an advantage of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Answer,
    Turn,
}

/// Only the level on show is saved.
#[derive(Clone, PartialEq)]
pub struct AdvantageScenario {
    pub level: Level,
    pub answers: Answers,
    pub turns: Turns,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(skip_serializing_if = "Option::is_none")]
    success: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rewards: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rollouts: Option<Vec<Rollout>>,
    /// A group and an answer, or a rollout and a turn.
    selected: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rollout {
    reward: f64,
    updates: Vec<f64>,
}

impl File {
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
            selected: self.selected.filter(|_| self.rollouts.is_none()).unwrap_or_default(),
        })
    }

    fn turns(self, lang: Language) -> Result<Turns, String> {
        let selected = self.selected.filter(|_| self.rollouts.is_some());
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

    fn from_saved(file: File, lang: Language) -> Result<Self, String> {
        let level = if file.rollouts.is_some() { Level::Turn } else { Level::Answer };
        Ok(Self { level, answers: file.answers(lang)?, turns: file.turns(lang)? })
    }

    fn to_saved(&self, _lang: Language) -> File {
        let Self { level, answers, turns } = self;
        let rollout = |Trajectory { reward, updates }| Rollout { reward, updates };
        match level {
            Level::Answer => File {
                success: Some(answers.success),
                size: Some(answers.size),
                seed: Some(answers.seed),
                variant: Some(answers.variant.name().into()),
                rewards: (answers.own.as_ref())
                    .map(|groups| groups.iter().map(|group| group.rewards().into()).collect()),
                selected: Some(answers.shown().at),
                ..File::default()
            },
            Level::Turn => File {
                alpha: Some(turns.alpha),
                rollouts: Some(turns.rollouts().iter().cloned().map(rollout).collect()),
                selected: Some(turns.shown().at),
                ..File::default()
            },
        }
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
        scenario.level = Level::Turn;
        let saved = write_scenario(&scenario, English);
        assert!(saved.starts_with(r#"{"alpha":0.9,"rollouts":[{"#), "{saved}");
        assert!(saved.ends_with(r#""selected":[2,0]}"#), "{saved}");
        assert!(opened(&saved).level == Level::Turn);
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
