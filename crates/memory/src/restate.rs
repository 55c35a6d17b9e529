//! A correction that repeats a value restates its dates. The time that it frees goes back to
//! what the value had displaced.

use palimpsest_mvcc::TxId;

use crate::decide::{Bout, Stake};
use crate::index::{Audit, Version};
use crate::journal::{KeyId, SupportId, WriteId};
use crate::write::Writing;
use crate::{Error, Memory, Period};

/// One end of a value's run, which lies outside its restated dates.
pub(crate) struct Freed {
    pub stretch: Period,
    pub run: Period,
    /// What held just before the run.
    pub before: Option<SupportId>,
}

impl Memory {
    /// Each stretch that would change hands is a contest, so a weak source cannot end a strong fact.
    pub(crate) fn free(
        &mut self,
        writing: &mut Writing,
        timeline: KeyId,
        freed: &Freed,
    ) -> Result<(), Error> {
        let Writing { tx, write, support: challenger, .. } = *writing;
        let rows = self.overlapping(tx, timeline, freed.stretch)?;
        let wins = self.first_wins(writing, timeline, &rows)?;
        for row in rows {
            let first = self.journal.support(row.support).first;
            let is_own = |audit: &&Audit| self.journal.support(audit.winner).latest == first;
            let displaced = Vec::from_iter(wins.iter().filter(is_own).copied());
            let mut lost = Vec::new();
            for (overlap, heir) in self.heirs(row.valid, freed, &displaced) {
                let value = heir.and_then(|heir| self.journal.object(heir));
                let (incumbent, stake) = (row.support, Stake::Freed(heir));
                let bout = Bout { challenger, incumbent, timeline, overlap, stake };
                if value != self.journal.object(incumbent) && self.contest(writing, bout)? {
                    lost.push((overlap, heir));
                }
            }
            if lost.is_empty() {
                continue;
            }
            self.close(tx, timeline, row, write)?;
            let kept = row.valid.gaps(lost.iter().map(|&(stretch, _)| stretch));
            let kept = kept.into_iter().map(|valid| (valid, row.support));
            let inherited = lost.iter().filter_map(|&(valid, heir)| Some((valid, heir?)));
            for (valid, support) in kept.chain(inherited) {
                self.open(tx, timeline, Version { valid, support, since: write })?;
            }
        }
        Ok(())
    }

    /// The contests that were won on this timeline by the writes that first took these rows.
    fn first_wins(
        &mut self,
        writing: &Writing,
        timeline: KeyId,
        rows: &[Version],
    ) -> Result<Vec<Audit>, Error> {
        let mut firsts =
            Vec::from_iter(rows.iter().map(|row| self.journal.support(row.support).first));
        firsts.sort_unstable();
        firsts.dedup();
        // The audit rows of a write tell what it met then, which a replay since may have changed.
        let is_outdated = !writing.is_replayed
            && firsts.first().is_some_and(|&first| self.journal.is_revised_since(first));
        let mut audits = match is_outdated {
            true => self.replayed_audits(writing.tx, writing.write, &firsts)?,
            false => self.audits_of_each(writing.tx, &firsts)?,
        };
        // A retraction of every value has met rows in every lane.
        let [_, predicate, lane] = self.journal.parts(timeline);
        if self.declaration(predicate).many_valued {
            audits.retain(|it| self.journal.object(it.loser).is_none_or(|value| value == lane));
        }
        Ok(audits)
    }

    pub(crate) fn audits_of_each(
        &mut self,
        tx: TxId,
        writes: &[WriteId],
    ) -> Result<Vec<Audit>, Error> {
        let mut audits = Vec::new();
        for &write in writes {
            audits.extend(self.audits_of(tx, write)?);
        }
        Ok(audits)
    }

    /// The freed part of a row, in order, cut wherever what takes its place changes.
    fn heirs(
        &self,
        row: Period,
        freed: &Freed,
        displaced: &[Audit],
    ) -> Vec<(Period, Option<SupportId>)> {
        let (journal, stretch) = (&self.journal, row.shared_with(freed.stretch));
        let before = freed.before.map(|before| (before, journal.latest_end(before)));
        let heir_at = |at| {
            let loser = displaced.iter().find(|audit| audit.valid.contains(at)).map(|it| it.loser);
            if loser.is_some_and(|loser| journal.latest_start(loser) >= freed.run.from) {
                return loser;
            }
            // A loser that began before the run may have been ended or replaced there since, so
            // what now leads up to the run speaks for it. That also fills a start that is put off.
            let (before, end) = before?;
            let is_leading = freed.stretch.from == freed.run.from;
            match at < end && (is_leading || loser.is_some()) {
                true => Some(before),
                false => loser.filter(|&loser| journal.object(loser) != journal.object(before)),
            }
        };
        let edges = displaced.iter().flat_map(|audit| [audit.valid.from, audit.valid.to]);
        let mut edges =
            Vec::from_iter(edges.chain(before.map(|(_, end)| end)).chain([stretch.from]));
        edges.retain(|&edge| stretch.contains(edge));
        edges.sort_unstable();
        edges.dedup_by_key(|edge| {
            heir_at(*edge).map(|heir| Vec::from_iter(journal.writes_of(heir)))
        });
        let ends = edges.iter().skip(1).chain([&stretch.to]);
        edges.iter().zip(ends).map(|(&from, &to)| (Period { from, to }, heir_at(from))).collect()
    }
}
