use leptos::prelude::*;
use palimpsest_grpo::{Group, Sampler, Variant};

use crate::scenario::Scenario;
use crate::turns::Turns;
use crate::typed::{parse_groups, write_groups};

const SAMPLED_GROUPS: usize = 10;

#[derive(Clone, Copy)]
pub struct Advantage {
    pub success: RwSignal<f64>,
    pub size: RwSignal<u32>,
    pub seed: RwSignal<u32>,
    pub variant: RwSignal<Variant>,
    /// The reader's own rewards, which take the place of the sampled ones.
    pub typed: RwSignal<Option<String>>,
    /// Never empty. While the typed text has a fault, these are the last groups that had none.
    pub groups: Memo<Vec<Group>>,
    pub wanted_group: RwSignal<usize>,
    pub wanted_answer: RwSignal<usize>,
    /// Whether GRU-Mem's two levels are on show instead.
    pub has_turns: RwSignal<bool>,
    pub turns: Turns,
    opening: StoredValue<Scenario>,
}

impl Advantage {
    pub fn new(scenario: Scenario) -> Self {
        let (success, size) = (RwSignal::new(scenario.success), RwSignal::new(scenario.size));
        let (seed, typed) = (RwSignal::new(scenario.seed), RwSignal::new(scenario.typed.clone()));
        let groups = Memo::new(move |last: Option<&Vec<Group>>| {
            let own =
                typed.read().as_deref().and_then(|text| parse_groups(text).ok().or(last.cloned()));
            own.unwrap_or_else(|| {
                let mut sampler = Sampler::new(seed.get().into());
                (0..SAMPLED_GROUPS).map(|_| sampler.group(success.get(), size.get())).collect()
            })
        });
        let (group, answer) = scenario.selected.filter(|_| !scenario.has_turns).unwrap_or_default();
        let cell = scenario.selected.filter(|_| scenario.has_turns);
        Self {
            success,
            size,
            seed,
            variant: RwSignal::new(scenario.variant),
            typed,
            groups,
            wanted_group: RwSignal::new(group),
            wanted_answer: RwSignal::new(answer),
            has_turns: RwSignal::new(scenario.has_turns),
            turns: Turns::new(scenario.alpha, scenario.rollouts.clone(), cell),
            opening: StoredValue::new(scenario),
        }
    }

    /// The position of the group on show.
    pub fn group_at(self) -> usize {
        self.wanted_group.get().min(self.groups.read().len() - 1)
    }

    pub fn group(self) -> Group {
        self.groups.read()[self.group_at()].clone()
    }

    /// The position of the answer whose formula is on show.
    pub fn answer_at(self) -> usize {
        self.wanted_answer.get().min(self.group().rewards().len() - 1)
    }

    /// Changes a setting of the sampler, which puts the sampled groups back on show.
    pub fn sample(self, change: impl FnOnce()) {
        change();
        self.typed.set(None);
    }

    /// Turns a right answer of the group on show wrong, or a wrong one right.
    pub fn flip(self, answer: usize) {
        let mut groups: Vec<Vec<f64>> =
            self.groups.read_untracked().iter().map(|g| g.rewards().to_vec()).collect();
        let reward = &mut groups[untrack(|| self.group_at())][answer];
        *reward = 1.0 - *reward;
        self.typed.set(Some(write_groups(groups.iter().map(Vec::as_slice))));
    }

    pub fn reset(self) {
        let Scenario { success, size, seed, variant, typed, .. } = self.opening.get_value();
        self.success.set(success);
        self.size.set(size);
        self.seed.set(seed);
        self.variant.set(variant);
        self.typed.set(typed);
        self.wanted_group.set(0);
        self.wanted_answer.set(0);
    }
}

/// Whether every reward is 0 or 1, and so can be called wrong or right.
pub fn is_binary(group: &Group) -> bool {
    group.rewards().iter().all(|&reward| reward == 0.0 || reward == 1.0)
}
