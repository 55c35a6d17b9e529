use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_agent::{Difficulty, DifficultyError};
use serde::{Deserialize, Serialize};

use crate::{ExitRewards, Grader, Objective, Variant};

/// What the policy learns to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Supersede's bounded notes.
    #[default]
    Notes,
    /// GRU-Mem's gates, on needle tasks.
    Gates,
}

/// All that decides a run, but for the language of its episodes. [`Self::check`] names the range of
/// a setting that is outside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// What the policy learns to do.
    pub task: Task,
    /// Picks the training episodes and every sampled choice.
    pub seed: u32,
    /// The most steps before it stops, and again on the harder episodes.
    pub steps: u32,
    /// Episodes in a batch.
    pub groups: u32,
    /// Rollouts of each.
    pub group_size: u32,
    /// Updates from each batch. The clip matters from the second on.
    pub epochs: u32,
    /// The size of AdaGrad's steps.
    pub learning_rate: f64,
    /// See [`Objective::clip_low`].
    pub clip_low: f64,
    /// See [`Objective::clip_high`].
    pub clip_high: f64,
    /// β: the weight of the penalty for straying from the untrained policy.
    pub kl: f64,
    /// DAPO's dynamic sampling: draw another episode in place of a silent group.
    pub resample: bool,
    /// Characters of notes or memory.
    pub budget: u32,
    /// Whose verdict is paid for.
    pub grader: Grader,

    /// With notes: how rewards become advantages.
    pub variant: Variant,
    /// With notes, λ: the weight of the penalty for naming an old value.
    pub lambda: f64,
    /// With notes: the episodes to start with.
    pub difficulty: Difficulty,
    /// With notes: the episodes to go on with, once training has stopped.
    pub harder: Option<Difficulty>,

    /// With gates, α: the share of a turn's advantage that comes from the whole rollout.
    pub alpha: f64,
    /// With gates: the price of stopping early or late.
    pub exit: ExitRewards,
    /// With gates: the kind of needle task.
    pub needles: Needles,
    /// With gates: how many chunks a task has.
    pub chunks: u32,
}

/// Why a run cannot start.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SettingsError {
    /// A number is outside its range, or is NaN.
    #[error("{setting} must be from {least} to {most}")]
    OutOfRange {
        /// Its name in JSON.
        setting: &'static str,
        /// The lowest value allowed.
        least: i32,
        /// The highest value allowed.
        most: i32,
    },
    /// No episodes can be made from this field, which is `difficulty` or `harder`.
    #[error("in {0}, {1}")]
    Difficulty(&'static str, DifficultyError),
    /// An experiment has no runs, too many, or runs of both tasks.
    #[error("runs must hold from 1 to {} runs, all of one task", super::Experiment::MOST_RUNS)]
    Runs,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            task: Task::Notes,
            seed: 1,
            steps: 1000,
            groups: 8,
            group_size: 8,
            epochs: 2,
            learning_rate: 1.0,
            clip_low: 0.2,
            clip_high: 0.2,
            kl: 0.0,
            resample: false,
            budget: 300,
            grader: Grader::Strict,
            variant: Variant::Trl,
            lambda: 0.0,
            difficulty: Difficulty::default(),
            harder: None,
            alpha: 0.9,
            exit: ExitRewards::default(),
            needles: Needles::ManyKeys,
            chunks: 10,
        }
    }
}

impl Settings {
    /// Fails on the first setting that is out of range, even one that the task does not use.
    pub fn check(&self) -> Result<(), SettingsError> {
        let (fewest_chunks, most_chunks) = NeedleTask::CHUNKS.into_inner();
        for (setting, given, least, most) in [
            ("steps", self.steps.into(), 1, 5000),
            ("groups", self.groups.into(), 1, 32),
            ("group_size", self.group_size.into(), 2, 16),
            ("epochs", self.epochs.into(), 1, 8),
            ("learning_rate", self.learning_rate, 0, 10),
            ("clip_low", self.clip_low, 0, 1),
            ("clip_high", self.clip_high, 0, 10),
            ("kl", self.kl, 0, 10),
            ("budget", self.budget.into(), 1, 2000),
            ("lambda", self.lambda, 0, 10),
            ("alpha", self.alpha, 0, 1),
            ("exit.early", self.exit.early, -10, 10),
            ("exit.late", self.exit.late, -10, 10),
            ("chunks", self.chunks.into(), fewest_chunks as i32, most_chunks as i32),
        ] {
            if !(f64::from(least)..=f64::from(most)).contains(&given) {
                return Err(SettingsError::OutOfRange { setting, least, most });
            }
        }
        self.difficulty.check().map_err(|error| SettingsError::Difficulty("difficulty", error))?;
        let harder = self.harder.as_ref().map_or(Ok(()), Difficulty::check);
        harder.map_err(|error| SettingsError::Difficulty("harder", error))
    }

    pub(super) fn objective(&self) -> Objective {
        Objective { clip_low: self.clip_low, clip_high: self.clip_high, kl: self.kl }
    }
}
