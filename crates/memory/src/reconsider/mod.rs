//! Resolves keys again from the writes that still stand, at a new system time.
//!
//! The writes are replayed into an empty store, through the ordinary write path. Only the
//! difference from what is believed now is then written to the real one.

mod replay;

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_mvcc::TxId;
use replay::{Timelines, Unjudged};

use crate::index::{Audit, Record, Slot, Version};
use crate::journal::{Journal, KeyId, Kind, WriteId};
use crate::pending::{Contest, Held};
use crate::{Claim, Decision, Error, Memory, Period};

impl Memory {
    pub(crate) fn reconsider(
        &mut self,
        tx: TxId,
        event: WriteId,
        keys: &BTreeSet<KeyId>,
    ) -> Result<(), Error> {
        self.journal.reuse_supports(|key| keys.contains(&key));
        let mut unjudged = Unjudged::new();
        let done = keys.iter().try_for_each(|&key| {
            self.reconsider_key(tx, event, key).map(|more| unjudged.extend(more))
        });
        self.journal.reuse_supports(|_| false);
        done.map(|()| self.journal.hold_contests(event, keys, unjudged))
    }

    fn reconsider_key(&mut self, tx: TxId, event: WriteId, key: KeyId) -> Result<Unjudged, Error> {
        let before = self.believed(tx, key)?;
        let look =
            |memory: &mut Self, tx| Ok((memory.believed(tx, key)?, memory.audits_in(tx, key)?));
        let ((after, mut audits), unjudged) = self.replay(tx, key, event, &before, look)?;
        let known = self.audits_in(tx, key)?;
        let known = BTreeSet::from_iter(known.iter().map(|it| (self.sides(it), it.decision)));
        audits.retain(|audit| !known.contains(&(self.sides(audit), audit.decision)));
        let explained = BTreeMap::from_iter(audits.iter().map(|it| (self.sides(it), it.valid)));
        // The rows then move to their lanes, and give way to nothing.
        let only_moves = self.journal.entry(event).kind == Kind::MadeManyValued;
        for (timeline, old) in &before {
            let new = after.get(timeline).map_or(&[][..], Vec::as_slice);
            for fallen in missing_from(old, new) {
                self.close(tx, *timeline, fallen, event)?;
                if only_moves {
                    continue;
                }
                let successions = self.successions(fallen, new, event)?;
                audits.extend(successions.into_iter().filter(|audit| {
                    let covers = |valid: &Period| valid.shared_with(audit.valid) == audit.valid;
                    !explained.get(&self.sides(audit)).is_some_and(covers)
                }));
            }
            for risen in missing_from(new, old) {
                self.open(tx, *timeline, Version { since: event, ..risen })?;
            }
        }
        for (number, audit) in (1..).zip(audits) {
            self.store.insert(tx, Slot::audit(key, event, number), Record::Audit(audit))?;
        }
        Ok(unjudged)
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
        let records = self.store.scan(tx, Slot::audits(key))?;
        Ok(records.into_iter().filter_map(|(_, record)| record.audit()).collect())
    }
}

impl Journal {
    /// Makes these the contests that wait on these keys. One that was waiting keeps its id.
    fn hold_contests(&mut self, event: WriteId, keys: &BTreeSet<KeyId>, unjudged: Unjudged) {
        let mut waiting = BTreeMap::from_iter(self.waiting().filter_map(|(at, held)| {
            let write = held.contest.as_ref()?.write;
            keys.contains(&self.entry(write).key).then_some((write, at))
        }));
        for (write, asks) in unjudged {
            let (since, contest) = (self.stamp(event).instant, Some(Contest { write, asks }));
            let provenance = Some(self.standing_grounds(write, event));
            let claim = Claim { source: None, provenance, ..self.claim(write) };
            let held = Held { since, claim, id: None, contest };
            match waiting.remove(&write) {
                Some(at)
                    if self.held[at as usize]
                        .as_ref()
                        .is_some_and(|it| it.contest == held.contest) => {}
                Some(at) => self.amend(at, held),
                None => self.push_held(Some(held)),
            }
        }
        self.released.extend(waiting.into_values());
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
