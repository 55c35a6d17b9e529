use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Group;

/// The chance that `size` answers, each right with probability `success`, all tie.
pub fn silent_probability(success: f64, size: u32) -> f64 {
    libm::pow(success, size.into()) + libm::pow(1.0 - success, size.into())
}

/// Draws groups of rewards of 0 or 1. A seed gives the same groups on every platform.
pub struct Sampler(Pcg32);

impl Sampler {
    /// Starts the sequence of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A group of `size` answers, or two if that is fewer.
    ///
    /// Under one seed, raising `success` only ever turns wrong answers right.
    pub fn group(&mut self, success: f64, size: u32) -> Group {
        let reward = |_| f64::from(u8::from(self.0.random::<f64>() < success));
        Group((0..size.max(2)).map(reward).collect())
    }

    /// How many of `groups` fresh groups are silent.
    pub fn count_silent(&mut self, success: f64, size: u32, groups: u32) -> u32 {
        (0..groups).map(|_| u32::from(self.group(success, size).is_silent())).sum()
    }
}
