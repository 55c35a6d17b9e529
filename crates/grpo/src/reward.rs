//! The rewards of Supersede and of GRU-Mem.

use palimpsest_agent::gates::Gate;
use palimpsest_agent::{Episode, Verdict, grade_supersede, grade_text};
use serde::{Deserialize, Serialize};

use crate::Trajectory;

/// Which grader's verdict is paid for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Grader {
    /// Accepts the current value, and not when it is offered among others.
    #[default]
    Strict,
    /// The Supersede paper's, which is more lenient and so can be gamed.
    Supersede,
}

/// The two parts of Supersede's reward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerReward {
    /// r_cur: 1 if the grader accepts.
    pub current: f64,
    /// r_stale: −1 if an old value appears as whole words.
    pub stale: f64,
    /// The strict grader's, whichever grader pays.
    pub verdict: Verdict,
}

impl AnswerReward {
    /// Grades an answer to the episode's question.
    pub fn new(episode: &Episode, answer: &str, grader: Grader) -> Self {
        let verdict = grade_text(&episode.question, &episode.answer, &episode.stale, answer);
        let lenient = grade_supersede(&episode.answer, &episode.stale, answer);
        let is_accepted = match grader {
            Grader::Strict => verdict == Verdict::Correct,
            Grader::Supersede => lenient.accepts(),
        };
        Self {
            current: is_accepted.into(),
            stale: if lenient.stale.is_some() { -1.0 } else { 0.0 },
            verdict,
        }
    }

    /// r_cur + λ·r_stale
    pub fn total(self, lambda: f64) -> f64 {
        self.current + lambda * self.stale
    }
}

/// What it earns to stop before, or after, the chunk with the last evidence. Stopping on it earns 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ExitRewards {
    /// For stopping before it. By default, −0.75.
    pub early: f64,
    /// For reading on past it. By default, −0.5.
    pub late: f64,
}

impl Default for ExitRewards {
    fn default() -> Self {
        Self { early: -0.75, late: -0.5 }
    }
}

/// GRU-Mem's four rewards.
#[derive(Clone, Debug, PartialEq)]
pub struct GateRewards {
    /// 1 for a right answer, or else 0.
    pub outcome: f64,
    /// 0 for stopping on the last evidence, or else one of the [`ExitRewards`].
    pub exit: f64,
    /// 1 if every turn parses, or else 0.
    pub format: f64,
    /// For each turn, 1 if the update gate was right, or else −1.
    pub updates: Vec<f64>,
}

impl GateRewards {
    /// Scores one rollout.
    ///
    /// `turns` has one entry for each chunk that was read, so never ending counts as ending on the
    /// last. `evidence` lists chunks, in order. A turn that does not parse has not set the right gate.
    pub fn new(is_right: bool, turns: &[Gate], evidence: &[usize], exits: ExitRewards) -> Self {
        let update = |(chunk, &turn): (usize, &Gate)| {
            if turn == Gate::right_for(evidence.contains(&chunk)) { 1.0 } else { -1.0 }
        };
        Self {
            outcome: is_right.into(),
            exit: match turns.len().checked_sub(1).cmp(&evidence.last().copied()) {
                std::cmp::Ordering::Less => exits.early,
                std::cmp::Ordering::Equal => 0.0,
                std::cmp::Ordering::Greater => exits.late,
            },
            format: (!turns.contains(&Gate::Unparsable)).into(),
            updates: turns.iter().enumerate().map(update).collect(),
        }
    }

    /// The form that [`mixed_terms`](crate::mixed_terms) takes.
    pub fn trajectory(&self) -> Trajectory {
        Trajectory { reward: self.outcome + self.exit + self.format, updates: self.updates.clone() }
    }
}
