//! The GRPO run of the tuned note-taker, as `training/recipe/export.py` wrote it, and its scores.

use std::sync::LazyLock;

use palimpsest_agent::McNemar;
use palimpsest_text::Language;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

/// The usual bar for a p-value.
const SIGNIFICANT: f64 = 0.05;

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

#[derive(Serialize, Deserialize)]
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

fn number(value: f64) -> String {
    format!("{value:.2}")
}

impl Score {
    /// Its name, each model's score, and what GRPO changed.
    pub fn row(&self, lang: Language) -> [String; 5] {
        let Self { en, ko, questions, gained, lost, .. } = self;
        let [untrained, supervised, after] =
            self.counts().map(|right| format!("{right}/{questions}"));
        let p = number(McNemar::new(*gained, *lost).p_exact);
        [
            lang.pick(en, ko).clone(),
            untrained,
            supervised,
            after,
            format!("+{gained} −{lost}, p\u{a0}=\u{a0}{p}"),
        ]
    }

    /// Untrained, supervised, and after GRPO.
    pub fn counts(&self) -> [u32; 3] {
        [self.untrained, self.supervised, self.supervised + self.gained - self.lost]
    }
}

/// The headline: what the examples did, and what the reward added.
pub fn outcome(scores: &[Score], lang: Language) -> [String; 2] {
    let sum = |count: fn(&Score) -> u32| scores.iter().map(count).sum::<u32>();
    let (untrained, supervised) = (sum(|it| it.untrained), sum(|it| it.supervised));
    let lead = t!(lang, recorded.examples, untrained, supervised, total = sum(|it| it.questions));
    let (gained, lost) = (sum(|it| it.gained), sum(|it| it.lost));
    let point = match McNemar::new(gained, lost).p_exact < SIGNIFICANT {
        true => t!(lang, recorded.beyond_luck, gained, lost),
        false => t!(lang, recorded.within_luck, gained, lost),
    };
    [lead, point]
}

/// The mean reward of each step, and its share of silent groups. Smoothing so few would draw a trend.
pub fn curves(steps: &[Step]) -> [Vec<(usize, f64)>; 2] {
    let measures: [fn(&Step) -> f64; 2] =
        [|it| it.reward, |it| f64::from(it.silent) / f64::from(it.groups)];
    measures.map(|measure| (1..).zip(steps.iter().map(measure)).collect())
}

/// Whether the reward of the run's second half differs from that of its first by more than luck.
pub fn trend(rewards: &[(usize, f64)], lang: Language) -> String {
    let half = rewards.len() / 2;
    let [(early, one), (late, other)] =
        [&rewards[..half], &rewards[rewards.len() - half..]].map(mean_and_its_variance);
    let halves = t!(lang, recorded.halves, half, early = number(early), late = number(late));
    halves
        + match (late - early).abs() > 2.0 * (one + other).sqrt() {
            true => t!(lang, recorded.moved),
            false => t!(lang, recorded.level),
        }
}

fn mean_and_its_variance(points: &[(usize, f64)]) -> (f64, f64) {
    let (count, values) = (points.len() as f64, points.iter().map(|it| it.1));
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean) * (value - mean)).sum();
    (mean, squares / (count - 1.0) / count)
}

/// For a reader who cannot see the curve. Its two ends would suggest a trend.
pub fn spread(curve: &[(usize, f64)], label: fn(f64) -> String, lang: Language) -> String {
    let values = curve.iter().map(|it| it.1);
    let [least, most] =
        [f64::min, f64::max].map(|pick| label(values.clone().reduce(pick).unwrap_or(0.0)));
    t!(lang, recorded.spread, least, most)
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
        assert!(point.contains("no more than luck"), "{point}");
        let [_, point] = outcome(&[score(4), score(4), score(4), score(4)], Language::English);
        assert!(point.contains("too uneven for luck"), "{point}");
    }

    #[test]
    fn an_unlucky_first_step_is_no_trend_and_a_steady_rise_is() {
        let told =
            |rewards: [f64; 6]| trend(&Vec::from_iter((1..).zip(rewards)), Language::English);
        let lucky = told([0.0, 0.9, 0.6, 0.8, 0.4, 0.9]);
        assert!(lucky.contains("0.50 over the first 3 steps and 0.70"), "{lucky}");
        assert!(lucky.contains("no evidence of learning"), "{lucky}");
        assert!(told([0.4, 0.5, 0.6, 0.7, 0.7, 0.7]).contains("more than luck explains"));
    }
}
