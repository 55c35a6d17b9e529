use std::collections::BTreeMap;

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_ui::Current;

use crate::scenario::{
    AdvantageScenario, Answers, Level, Shown, is_binary, parse_groups, parse_reward,
};

/// What the main slider sets.
#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    Success,
    /// How many answers of the group on show are right.
    RightAnswers,
    /// The reward of the answer on show, between these.
    Reward([f64; 2]),
    Alpha,
}

#[derive(Clone, Copy)]
pub struct Advantage {
    pub current: Current<AdvantageScenario>,
    pub groups: Memo<Vec<Group>>,
    pub shown: Memo<Shown>,
    /// The groups as they are being typed. The scenario has them as numbers, or else the fault.
    pub typed_groups: RwSignal<Option<String>>,
    /// The rollouts' rewards as they are being typed, by position.
    pub typed_rewards: RwSignal<BTreeMap<usize, String>>,
    pub is_typing_open: RwSignal<bool>,
    /// Once a reward has been slid, its slider must not change under the reader's hand.
    reward_range: RwSignal<Option<[f64; 2]>>,
}

impl Advantage {
    pub fn new(current: Current<AdvantageScenario>) -> Self {
        let (typed_groups, typed_rewards) = (RwSignal::new(None), RwSignal::new(BTreeMap::new()));
        let reward_range = RwSignal::new(None);
        current.on_replaced(move || {
            reward_range.set(None);
            typed_groups.set(None);
            typed_rewards.write().clear();
        });
        Self {
            current,
            groups: current.part(|it| it.answers.groups()),
            shown: current.part(|it| it.answers.shown()),
            typed_groups,
            typed_rewards,
            reward_range,
            is_typing_open: RwSignal::new(current.read_untracked().answers.is_typed()),
        }
    }

    /// Changes a setting of the sampler, which puts the sampled groups back on show.
    pub fn sample(self, gesture: &'static str, change: impl FnOnce(&mut Answers)) {
        self.typed_groups.set(None);
        self.reward_range.set(None);
        self.current.edit_as(gesture, |it| {
            (it.answers.own, it.answers.faulty) = (None, None);
            change(&mut it.answers);
        });
    }

    /// The reader's own groups stay: beside them, the chance only moves the chart's marker.
    pub fn set_success(self, to: f64) {
        self.current.edit_as("success", |it| it.answers.success = to);
    }

    pub fn dial(self) -> Dial {
        let scenario = self.current.read();
        match (scenario.level, &scenario.answers.own, self.reward_range.get()) {
            (Level::Turn, ..) => Dial::Alpha,
            (_, None, _) => Dial::Success,
            (_, _, Some(range)) => Dial::Reward(range),
            (_, Some(groups), _) if groups.iter().all(is_binary) => Dial::RightAnswers,
            (_, Some(groups), _) => {
                let rewards = || groups.iter().flat_map(Group::rewards).copied();
                Dial::Reward([
                    rewards().fold(0.0, f64::min).floor(),
                    rewards().fold(1.0, f64::max).ceil(),
                ])
            }
        }
    }

    pub fn turn_dial(self, to: f64) {
        let current = self.current;
        match untrack(|| self.dial()) {
            Dial::Success => self.set_success(to),
            Dial::Alpha => current.edit_as("alpha", |it| it.turns.alpha = to),
            Dial::RightAnswers => {
                self.typed_groups.set(None);
                current.edit_as("right", |it| it.answers.set_right(to as usize));
            }
            Dial::Reward(range) => {
                self.typed_groups.set(None);
                self.reward_range.set(Some(range));
                current.edit_as("reward", |it| it.answers.set_reward(to));
            }
        }
    }

    pub fn type_groups(self, text: String) {
        let groups = parse_groups(&text, self.current.lang().get_untracked());
        self.current.edit_as("groups", |it| match groups {
            Ok(groups) => (it.answers.own, it.answers.faulty) = (Some(groups), None),
            Err(_) => it.answers.faulty = Some(text.clone()),
        });
        self.reward_range.set(None);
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
