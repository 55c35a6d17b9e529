//! GRU-Mem's two levels: rollouts of unequal length, with an advantage for each turn.

use std::ops::RangeInclusive;

use palimpsest_grpo::{MAX_REWARD, MixedTerms, Trajectory, mixed_terms};
use palimpsest_text::Language;
use palimpsest_words::t;

pub const ROLLOUTS: RangeInclusive<usize> = 2..=8;
pub const TURNS: RangeInclusive<usize> = 1..=8;

#[derive(Clone, PartialEq)]
pub struct Turns {
    pub alpha: f64,
    rollouts: Vec<Trajectory>,
    /// A rollout and a turn. Beyond the end stands for the last.
    pub selected: (usize, usize),
}

/// One turn's advantage, with all that went into it.
#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    pub at: (usize, usize),
    pub alpha: f64,
    /// The whole rollout's.
    pub reward: f64,
    pub update: f64,
    pub terms: MixedTerms,
}

impl Turns {
    pub fn new(
        alpha: f64,
        rollouts: Vec<Trajectory>,
        selected: Option<(usize, usize)>,
        lang: Language,
    ) -> Result<Self, String> {
        let is_sound = |Trajectory { reward, updates }: &Trajectory| {
            TURNS.contains(&updates.len())
                && updates.iter().chain([reward]).all(|it| it.abs() <= MAX_REWARD)
        };
        if !(0.0..=1.0).contains(&alpha)
            || !ROLLOUTS.contains(&rollouts.len())
            || !rollouts.iter().all(is_sound)
        {
            let (most_rollouts, most_turns) = (*ROLLOUTS.end(), *TURNS.end());
            return Err(t!(lang, fault.rollouts, most_rollouts, most_turns));
        }
        Ok(Self { alpha, selected: selected.unwrap_or((rollouts.len() - 1, 0)), rollouts })
    }

    pub fn rollouts(&self) -> &[Trajectory] {
        &self.rollouts
    }

    /// The turn that is nearest to this place.
    pub fn turn(&self, (rollout, turn): (usize, usize)) -> Turn {
        let rollout = rollout.min(self.rollouts.len() - 1);
        let Trajectory { reward, updates } = &self.rollouts[rollout];
        let turn = turn.min(updates.len() - 1);
        Turn {
            at: (rollout, turn),
            alpha: self.alpha,
            reward: *reward,
            update: updates[turn],
            terms: mixed_terms(&self.rollouts, self.alpha)[rollout][turn],
        }
    }

    pub fn shown(&self) -> Turn {
        self.turn(self.selected)
    }

    pub fn set_reward(&mut self, rollout: usize, reward: f64) {
        if let Some(rollout) = self.rollouts.get_mut(rollout) {
            rollout.reward = reward;
        }
    }

    /// Makes a right update gate wrong, or a wrong one right.
    pub fn flip(&mut self, at: (usize, usize)) {
        let Turn { at, update, .. } = self.turn(at);
        self.rollouts[at.0].updates[at.1] = if update > 0.0 { -1.0 } else { 1.0 };
        self.selected = at;
    }

    pub fn add_rollouts(&mut self, by: isize) {
        let count = self.rollouts.len().saturating_add_signed(by);
        if ROLLOUTS.contains(&count) {
            self.rollouts.resize(count, Trajectory { reward: 1.0, updates: vec![1.0] });
        }
    }

    pub fn add_turns(&mut self, rollout: usize, by: isize) {
        let Some(Trajectory { updates, .. }) = self.rollouts.get_mut(rollout) else { return };
        let count = updates.len().saturating_add_signed(by);
        if TURNS.contains(&count) {
            updates.resize(count, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::signed;
    use crate::scenario::opened;

    fn advantages(turns: &Turns) -> Vec<String> {
        let places = turns.rollouts.iter().enumerate();
        let places = places.flat_map(|(at, it)| (0..it.updates.len()).map(move |turn| (at, turn)));
        places.map(|at| signed(turns.turn(at).terms.advantage, 3)).collect()
    }

    #[test]
    fn the_example_gives_gru_mems_worked_values_and_follows_each_edit() {
        let mut turns = opened("{}").turns;
        assert_eq!(
            advantages(&turns),
            ["+0.742", "+0.675", "−0.833", "+0.092", "+0.225", "+0.225"]
        );
        assert_eq!(signed(turns.shown().terms.advantage, 6), "+0.091667");
        turns.alpha = 1.0;
        assert_eq!(advantages(&turns), ["+0.75", "+0.75", "−1", "+0.25", "+0.25", "+0.25"]);
        turns.set_reward(1, 2.5);
        assert_eq!(advantages(&turns), ["0", "0", "+0.5", "−0.5", "−0.5", "−0.5"]);
        turns.alpha = 0.0;
        turns.flip((2, 0));
        turns.add_turns(1, 1);
        turns.flip((1, 1));
        assert_eq!(advantages(&turns), ["0", "+0.667", "0", "−1.333", "0", "+0.667", "0"]);
    }

    #[test]
    fn counts_stay_in_range_and_the_selection_on_a_turn() {
        let mut turns = opened("{}").turns;
        for _ in 0..9 {
            turns.add_rollouts(-1);
            turns.add_turns(0, 1);
            turns.add_turns(1, -1);
        }
        assert_eq!(Vec::from_iter(turns.rollouts.iter().map(|it| it.updates.len())), [8, 1]);
        assert_eq!(turns.shown().at, (1, 0));
    }
}
