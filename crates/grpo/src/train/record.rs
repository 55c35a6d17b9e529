//! What a run leaves behind.

use palimpsest_agent::Verdict;
use serde::Serialize;

use crate::Gate;

/// One batch, and the update that was made from it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    /// The mean over all that was sampled. With gates, it is the trajectory reward.
    pub reward: f64,
    /// The share of the sampled groups in which every advantage was zero.
    pub silent: f64,
    /// How many groups were sampled. Resampling makes it more than the batch holds.
    pub groups: u32,
    /// The first group that was not silent, or else the first.
    #[serde(skip)]
    pub shown: Sampled,
}

/// Several rollouts of one episode.
#[derive(Clone, Debug, PartialEq)]
pub struct Sampled {
    pub question: String,
    pub gold: String,
    /// With gates, the chunks that hold evidence.
    pub evidence: Vec<usize>,
    pub rollouts: Vec<Rollout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rollout {
    pub answer: String,
    /// The strict grader's, whichever grader pays.
    pub verdict: Verdict,
    pub reward: f64,
    /// With notes, one. With gates, one for each turn.
    pub advantages: Vec<f64>,
    pub gates: Vec<Gate>,
}

impl Sampled {
    pub fn is_silent(&self) -> bool {
        self.rollouts
            .iter()
            .flat_map(|rollout| &rollout.advantages)
            .all(|&advantage| advantage == 0.0)
    }
}

/// How the policy does on episodes that it never trains on. It samples, as it does in training.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Exam {
    /// How many steps had been taken.
    pub step: usize,
    /// Whether these are the harder episodes.
    pub harder: bool,
    pub reward: f64,
    /// The share that the strict grader calls correct.
    pub accuracy: f64,
    /// The share of answers that name an old value, alone or not.
    pub stale: f64,
    /// The share that offer the right value among others.
    pub hedged: f64,
    /// With gates: the share of chunks on which the update gate is right, when all are read.
    pub gate_accuracy: f64,
    /// With gates: the share of estimated tokens that obeying the exit gate saves.
    pub tokens_saved: f64,
}

/// One episode, move by move.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub question: String,
    pub gold: String,
    pub moves: Vec<Move>,
    pub answer: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub chat: usize,
    /// The sentence in hand. With gates, it is the one that the policy picked from the chunk.
    pub read: String,
    pub act: Act,
    /// Whether the exit gate ended the reading.
    pub ends: bool,
    /// After the move and any eviction, oldest first.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Ignore,
    Add,
    Overwrite,
    Unparsable,
}
