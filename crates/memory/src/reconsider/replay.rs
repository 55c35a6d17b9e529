//! One key's writes, run again in an empty store.

use std::collections::BTreeMap;

use palimpsest_mvcc::{Isolation, Store, TxId, View};

use super::within;
use crate::decide::{Bout, Ruling};
use crate::index::{Record, Slot, Version};
use crate::journal::{Journal, KeyId, SupportId, WriteId};
use crate::write::Writing;
use crate::{Candidate, Decision, Error, Memory, Period};

/// The open rows of each timeline, in valid-time order.
pub(super) type Timelines = BTreeMap<KeyId, Vec<Version>>;

pub(super) struct Audit {
    pub valid: Period,
    pub winner: SupportId,
    pub loser: SupportId,
    pub decision: Decision,
}

pub(super) struct Replay {
    pub believed: Timelines,
    pub audits: Vec<Audit>,
    /// The writes that might be believed, if somebody were asked.
    pub unjudged: Vec<WriteId>,
}

/// What the real store knows that a replay goes by.
struct Precedents<'a> {
    log: View<'a, Slot, Record>,
    appeals: &'a [u32],
    believed: &'a Timelines,
}

impl Memory {
    pub(super) fn replay(
        &mut self,
        tx: TxId,
        key: KeyId,
        writes: &[WriteId],
        believed: &Timelines,
        appeals: &[u32],
    ) -> Result<Replay, Error> {
        let real = std::mem::replace(&mut self.store, Store::new());
        let replay =
            self.replay_here(key, writes, &Precedents { log: real.view(tx), appeals, believed });
        self.store = real;
        replay
    }

    fn replay_here(
        &mut self,
        key: KeyId,
        writes: &[WriteId],
        precedents: &Precedents,
    ) -> Result<Replay, Error> {
        let tx = self.store.begin(Isolation::ReadCommitted);
        for &lane in precedents.believed.keys().filter(|&&timeline| timeline != key) {
            self.store.insert(tx, Slot::lane(key, lane), Record::Lane)?;
        }
        let mut open_bouts = Vec::new();
        let mut arbiter = |memory: &mut Self, bout| {
            let ruling = precedents.rule(&mut memory.journal, bout)?;
            open_bouts.extend((ruling == (false, Decision::Unjudged)).then_some(bout));
            Ok(ruling)
        };
        for &write in writes {
            let (object, valid) =
                (self.journal.entry(write).object.clone(), self.journal.entry(write).valid);
            let timelines = self.timelines_for(tx, key, object.as_deref(), write)?;
            let incumbents = self.lock_incumbents(tx, &timelines, valid)?;
            self.place(&mut Writing { tx, write, arbiter: &mut arbiter, audits: 0 }, incumbents)?;
        }
        let believed = self.believed(tx, key)?;
        // A question whose incumbent went on to lose anyway needs no answer.
        open_bouts.retain(|bout| holds(&self.journal, &believed, bout.incumbent, bout.overlap));
        let unjudged =
            open_bouts.iter().map(|bout| self.journal.support(bout.challenger).latest).collect();
        Ok(Replay { believed, audits: self.audits_in(tx, key)?, unjudged })
    }
}

impl Precedents<'_> {
    fn rule(&self, journal: &mut Journal, bout: Bout) -> Result<Ruling, Error> {
        if let Some(&appeal) = self.appeals.iter().rfind(|&&appeal| is_about(journal, appeal, bout))
        {
            return Ok(journal.ruling_of(appeal, bout));
        }
        if let Ok(ruling) = journal.run_strategy(bout) {
            return Ok(ruling);
        }
        let slots = journal.log_slots(&journal.question_in(bout))?;
        Ok(match self.log.last(slots).and_then(|(_, record)| record.verdict()) {
            Some(verdict) => journal.ruling_of(verdict, bout),
            // What is believed now did not rest on what was taken away, so it stays.
            None => {
                (holds(journal, self.believed, bout.challenger, bout.overlap), Decision::Unjudged)
            }
        })
    }
}

/// Whether the latest write of `side` supports a row somewhere in `period`.
fn holds(journal: &Journal, believed: &Timelines, side: SupportId, period: Period) -> bool {
    let write = journal.support(side).latest;
    believed
        .values()
        .flat_map(|rows| within(rows, period))
        .any(|row| journal.writes_of(row.support).any(|other| other == write))
}

/// An appeal covers every write of its two values from the same two starts, whatever their sources.
fn is_about(journal: &Journal, appeal: u32, bout: Bout) -> bool {
    let Some(question) = journal.verdict(appeal).map(|verdict| &verdict.question) else {
        return false;
    };
    let says = |write: WriteId, candidate: &Candidate| {
        let entry = journal.entry(write);
        journal.key(entry.key) == (&*question.subject, &*question.predicate)
            && entry.value() == candidate.object.as_deref()
            && entry.valid.from == candidate.valid.from
    };
    [bout.challenger, bout.incumbent].into_iter().all(|side| {
        journal
            .writes_of(side)
            .any(|write| question.candidates.iter().any(|candidate| says(write, candidate)))
    })
}
