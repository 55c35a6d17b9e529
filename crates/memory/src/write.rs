//! The write path: read the rows that a claim overlaps, resolve, close, open, audit.

use palimpsest_mvcc::TxId;

use crate::index::{Record, Slot, Version};
use crate::journal::{KeyId, WriteId};
use crate::resolve::{Meeting, Outcome, meet, won_periods};
use crate::{Claim, End, Error, Instant, Memory, Period, Retention, Stamp};

/// One write in progress.
#[derive(Clone, Copy)]
struct Writing {
    tx: TxId,
    key: KeyId,
    write: WriteId,
}

impl Memory {
    /// If it has to wait for a lock it has written nothing yet, and can simply be called again.
    pub(crate) fn apply(
        &mut self,
        tx: TxId,
        claim: &Claim,
        verdict: Option<&str>,
        now: Instant,
    ) -> Result<Stamp, Error> {
        claim.validate()?;
        self.store.start_statement(tx)?;
        let key = self.journal.intern_key(&claim.subject, &claim.predicate)?;
        let valid = Period { from: claim.valid_from, to: self.fix_end(tx, key, claim)? };
        let incumbents = self.overlapping(tx, key, valid)?;
        for &incumbent in &incumbents {
            self.store.lock(tx, &Slot::open(key, incumbent))?;
        }

        let write = self.journal.record(claim, valid, now)?;
        let entry = self.journal.entry(write);
        let meet = |incumbent| meet(&self.journal, entry, incumbent, self.retention, verdict);
        let meetings: Vec<Meeting> = incumbents.into_iter().map(meet).collect();

        let writing = Writing { tx, key, write };
        let support = self.journal.add_support(write, None)?;
        for (number, meeting) in (0..).zip(&meetings) {
            let incumbent = meeting.incumbent.support;
            let (winner, loser) = match meeting.outcome {
                Outcome::Confirms => {
                    self.confirm(writing, meeting)?;
                    continue;
                }
                Outcome::Wins => {
                    self.displace(writing, meeting)?;
                    (support, incumbent)
                }
                Outcome::Loses => (incumbent, support),
            };
            if self.retention != Retention::Overwrite {
                let audit = Record::Audit { valid: meeting.stretch, winner, loser, write };
                self.store.insert(tx, Slot::audit(key, write, number), audit)?;
            }
        }
        for valid in won_periods(valid, &meetings) {
            self.open(writing, Version { valid, support, since: write })?;
        }
        Ok(self.journal.stamp(write))
    }

    fn fix_end(&mut self, tx: TxId, key: KeyId, claim: &Claim) -> Result<Instant, Error> {
        Ok(match claim.valid_to {
            End::Open => Instant::FOREVER,
            End::At(end) => end,
            End::Next => {
                let after = Instant(claim.valid_from.0 + 1);
                let next =
                    self.store.first(tx, Slot::open_starting(key, after, Instant::FOREVER))?;
                next.and_then(version_of).map_or(Instant::FOREVER, |next| next.valid.from)
            }
        })
    }

    /// The open rows that share an instant with `valid`, in order.
    pub(crate) fn overlapping(
        &mut self,
        tx: TxId,
        key: KeyId,
        valid: Period,
    ) -> Result<Vec<Version>, Error> {
        let earlier = match valid.from.0.checked_sub(1) {
            Some(before) => self.store.last(tx, Slot::open_up_to(key, Instant(before)))?,
            None => None,
        };
        let within = Slot::open_starting(key, valid.from, Instant(valid.to.0 - 1));
        let rows = earlier.into_iter().chain(self.store.scan(tx, within)?).filter_map(version_of);
        Ok(rows.filter(|row| row.valid.to > valid.from).collect())
    }

    fn confirm(&mut self, writing: Writing, meeting: &Meeting) -> Result<(), Error> {
        let Meeting { incumbent, stretch, .. } = *meeting;
        // A store without history edits in place, so the row keeps its date.
        let since = match self.retention {
            Retention::Overwrite => incumbent.since,
            Retention::Bitemporal | Retention::DualRow => writing.write,
        };
        self.close(writing, incumbent)?;
        for valid in incumbent.valid.outside(stretch) {
            self.open(writing, Version { valid, since, ..incumbent })?;
        }
        let support = self.journal.add_support(writing.write, Some(incumbent.support))?;
        self.open(writing, Version { valid: stretch, support, since })
    }

    fn displace(&mut self, writing: Writing, meeting: &Meeting) -> Result<(), Error> {
        let Meeting { incumbent, stretch, .. } = *meeting;
        self.close(writing, incumbent)?;
        if self.retention == Retention::Bitemporal {
            for valid in incumbent.valid.outside(stretch) {
                self.open(writing, Version { valid, since: writing.write, ..incumbent })?;
            }
        }
        Ok(())
    }

    fn open(&mut self, Writing { tx, key, .. }: Writing, version: Version) -> Result<(), Error> {
        Ok(self.store.insert(tx, Slot::open(key, version), Record::Open(version))?)
    }

    fn close(&mut self, writing: Writing, version: Version) -> Result<(), Error> {
        let Writing { tx, key, write: until } = writing;
        let was_open = self.store.delete(tx, Slot::open(key, version))?.is_some();
        if was_open && self.retention != Retention::Overwrite {
            let Version { valid, support, since } = version;
            let closed = Record::Closed { valid, support, since, until };
            let slot = Slot::closed(key, version);
            self.journal.extend_reach(key, slot.reach(valid));
            self.store.insert(tx, slot, closed)?;
        }
        Ok(())
    }
}

fn version_of((_, record): (Slot, Record)) -> Option<Version> {
    record.version().map(|(version, _)| version)
}
