//! Seeded choices that come out the same on every platform.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// Samples a `u32`, since `usize` differs between platforms.
    pub(crate) fn within(&mut self, range: Range<usize>) -> usize {
        self.0.random_range(range.start as u32..range.end as u32) as usize
    }

    pub(crate) fn toss(&mut self) -> bool {
        self.0.random_ratio(1, 2)
    }

    /// Removes one item at random.
    pub(crate) fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.within(0..items.len()))
    }

    pub(crate) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (0..items.len()).map(|_| self.draw(&mut items)).collect()
    }
}
