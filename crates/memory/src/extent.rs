//! Which stretch of valid time a claim is about, given what is known. Changes nothing.

use palimpsest_mvcc::TxId;

use crate::index::Version;
use crate::journal::{Entry, Journal, KeyId, SupportId};
use crate::restate::Freed;
use crate::{End, Error, Instant, Intent, Memory, Period, Retention};

/// What a claim asks of one timeline.
pub(crate) struct Extent {
    pub claimed: Period,
    /// What a correction of a value's dates takes away from that value.
    pub freed: Vec<Freed>,
}

/// A claim, as one timeline sees it.
#[derive(Clone, Copy)]
pub(crate) struct Placing<'a> {
    pub entry: &'a Entry,
    pub timeline: KeyId,
}

impl<'a> Placing<'a> {
    /// Taking back one value of a single-valued key says nothing about the others.
    pub fn only(self) -> Option<&'a str> {
        self.entry
            .object
            .as_deref()
            .filter(|_| self.entry.retracts && self.timeline == self.entry.key)
    }

    fn repeats(self, journal: &Journal, row: SupportId) -> bool {
        self.only().is_none() && journal.object(row) == self.entry.value()
    }

    /// Whether a correction could be about this row.
    fn corrects(self, journal: &Journal, row: SupportId) -> bool {
        let is_meant = |value| self.only().is_none_or(|only| only == value);
        self.repeats(journal, row) || journal.object(row).is_some_and(is_meant)
    }
}

impl Memory {
    pub(crate) fn extent(&mut self, tx: TxId, claim: Placing) -> Result<Extent, Error> {
        let stated = claim.entry.stated();
        // The stores that are only for comparison know no intents.
        let corrects =
            claim.entry.intent == Intent::Correction && self.retention == Retention::Bitemporal;
        let end = claim.entry.end();
        let corrected = match corrects && !matches!(end, End::At(_)) {
            true => self.corrected_row(tx, claim)?,
            false => None,
        };
        let claimed = match corrected {
            Some(row) => {
                let run = self.run_of(tx, claim.timeline, row)?;
                let keeps_start = claim.repeats(&self.journal, row.support);
                Period {
                    from: if keeps_start { stated.from } else { stated.from.min(run.from) },
                    to: if end == End::Open { Instant::FOREVER } else { run.to },
                }
            }
            None if end == End::Next => Period { to: self.next_change(tx, claim)?, ..stated },
            None => stated,
        };
        let freed = if corrects { self.freed(tx, claim, claimed)? } else { Vec::new() };
        Ok(Extent { claimed, freed })
    }

    /// Where somebody has said that something else begins. An older value that merely resumes
    /// after an interruption is no change.
    fn next_change(&mut self, tx: TxId, claim: Placing) -> Result<Instant, Error> {
        let start = claim.entry.valid.from;
        let is_change = |journal: &Journal, row| {
            journal.object(row) != claim.entry.value() && journal.latest_start(row) > start
        };
        let next = self.row_after(tx, claim.timeline, start, is_change)?;
        Ok(next.map_or(Instant::FOREVER, |row| row.valid.from))
    }

    /// A row of the value that a correction with no end date is about: the one in force at its
    /// start, or else the first after that.
    fn corrected_row(&mut self, tx: TxId, claim: Placing) -> Result<Option<Version>, Error> {
        let (timeline, start) = (claim.timeline, claim.entry.valid.from);
        let in_force = self.row_at(tx, timeline, start)?;
        let Some(row) = in_force.filter(|row| claim.corrects(&self.journal, row.support)) else {
            return self
                .row_after(tx, timeline, start, |journal, row| claim.corrects(journal, row));
        };
        // If its own value comes next, it says that this began earlier, not that the other never was.
        let end = self.run_of(tx, timeline, row)?.to;
        let next = self.row_at(tx, timeline, end)?;
        Ok(next.filter(|next| claim.repeats(&self.journal, next.support)).or(in_force))
    }

    /// Where the value that a correction repeats sticks out of its period, at either end.
    fn freed(&mut self, tx: TxId, claim: Placing, claimed: Period) -> Result<Vec<Freed>, Error> {
        let mut freed = Vec::new();
        for (is_leading, edge) in [(true, claimed.from), (false, Instant(claimed.to.0 - 1))] {
            let row = self.row_at(tx, claim.timeline, edge)?;
            let Some(row) = row.filter(|row| claim.repeats(&self.journal, row.support)) else {
                continue;
            };
            let run = self.run_of(tx, claim.timeline, row)?;
            let stretch = match is_leading {
                true => Period { to: claimed.from, ..run },
                false => Period { from: claimed.to, ..run },
            };
            if !stretch.is_empty() {
                let before = self.row_before(tx, claim.timeline, run)?.map(|row| row.support);
                freed.push(Freed { stretch, run, before });
            }
        }
        Ok(freed)
    }
}
