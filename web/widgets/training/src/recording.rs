//! The GRPO run of the tuned note-taker, as `training/recipe/export.py` wrote it, and its scores.

use std::sync::LazyLock;

use palimpsest_text::Language;
use palimpsest_words::t;
use serde::Deserialize;

use crate::numbers::number;

pub static RECORDING: LazyLock<Recording> =
    LazyLock::new(|| read(include_bytes!("../../../../models/notes/grpo.json")));
pub static SCORES: LazyLock<Vec<Score>> =
    LazyLock::new(|| read(include_bytes!("../../../../models/notes/scores.json")));

#[derive(Deserialize)]
pub struct Recording {
    pub model: String,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    /// The mean over all its groups.
    pub reward: f64,
    pub groups: u32,
    pub silent: u32,
    pub group: Group,
}

#[derive(Deserialize)]
pub struct Group {
    pub question: String,
    pub gold: String,
    /// The message at which the replies were given.
    pub read: String,
    pub samples: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub reply: String,
    pub reward: f64,
    pub advantage: f64,
}

/// How many of a set's questions each model got right.
#[derive(Deserialize)]
pub struct Score {
    pub en: String,
    pub ko: String,
    pub questions: u32,
    pub untrained: u32,
    pub supervised: u32,
    /// Those that only the model after GRPO got right, and only the one before it.
    pub gained: u32,
    pub lost: u32,
}

fn read<T: Deserialize<'static>>(json: &'static [u8]) -> T {
    serde_json::from_slice(json).expect("a valid recording")
}

impl Score {
    pub fn after_grpo(&self) -> u32 {
        self.supervised + self.gained - self.lost
    }
}

/// The headline: what the examples did, and what the reward added.
pub fn outcome(scores: &[Score], lang: Language) -> [String; 2] {
    let sum = |count: fn(&Score) -> u32| scores.iter().map(count).sum::<u32>();
    let (untrained, supervised) = (sum(|it| it.untrained), sum(|it| it.supervised));
    let lead = t!(lang, recorded.examples, untrained, supervised, total = sum(|it| it.questions));
    [lead, t!(lang, recorded.reward_added, gained = sum(|it| it.gained), lost = sum(|it| it.lost))]
}

/// The mean reward of each step, and its share of silent groups, each over the last so many steps.
pub fn curves(steps: &[Step], smoothing: usize) -> [Vec<(usize, f64)>; 2] {
    let measures: [fn(&Step) -> f64; 2] =
        [|it| it.reward, |it| f64::from(it.silent) / f64::from(it.groups)];
    measures.map(|measure| {
        let point = |end: usize| {
            let recent = &steps[end.saturating_sub(smoothing)..end];
            (end, recent.iter().map(measure).sum::<f64>() / recent.len() as f64)
        };
        (1..=steps.len()).map(point).collect()
    })
}

pub fn course(curve: &[(usize, f64)], lang: Language) -> String {
    let [first, last] =
        [curve.first(), curve.last()].map(|point| number(point.map_or(0.0, |it| it.1)));
    t!(lang, recorded.course, first, last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_recorded_advantage_is_the_engines() {
        use palimpsest_grpo::Variant;

        for Step { group, .. } in &RECORDING.steps {
            let rewards =
                palimpsest_grpo::Group::new(group.samples.iter().map(|it| it.reward).collect())
                    .unwrap();
            let pairs = rewards.advantages(Variant::Trl).into_iter().zip(&group.samples);
            assert!(
                pairs.into_iter().all(|(right, sample)| (right - sample.advantage).abs() < 1e-3)
            );
        }
        assert!(RECORDING.steps.iter().any(|step| step.silent < step.groups));
    }

    #[test]
    fn the_headline_adds_up_the_sets() {
        let score = |gained| Score {
            en: "".into(),
            ko: "".into(),
            questions: 10,
            untrained: 1,
            supervised: 6,
            gained,
            lost: 1,
        };
        let [lead, point] = outcome(&[score(0), score(3)], Language::English);
        assert!(
            lead.contains("from 2 to 12 right answers, of 20")
                && point.contains("won 3 more and lost 2"),
            "{lead}{point}"
        );
    }
}
