//! GRPO's one level: groups of answers, sampled or the reader's own.

use std::ops::RangeInclusive;

use palimpsest_grpo::{Group, Sampler, Terms, Variant};

/// The sizes that can be sampled.
pub const SIZES: RangeInclusive<u32> = 2..=16;
/// Training reward at the start and the end of the run that Supersede reports.
pub const REPORTED: [f64; 2] = [0.66, 0.97];
/// How many groups stand behind a simulated share.
pub const TRIALS: u32 = 8000;
const SAMPLED_GROUPS: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Answers {
    pub success: f64,
    pub size: u32,
    pub seed: u32,
    pub variant: Variant,
    /// The reader's groups, at least one, which take the place of the sampled ones.
    pub own: Option<Vec<Group>>,
    /// What the reader has typed in their place, while it cannot be read.
    pub faulty: Option<String>,
    /// A group and an answer. Beyond the end stands for the last.
    pub selected: (usize, usize),
}

/// The group on show, and the answer in it whose formula is.
#[derive(Clone, PartialEq)]
pub struct Shown {
    pub at: (usize, usize),
    pub group: Group,
    pub variant: Variant,
}

impl Shown {
    pub fn terms(&self, variant: Variant) -> Terms {
        self.group.terms(variant)[self.at.1]
    }
}

impl Answers {
    /// Never empty.
    pub fn groups(&self) -> Vec<Group> {
        self.own.clone().unwrap_or_else(|| {
            let mut sampler = Sampler::new(self.seed.into());
            (0..SAMPLED_GROUPS).map(|_| sampler.group(self.success, self.size)).collect()
        })
    }

    pub fn is_typed(&self) -> bool {
        self.own.is_some() || self.faulty.is_some()
    }

    pub fn shown(&self) -> Shown {
        let mut groups = self.groups();
        let at = self.selected.0.min(groups.len() - 1);
        let group = groups.swap_remove(at);
        let answer = self.selected.1.min(group.rewards().len() - 1);
        Shown { at: (at, answer), group, variant: self.variant }
    }

    /// Turns a right answer of the group on show wrong, or a wrong one right.
    pub fn flip(&mut self, answer: usize) {
        self.change_shown(|rewards| {
            rewards.iter_mut().skip(answer).take(1).for_each(|it| *it = 1.0 - *it)
        });
        self.selected.1 = answer;
    }

    /// Of the answer on show.
    pub fn set_reward(&mut self, to: f64) {
        let answer = self.shown().at.1;
        self.change_shown(|rewards| rewards[answer] = to);
    }

    /// Flips as few as it must: the first wrong answers, or the last right ones.
    pub fn set_right(&mut self, count: usize) {
        let right = count_right(&self.shown().group);
        self.change_shown(|rewards| {
            let wrong = rewards.iter_mut().filter(|it| **it == 0.0);
            wrong.take(count.saturating_sub(right)).for_each(|it| *it = 1.0);
            rewards.iter_mut().filter(|it| **it == 1.0).skip(count).for_each(|it| *it = 0.0);
        });
    }

    /// Sampled groups become the reader's own.
    fn change_shown(&mut self, change: impl FnOnce(&mut [f64])) {
        let (at, mut groups) = (self.shown().at.0, self.groups());
        let mut rewards = groups[at].rewards().to_vec();
        change(&mut rewards);
        if let Ok(group) = Group::new(rewards) {
            groups[at] = group;
            (self.own, self.faulty) = (Some(groups), None);
        }
    }
}

pub fn count_right(group: &Group) -> usize {
    group.rewards().iter().filter(|&&reward| reward == 1.0).count()
}

/// Whether every reward is 0 or 1, and so can be called wrong or right.
pub fn is_binary(group: &Group) -> bool {
    group.rewards().iter().all(|&reward| reward == 0.0 || reward == 1.0)
}

/// The share of [`TRIALS`] sampled groups that are silent.
pub fn simulated_silence(success: f64, size: u32, seed: u32) -> f64 {
    // Each chance has its own stream, or the dots would all err in the same direction.
    let mut sampler = Sampler::new(u64::from(seed) << 32 | (success * 100.0).round() as u64);
    f64::from(sampler.count_silent(success, size, TRIALS)) / f64::from(TRIALS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::signed;
    use crate::scenario::opened;

    fn four_ways(json: &str) -> [String; 4] {
        let shown = opened(json).answers.shown();
        Variant::ALL.map(|variant| signed(shown.terms(variant).advantage, 6))
    }

    #[test]
    fn each_variant_has_its_advantage() {
        let one_right = four_ways(r#"{"rewards": [[1, 0, 0, 0]]}"#);
        assert_eq!(one_right, ["+1.4997", "+1.499997", "+0.75", "+1"]);
    }

    #[test]
    fn tenths_that_do_not_add_up_still_tie() {
        assert_eq!(four_ways(&format!(r#"{{"rewards": [{:?}]}}"#, [0.1; 8])), ["0"; 4]);
    }

    #[test]
    fn a_flip_makes_the_sampled_groups_the_readers_own() {
        let mut answers = opened(r#"{"success": 1, "size": 3, "selected": [1, 0]}"#).answers;
        answers.flip(2);
        assert_eq!(answers.shown().at, (1, 2));
        let own = answers.own.unwrap();
        assert_eq!(own[1].rewards(), [1.0, 1.0, 0.0]);
        assert_eq!(own.iter().filter(|group| group.is_silent()).count(), SAMPLED_GROUPS - 1);
    }

    #[test]
    fn the_count_of_right_answers_changes_no_more_than_it_must() {
        let mut answers = opened(r#"{"rewards": [[0, 1, 0, 1]]}"#).answers;
        for (count, rewards) in
            [(3, [1.0, 1.0, 0.0, 1.0]), (1, [1.0, 0.0, 0.0, 0.0]), (4, [1.0; 4])]
        {
            answers.set_right(count);
            assert_eq!(answers.shown().group.rewards(), rewards);
        }
    }

    #[test]
    fn the_simulation_is_near_the_closed_form() {
        for (success, exact) in REPORTED.into_iter().zip([0.036, 0.784]) {
            assert!((simulated_silence(success, 8, 1) - exact).abs() < 0.015);
        }
    }
}
