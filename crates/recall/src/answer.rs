//! A reader that needs no model: it settles on one record.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::{Found, Hit, Id, Store};

/// How close to the first hit another must come, to count as being about the same thing.
const CLOSE: f64 = 0.75;

impl Store {
    /// The newest hit that comes within three quarters of the first. Raw scores are compared, list by
    /// list and by weight, because ranks do not tell a near miss from a distant one.
    pub fn newest_close_match(&self, found: &Found) -> Option<Id> {
        let first = found.hits.first()?;
        let raw = |hit: &Hit, which: usize| {
            hit.ranks.each()[which].map_or(0.0, |rank| found.lists.each()[which][rank].score)
        };
        let is_close = |hit: &&Hit| {
            let shares =
                first.shares.each().into_iter().zip(0..).filter(|(share, _)| **share > 0.0);
            let earned = shares.map(|(share, at)| share * (raw(hit, at) / raw(first, at)).min(1.0));
            earned.sum::<f64>() >= CLOSE * first.score
        };
        found.hits.iter().filter(is_close).map(|hit| hit.id).min_by(|&a, &b| self.newer_first(a, b))
    }

    /// What a memory that overwrites would be left with: under each first tag, only the newest record.
    /// Ids stay the same.
    pub fn overwritten(&self) -> Self {
        let (mut rest, mut newest) = (self.clone(), BTreeMap::new());
        for (id, record) in self.records() {
            let Some(topic) = record.tags.first() else { continue };
            let kept = newest.entry(topic).or_insert(id);
            match self.newer_first(id, *kept) {
                Ordering::Less => _ = rest.erase(std::mem::replace(kept, id)),
                Ordering::Greater => _ = rest.erase(id),
                Ordering::Equal => {}
            }
        }
        rest
    }
}
