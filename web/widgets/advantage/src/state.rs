use std::collections::BTreeMap;

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_ui::Current;

use crate::scenario::{AdvantageScenario, Answers, Shown, parse_groups, parse_reward};

#[derive(Clone, Copy)]
pub struct Advantage {
    pub current: Current<AdvantageScenario>,
    pub groups: Memo<Vec<Group>>,
    pub shown: Memo<Shown>,
    /// The groups as they are being typed. The scenario has the last text that had no fault.
    pub typed_groups: RwSignal<Option<String>>,
    /// The same for the rollouts' rewards, by position.
    pub typed_rewards: RwSignal<BTreeMap<usize, String>>,
    pub is_typing_open: RwSignal<bool>,
}

impl Advantage {
    pub fn new(current: Current<AdvantageScenario>) -> Self {
        let (typed_groups, typed_rewards) = (RwSignal::new(None), RwSignal::new(BTreeMap::new()));
        current.on_replaced(move || {
            typed_groups.set(None);
            typed_rewards.write().clear();
        });
        Self {
            current,
            groups: current.part(|it| it.answers.groups()),
            shown: current.part(|it| it.answers.shown()),
            typed_groups,
            typed_rewards,
            is_typing_open: RwSignal::new(current.read_untracked().answers.own.is_some()),
        }
    }

    /// Changes a setting of the sampler, which puts the sampled groups back on show.
    pub fn sample(self, gesture: &'static str, change: impl FnOnce(&mut Answers)) {
        self.typed_groups.set(None);
        self.current.edit_as(gesture, |it| {
            it.answers.own = None;
            change(&mut it.answers);
        });
    }

    pub fn set_success(self, to: f64) {
        self.sample("success", |it| it.success = to);
    }

    pub fn type_groups(self, text: String) {
        if let Ok(groups) = parse_groups(&text, self.current.lang().get_untracked()) {
            self.current.edit_as("groups", |it| it.answers.own = Some(groups));
        }
        self.typed_groups.set(Some(text));
    }

    pub fn flip(self, answer: usize) {
        self.typed_groups.set(None);
        self.current.edit(|it| it.answers.flip(answer));
    }

    pub fn type_reward(self, rollout: usize, text: String) {
        if let Some(reward) = parse_reward(&text) {
            self.current.edit_as("reward", |it| it.turns.set_reward(rollout, reward));
        }
        self.typed_rewards.write().insert(rollout, text);
    }

    pub fn add_rollouts(self, by: isize) {
        self.current.edit(|it| it.turns.add_rollouts(by));
        let count = self.current.read_untracked().turns.rollouts().len();
        self.typed_rewards.write().retain(|&rollout, _| rollout < count);
    }
}
