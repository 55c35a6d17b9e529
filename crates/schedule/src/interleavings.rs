//! Other orders for the same steps.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::{Script, Session};

/// Above this many interleavings, this many are drawn at random.
pub const MOST_TRIED: usize = 2000;

/// The turns of every way to interleave a script's sessions, or of a uniform sample of them.
pub struct Interleavings {
    /// How many there are. It is exact up to 2^53.
    pub total: f64,
    turns: Vec<Session>,
    left: usize,
    random: Pcg32,
}

impl Interleavings {
    pub fn new(script: &Script, seed: u64) -> Self {
        let turns_of = |session| script.turns().into_iter().filter(move |&turn| turn == session);
        let turns: Vec<Session> = script.sessions().into_iter().flat_map(turns_of).collect();
        let (mut total, mut placed) = (1.0, 0.0);
        for own in turns.chunk_by(|a, b| a == b) {
            for nth in 1..=own.len() {
                placed += 1.0;
                total = total * placed / nth as f64;
            }
        }
        Self {
            total,
            turns,
            left: (total as usize).min(MOST_TRIED),
            random: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn is_sampled(&self) -> bool {
        self.total > MOST_TRIED as f64
    }
}

impl Iterator for Interleavings {
    type Item = Vec<Session>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        if self.is_sampled() {
            self.turns.shuffle(&mut self.random);
        }
        let turns = self.turns.clone();
        step_to_next_in_dictionary_order(&mut self.turns);
        Some(turns)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Interleavings {}

fn step_to_next_in_dictionary_order(turns: &mut [Session]) -> Option<()> {
    let pivot = turns.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let successor = turns.iter().rposition(|&turn| turn > turns[pivot])?;
    turns.swap(pivot, successor);
    turns[pivot + 1..].reverse();
    Some(())
}
