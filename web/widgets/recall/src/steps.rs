//! What the question finds on each day on which that can change. The figure lists those answers,
//! and the full view keeps the room of the largest.

use std::collections::BinaryHeap;

use palimpsest_recall::Store;

use crate::day::Day;
use crate::scenario::Ask;
use crate::search::{Outcome, search};

const MOST_STEPS: usize = 40;
/// They are searched again at each letter of the question, so more notes get fewer steps.
const MOST_NOTES_SEARCHED: usize = 3000;

/// The last day is always among them, if any is.
pub fn steps(store: &Store, ask: &Ask, vector: Option<&[f32]>) -> Vec<Outcome> {
    let most = (MOST_NOTES_SEARCHED / store.records().count().max(1)).min(MOST_STEPS);
    if most == 0 {
        return Vec::new();
    }
    let days = store.records().map(|(_, record)| Day::of(record.occurred_at).0);
    let mut days = BinaryHeap::from_iter(days).into_sorted_vec();
    days.dedup();
    let stride = days.len().div_ceil(most).max(1);
    let on = |&day: &i64| search(store, &Ask { as_of: Day(day), ..ask.clone() }, vector);
    days.iter().rev().step_by(stride).map(on).collect()
}
