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
    /// What the episode asks.
    pub question: String,
    /// The right answer.
    pub gold: String,
    /// With gates, the chunks that hold evidence.
    pub evidence: Vec<usize>,
    /// The group, whose members are compared with each other.
    pub rollouts: Vec<Rollout>,
}

/// One sampled try at an episode, and what it earned.
#[derive(Clone, Debug, PartialEq)]
pub struct Rollout {
    /// What the policy answered in the end.
    pub answer: String,
    /// The strict grader's, whichever grader pays.
    pub verdict: Verdict,
    /// What it was paid. With gates, it is the trajectory reward.
    pub reward: f64,
    /// With notes, one. With gates, one for each turn.
    pub advantages: Vec<f64>,
    /// With gates, what it did with each chunk that it read.
    pub gates: Vec<Gate>,
}

impl Sampled {
    /// Whether every advantage is zero, so that the group teaches nothing.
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
    /// The mean reward.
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
    /// What the episode asks.
    pub question: String,
    /// The right answer.
    pub gold: String,
    /// In the order in which they were made.
    pub moves: Vec<Move>,
    /// What the policy answered from its notes.
    pub answer: String,
    /// The strict grader's.
    pub verdict: Verdict,
}

/// What the policy did with one sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// The chat or chunk that the sentence is in, from 0.
    pub chat: usize,
    /// The sentence in hand. With gates, it is the one that the policy picked from the chunk.
    pub read: String,
    /// What became of the sentence.
    pub act: Act,
    /// Whether the exit gate ended the reading.
    pub ends: bool,
    /// After the move and any eviction, oldest first.
    pub notes: Vec<String>,
}

/// What a move does to the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Leaves them as they are.
    Ignore,
    /// Adds the sentence.
    Add,
    /// Puts the sentence in the place of an earlier note.
    Overwrite,
    /// With gates: the turn did not parse, so nothing changed.
    Unparsable,
}
