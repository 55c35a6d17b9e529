//! Resolves keys again from the writes that still stand, at a new system time.
//!
//! The writes are replayed into an empty store, through the ordinary write path. Only the
//! difference from what is believed now is then written to the real one.

mod replay;

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_mvcc::TxId;
use replay::{Audit, Timelines};

use crate::index::{Record, Slot, Version};
use crate::journal::{KeyId, WriteId};
use crate::{Author, Claim, Decision, Error, Memory, Period};

impl Memory {
    pub(crate) fn reconsider(
        &mut self,
        tx: TxId,
        event: WriteId,
        keys: &BTreeSet<KeyId>,
    ) -> Result<(), Error> {
        let mut standing: BTreeMap<KeyId, Vec<WriteId>> =
            keys.iter().map(|&key| (key, Vec::new())).collect();
        let mut replayed = BTreeSet::new();
        for (write, entry) in self.journal.claims() {
            if let Some(writes) = standing
                .get_mut(&entry.key)
                .filter(|_| !self.journal.provenance(write, event).is_zero())
            {
                writes.push(write);
                replayed.insert(write);
            }
        }
        let is_appeal = |&at: &u32| {
            self.journal.verdict(at).is_some_and(|verdict| verdict.by == Author::Appeal)
        };
        let appeals: Vec<u32> = (0..self.journal.log.len() as u32).filter(is_appeal).collect();
        self.journal.reuse_supports(&|write| replayed.contains(&write));
        let done = standing
            .iter()
            .try_for_each(|(&key, writes)| self.reconsider_key(tx, event, key, writes, &appeals));
        self.journal.reuse_supports(&|_| false);
        done
    }

    fn reconsider_key(
        &mut self,
        tx: TxId,
        event: WriteId,
        key: KeyId,
        writes: &[WriteId],
        appeals: &[u32],
    ) -> Result<(), Error> {
        let before = self.believed(tx, key)?;
        let replay = self.replay(tx, key, writes, &before, appeals)?;
        let mut audits = replay.audits;
        let known: BTreeSet<_> =
            self.audits_in(tx, key)?.iter().map(|audit| self.sides(audit)).collect();
        // An appeal's own ruling is news even where the same two have met before.
        let is_latest_appeal = |audit: &Audit| {
            appeals.last().is_some_and(|&at| {
                audit.decision == Decision::Verdict(at) && at as usize + 1 == self.journal.log.len()
            })
        };
        audits.retain(|audit| {
            !known.contains(&self.sides(audit))
                || (self.journal.entry(event).source.is_none() && is_latest_appeal(audit))
        });
        let explained: BTreeSet<_> = audits.iter().map(|audit| self.sides(audit)).collect();
        for (timeline, old) in &before {
            let new = replay.believed.get(timeline).map_or(&[][..], Vec::as_slice);
            for fallen in missing_from(old, new) {
                self.close(tx, *timeline, fallen, event)?;
                let successions = self.successions(fallen, new, event)?;
                audits.extend(
                    successions.into_iter().filter(|audit| !explained.contains(&self.sides(audit))),
                );
            }
            for risen in missing_from(new, old) {
                self.open(tx, *timeline, Version { since: event, ..risen })?;
            }
        }
        for (number, Audit { valid, winner, loser, decision }) in (1..).zip(audits) {
            self.store.insert(
                tx,
                Slot::audit(key, event, number),
                Record::Audit { valid, winner, loser, decision },
            )?;
        }
        for write in replay.unjudged {
            let claim = Claim {
                source: None,
                provenance: Some(self.journal.provenance(write, event)),
                ..self.journal.claim(write)
            };
            let is_whole = claim.grounds() == self.journal.entry(write).grounds();
            self.hold(
                &if is_whole { self.journal.claim(write) } else { claim },
                self.journal.stamp(event).instant,
            )?;
        }
        Ok(())
    }

    /// An audit row for each stretch on which a fallen value gives way to another, or to nothing.
    fn successions(
        &mut self,
        fallen: Version,
        new: &[Version],
        event: WriteId,
    ) -> Result<Vec<Audit>, Error> {
        let audit = |valid, winner| Audit {
            valid,
            winner,
            loser: fallen.support,
            decision: Decision::Reconsidered,
        };
        let heirs = within(new, fallen.valid);
        let rivals = heirs.iter().filter(|heir| {
            self.journal.object(heir.support) != self.journal.object(fallen.support)
        });
        let mut audits: Vec<Audit> =
            rivals.map(|heir| audit(heir.valid.shared_with(fallen.valid), heir.support)).collect();
        for gap in fallen.valid.gaps(heirs.iter().map(|heir| heir.valid)) {
            audits.push(audit(gap, self.journal.add_support(event, None)?));
        }
        Ok(audits)
    }

    fn sides(&self, audit: &Audit) -> [WriteId; 2] {
        [audit.winner, audit.loser].map(|side| self.journal.support(side).latest)
    }

    fn believed(&mut self, tx: TxId, key: KeyId) -> Result<Timelines, Error> {
        let timelines = self.lanes_for(tx, key, None, WriteId::MAX)?;
        timelines
            .into_iter()
            .map(|timeline| Ok((timeline, self.overlapping(tx, timeline, Period::ALWAYS)?)))
            .collect()
    }

    fn audits_in(&mut self, tx: TxId, key: KeyId) -> Result<Vec<Audit>, Error> {
        let audit = |(_, record)| match record {
            Record::Audit { valid, winner, loser, decision } => {
                Some(Audit { valid, winner, loser, decision })
            }
            _ => None,
        };
        Ok(self.store.scan(tx, Slot::audits(key))?.into_iter().filter_map(audit).collect())
    }
}

/// The rows of a timeline that overlap a period.
fn within(rows: &[Version], period: Period) -> &[Version] {
    let rest = &rows[rows.partition_point(|row| row.valid.to <= period.from)..];
    &rest[..rest.partition_point(|row| row.valid.from < period.to)]
}

fn missing_from(rows: &[Version], others: &[Version]) -> Vec<Version> {
    let is_kept = |row: &Version| {
        within(others, row.valid)
            .iter()
            .any(|other| (other.valid, other.support) == (row.valid, row.support))
    };
    rows.iter().filter(|row| !is_kept(row)).copied().collect()
}
