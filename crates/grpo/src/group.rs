use serde::{Deserialize, Serialize};

/// The largest size of a reward. Beyond it, squares would lose all precision or overflow.
pub const MAX_REWARD: f64 = 1e100;

/// Why some rewards do not make a [`Group`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// There are fewer than two.
    #[error("a group needs at least two rewards, because each is compared with the others")]
    TooFew,
    /// A typed reward is empty.
    #[error("reward {position} is blank")]
    Blank {
        /// Counted from 1.
        position: usize,
    },
    /// A reward is no number, or is larger in size than [`MAX_REWARD`].
    #[error("reward {position}, \"{text}\", is not a number between -1e100 and 1e100")]
    NotANumber {
        /// Counted from 1.
        position: usize,
        /// The reward as it was given.
        text: String,
    },
}

/// A way of turning rewards into advantages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    /// (r - mean) / (sample deviation + 1e-4)
    #[default]
    Trl,
    /// (r - mean) / (sample deviation + 1e-6)
    Verl,
    /// r - mean, as in Dr. GRPO and GRU-Mem
    Mean,
    /// r - mean of the others
    Rloo,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: [Self; 4] = [Self::Trl, Self::Verl, Self::Mean, Self::Rloo];

    /// The spelling used in flags and scenarios.
    pub fn name(self) -> &'static str {
        match self {
            Self::Trl => "trl",
            Self::Verl => "verl",
            Self::Mean => "mean",
            Self::Rloo => "rloo",
        }
    }

    /// The variant with this [name](Self::name), if there is one.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// What is added to the deviation, in the variants that divide by it.
    pub fn epsilon(self) -> Option<f64> {
        match self {
            Self::Trl => Some(1e-4),
            Self::Verl => Some(1e-6),
            Self::Mean | Self::Rloo => None,
        }
    }
}

/// One advantage, with the numbers that went into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// What the answer earned.
    pub reward: f64,
    /// The group's mean, or for RLOO the mean of the others.
    pub baseline: f64,
    /// The sample deviation, in the variants that divide by it.
    pub deviation: Option<f64>,
    /// The reward less the baseline, over the deviation and its [epsilon](Variant::epsilon) where
    /// there is one.
    pub advantage: f64,
}

/// The rewards of two or more answers to one prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Group(pub(crate) Vec<f64>);

impl Group {
    /// Fails with [`Error::TooFew`], or with [`Error::NotANumber`] on a reward that is not within
    /// [`MAX_REWARD`].
    pub fn new(rewards: Vec<f64>) -> Result<Self, Error> {
        match rewards.iter().position(|&reward| !is_usable(reward)) {
            Some(at) => Err(Error::NotANumber { position: at + 1, text: rewards[at].to_string() }),
            None if rewards.len() < 2 => Err(Error::TooFew),
            None => Ok(Self(rewards)),
        }
    }

    /// Reads one typed reward from each text.
    ///
    /// Fails with [`Error::Blank`], or as [`Self::new`] does.
    pub fn parse<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Self, Error> {
        let reward = |(position, text): (usize, &str)| match text.trim() {
            "" => Err(Error::Blank { position }),
            text => (text.replace('−', "-").parse().ok().filter(|&reward| is_usable(reward)))
                .ok_or_else(|| Error::NotANumber { position, text: text.to_owned() }),
        };
        Self::new((1..).zip(texts).map(reward).collect::<Result<_, _>>()?)
    }

    /// Reads a typed list, separated by spaces, commas or semicolons, in brackets or not.
    ///
    /// Fails as [`Self::parse`] does.
    pub fn parse_list(list: &str) -> Result<Self, Error> {
        let list = list.trim().trim_matches(['[', ']']).trim_end().trim_end_matches([',', ';']);
        if list.is_empty() {
            return Err(Error::TooFew);
        }
        Self::parse(list.split([',', ';']).flat_map(|piece| {
            piece.split_whitespace().chain(piece.trim().is_empty().then_some(""))
        }))
    }

    /// In the order given.
    pub fn rewards(&self) -> &[f64] {
        &self.0
    }

    /// Whether every reward ties, so that every advantage is exactly zero.
    pub fn is_silent(&self) -> bool {
        self.0.iter().all(|&reward| reward == self.0[0])
    }

    /// The mean reward. It is exact when they all tie.
    pub fn mean(&self) -> f64 {
        mean(&self.0)
    }

    /// How much better each answer is than the rest, in the order of the rewards.
    pub fn advantages(&self, variant: Variant) -> Vec<f64> {
        self.terms(variant).iter().map(|terms| terms.advantage).collect()
    }

    /// Like [`Self::advantages`], with the working.
    pub fn terms(&self, variant: Variant) -> Vec<Terms> {
        let (mean, others) = (self.mean(), (self.0.len() - 1) as f64);
        let squares: f64 = self.0.iter().map(|reward| (reward - mean) * (reward - mean)).sum();
        let deviation = libm::sqrt(squares / others);
        let terms = |&reward: &f64| {
            let baseline =
                if variant == Variant::Rloo { mean - (reward - mean) / others } else { mean };
            let divisor = variant.epsilon().map_or(1.0, |epsilon| deviation + epsilon);
            let deviation = variant.epsilon().map(|_| deviation);
            Terms { reward, baseline, deviation, advantage: (reward - baseline) / divisor }
        };
        self.0.iter().map(terms).collect()
    }
}

/// Summing differences keeps the mean of equal rewards exact: eight 0.1s do not sum to 0.8.
pub(crate) fn mean(rewards: &[f64]) -> f64 {
    let Some(first) = rewards.first() else { return 0.0 };
    first + rewards.iter().map(|reward| reward - first).sum::<f64>() / rewards.len() as f64
}

fn is_usable(reward: f64) -> bool {
    reward.abs() <= MAX_REWARD
}
