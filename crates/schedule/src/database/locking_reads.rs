//! `select … for update` and its weaker kinds: sort, lock row by row, and only then apply the limit.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Database;
use super::locks::Found;
use super::statement::Progress;
use crate::outcome::Halt;
use crate::sql::{Line, Query, Scan};

#[derive(Default)]
pub(super) struct Picking {
    candidates: VecDeque<Line>,
    taken: Vec<Line>,
    skipped: Vec<usize>,
    /// The rows that were read again after a change.
    reread: Vec<usize>,
    /// Kept from the history until it is known how far they went.
    scans: Vec<Scan>,
}

impl Database {
    pub(super) fn pick(
        &mut self,
        progress: &mut Progress,
        query: usize,
        picking: &mut Option<Picking>,
    ) -> Result<(), Halt> {
        let query = progress.data.queries[query].clone();
        let picking = match picking {
            Some(picking) => picking,
            None => {
                let candidates = progress.reader.lines(&query, &[])?;
                progress.reader.note_stop(&query, &candidates);
                let scans = std::mem::take(&mut progress.reader.scans);
                scans.iter().try_for_each(|scan| self.lock_predicates(progress, scan))?;
                picking.insert(Picking {
                    candidates: candidates.into(),
                    scans,
                    ..Picking::default()
                })
            }
        };
        while picking.taken.len() < query.wanted() && !picking.candidates.is_empty() {
            let is_locked = self.lock_first(progress, &query, picking)?;
            if let Some(Line { combination, .. }) = picking.candidates.pop_front()
                && is_locked
                && progress.reader.still_passes(&query, &combination)?
            {
                picking.taken.push(progress.reader.line(&query, combination, &[])?);
            }
        }
        self.account_for_reads(progress)?;
        let Picking { taken, skipped, reread, scans, .. } = std::mem::take(picking);
        progress.reader.scans = scans;
        if let Some(search) = progress.reader.last_search(&query) {
            search.skipped = skipped;
        }
        progress.reader.conclude(&query, taken);
        self.account_for_reads(progress)?;
        reread
            .into_iter()
            .for_each(|id| self.store.reread(progress.turn.tx, query.id, &self.key_of(id)));
        Ok(())
    }

    /// Locks the rows of the first candidate, and brings them up to date. False if one is lost.
    fn lock_first(
        &mut self,
        progress: &mut Progress,
        query: &Arc<Query>,
        picking: &mut Picking,
    ) -> Result<bool, Halt> {
        let Some(locking) = query.locking else { return Ok(true) };
        let combination = &mut picking.candidates[0].combination;
        for source in (0..query.sources.len()).filter(|&source| query.sources[source].is_locked) {
            let Some(seen) = combination.tuples[source].clone() else { continue };
            match self.reach(progress, &seen, locking, false)? {
                Found::Same => {}
                Found::Newer(newer) => {
                    picking.reread.push(seen.id);
                    combination.put(query, source, &newer);
                }
                Found::Gone => {
                    picking.reread.push(seen.id);
                    return Ok(false);
                }
                Found::Skipped => {
                    picking.skipped.push(seen.id);
                    return Ok(false);
                }
            }
            self.hold(progress.turn.tx, seen.id, locking.mode, None);
        }
        Ok(true)
    }
}
