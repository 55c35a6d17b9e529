//! GRU-Mem's advantage, which mixes two levels: the whole rollout, and each turn.

use crate::group::mean;

/// The rewards of one rollout of several turns.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trajectory {
    /// Outcome + exit + format.
    pub reward: f64,
    /// The update reward of each turn. Rollouts that exit at different turns differ in length.
    pub updates: Vec<f64>,
}

/// One turn's advantage, with the numbers that went into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MixedTerms {
    /// The group's mean trajectory reward.
    pub trajectory_mean: f64,
    /// The mean update reward of the rollouts that are still running at this turn.
    pub turn_mean: f64,
    /// How many those are.
    pub running: usize,
    /// The two levels, mixed by α.
    pub advantage: f64,
}

/// For each rollout and turn: α·(trajectory reward − its mean) + (1 − α)·(update reward − its mean).
///
/// ```
/// use palimpsest_grpo::{Trajectory, mixed_terms};
///
/// let group = [
///     Trajectory { reward: 2.0, updates: vec![1.0, -1.0] },
///     Trajectory { reward: 1.0, updates: vec![-1.0] },
/// ];
/// let first: Vec<f64> = mixed_terms(&group, 0.5)[0].iter().map(|terms| terms.advantage).collect();
/// assert_eq!(first, [0.75, 0.25]);
/// ```
pub fn mixed_terms(group: &[Trajectory], alpha: f64) -> Vec<Vec<MixedTerms>> {
    let trajectory_mean = mean(&Vec::from_iter(group.iter().map(|rollout| rollout.reward)));
    let longest = group.iter().map(|rollout| rollout.updates.len()).max().unwrap_or(0);
    let at_turn = |turn: usize| {
        let running = Vec::from_iter(group.iter().filter_map(|it| it.updates.get(turn).copied()));
        (mean(&running), running.len())
    };
    let turns = Vec::from_iter((0..longest).map(at_turn));
    let row = |rollout: &Trajectory| {
        let terms = |(update, &(turn_mean, running)): (&f64, _)| {
            let advantage =
                alpha * (rollout.reward - trajectory_mean) + (1.0 - alpha) * (update - turn_mean);
            MixedTerms { trajectory_mean, turn_mean, running, advantage }
        };
        rollout.updates.iter().zip(&turns).map(terms).collect()
    };
    group.iter().map(row).collect()
}
