//! A linear softmax policy. An option's score is the sum of the weights of its features.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{LogProbabilities, Objective};

/// Features are hashed into this many weights.
const WEIGHTS: usize = 1 << 17;

/// Something that is true of an option, such as "its sentence has the word *moved*".
#[derive(Clone, Copy)]
pub struct Feature(u32);

impl Feature {
    pub const fn named(name: &str) -> Self {
        Self(hash(name))
    }

    /// One feature for each value.
    pub fn with(self, value: u32) -> Self {
        let mixed = (self.0.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1);
        Self(mixed ^ (mixed >> 15))
    }

    fn slot(self) -> usize {
        self.0 as usize % WEIGHTS
    }
}

/// FNV-1a. The standard library's hashers may differ between platforms.
pub const fn hash(text: &str) -> u32 {
    let (mut hash, mut at) = (0x811c_9dc5_u32, 0);
    while at < text.len() {
        hash = (hash ^ text.as_bytes()[at] as u32).wrapping_mul(0x0100_0193);
        at += 1;
    }
    hash
}

/// All zeros at first, so that it picks any option as often as any other. That is also the
/// reference policy of the KL penalty.
pub struct Policy {
    pub weights: Vec<f64>,
}

/// Every choice that one rollout made.
#[derive(Default)]
pub struct Tape {
    features: Vec<Feature>,
    /// Into `features`.
    options: Vec<Range<usize>>,
    choices: Vec<Choice>,
}

struct Choice {
    /// Into `Tape::options`.
    options: Range<usize>,
    taken: usize,
    log_probability: f64,
    turn: usize,
}

impl Policy {
    pub fn untrained() -> Self {
        Self { weights: vec![0.0; WEIGHTS] }
    }

    fn log_probabilities(&self, tape: &Tape, options: Range<usize>) -> Vec<f64> {
        let score = |option: &Range<usize>| {
            tape.features[option.clone()].iter().map(|feature| self.weights[feature.slot()]).sum()
        };
        let mut scores: Vec<f64> = tape.options[options].iter().map(score).collect();
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let total = best + libm::log(scores.iter().map(|score| libm::exp(score - best)).sum());
        scores.iter_mut().for_each(|score| *score -= total);
        scores
    }

    /// The summed loss of a rollout's choices. Its gradient goes to `add`, a weight at a time.
    /// `advantages` has one for each turn; the last also serves any later turn.
    pub fn loss(
        &self,
        tape: &Tape,
        advantages: &[f64],
        objective: Objective,
        mut add: impl FnMut(usize, f64),
    ) -> f64 {
        let mut total = 0.0;
        for choice in &tape.choices {
            let logs = self.log_probabilities(tape, choice.options.clone());
            let log = LogProbabilities {
                now: logs[choice.taken],
                sampled: choice.log_probability,
                reference: -libm::log(logs.len() as f64),
            };
            let loss = objective.loss(advantages[choice.turn.min(advantages.len() - 1)], log);
            total += loss.value;
            if loss.slope == 0.0 {
                continue;
            }
            for (at, option) in tape.options[choice.options.clone()].iter().enumerate() {
                let slope = loss.slope * (f64::from(at == choice.taken) - libm::exp(logs[at]));
                tape.features[option.clone()].iter().for_each(|feature| add(feature.slot(), slope));
            }
        }
        total
    }
}

/// Samples a policy's choices, and keeps them on a tape.
pub struct Actor<'a> {
    policy: &'a Policy,
    dice: Pcg32,
    /// Which advantage the coming choices will get.
    pub turn: usize,
    pub tape: Tape,
}

impl<'a> Actor<'a> {
    pub fn new(policy: &'a Policy, seed: u64) -> Self {
        Self { policy, dice: Pcg32::seed_from_u64(seed), turn: 0, tape: Tape::default() }
    }

    /// Picks one of `count` options. `describe` adds an option's features to the list.
    pub fn choose(&mut self, count: usize, describe: &dyn Fn(usize, &mut Vec<Feature>)) -> usize {
        if count < 2 {
            return 0;
        }
        let tape = &mut self.tape;
        let options = tape.options.len()..tape.options.len() + count;
        for option in 0..count {
            let start = tape.features.len();
            describe(option, &mut tape.features);
            tape.options.push(start..tape.features.len());
        }
        let logs = self.policy.log_probabilities(tape, options.clone());
        let mut left: f64 = self.dice.random();
        let is_drawn = |log: &f64| {
            left -= libm::exp(*log);
            left < 0.0
        };
        let taken = logs.iter().position(is_drawn).unwrap_or(count - 1);
        tape.choices.push(Choice { options, taken, log_probability: logs[taken], turn: self.turn });
        taken
    }

    /// A choice between doing nothing and doing what is described.
    pub fn agrees(&mut self, describe: &dyn Fn(&mut Vec<Feature>)) -> bool {
        self.choose(2, &|option, features| {
            if option == 1 {
                describe(features)
            }
        }) == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let features = [0, 1, 2, 3, 4, 5].map(|value| Feature::named("test").with(value));
        let mut dice = Pcg32::seed_from_u64(1);
        let mut shake = |policy: &mut Policy| {
            features
                .iter()
                .for_each(|it| policy.weights[it.slot()] += dice.random_range(-0.4..0.4));
        };
        let mut policy = Policy::untrained();
        shake(&mut policy);
        let mut actor = Actor::new(&policy, 2);
        for turn in 0..60 {
            actor.turn = turn % 4;
            actor.choose(2 + turn % 3, &|option, list| {
                list.extend([features[option], features[(option * 2 + turn) % 6]])
            });
        }
        let tape = actor.tape;
        // Moved on since it sampled, so that some ratios are clipped and some are not.
        shake(&mut policy);
        let advantages = [1.5, -0.7, 0.0];
        let mut losses = Vec::new();
        for (clip_low, clip_high, kl) in
            [(9.0, 9.0, 0.0), (0.2, 0.2, 0.0), (0.2, 0.28, 0.0), (0.2, 0.28, 0.3)]
        {
            let objective = Objective { clip_low, clip_high, kl };
            let mut gradient = vec![0.0; WEIGHTS];
            losses.push(
                policy.loss(&tape, &advantages, objective, |slot, slope| gradient[slot] += slope),
            );
            for slot in features.map(Feature::slot) {
                let mut nudged = |by: f64| {
                    policy.weights[slot] += by;
                    let loss = policy.loss(&tape, &advantages, objective, |_, _| {});
                    policy.weights[slot] -= by;
                    loss
                };
                let measured = (nudged(1e-6) - nudged(-1e-6)) / 2e-6;
                assert!(
                    measured.abs() > 1e-3 && (measured - gradient[slot]).abs() < 1e-6,
                    "{measured} {}",
                    gradient[slot]
                );
            }
        }
        assert!(
            losses.windows(2).all(|pair| pair[0] != pair[1]),
            "every term must matter: {losses:?}"
        );
    }
}
