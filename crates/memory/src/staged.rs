//! The write path in stages, so that a script can put another writer between any two of them.
//!
//! ```text
//! find the contradiction -> look in the log -> (the judge) -> log the verdict -> write under it
//! ```
//!
//! This serves the stepper. It is not part of the crate's public promise.

use std::ops::Bound;

use indexmap::IndexSet;
use palimpsest_mvcc::{Store, TxId};

pub use crate::index::{Record, Slot};
use crate::{Claim, Error, Instant, Memory, Period, Retention};

/// The values that compete for a key. They are sorted, so the order of arrival makes no difference.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contradiction {
    pub subject: String,
    pub predicate: String,
    pub candidates: Vec<String>,
}

/// A stored row, for showing.
pub enum Shown<'a> {
    Current(&'a str),
    Audit { winner: &'a str, loser: &'a str },
    Verdict(&'a str),
}

/// A memory that keeps its history. An operation that returns `Wait` can be repeated.
pub struct Staged {
    pub memory: Memory,
    contradictions: IndexSet<Contradiction>,
    unkeyed_entries: u32,
}

impl Staged {
    pub fn new(retention: Retention) -> Self {
        let mut memory = Memory::with_retention(retention);
        memory.store = Store::keeping_history();
        Self { memory, contradictions: IndexSet::new(), unkeyed_entries: 0 }
    }

    pub fn store(&self) -> &Store<Slot, Record> {
        &self.memory.store
    }

    pub fn store_mut(&mut self) -> &mut Store<Slot, Record> {
        &mut self.memory.store
    }

    /// A key's current values from `valid` on. A weak level can have left more than one.
    pub fn read(
        &mut self,
        tx: TxId,
        subject: &str,
        predicate: &str,
        valid: Instant,
    ) -> Result<Vec<String>, Error> {
        self.memory.store.start_statement(tx)?;
        let key = self.memory.journal.intern_key(subject, predicate)?;
        let rows =
            self.memory.overlapping(tx, key, Period { from: valid, to: Instant::FOREVER })?;
        Ok(rows
            .iter()
            .filter_map(|row| self.memory.journal.object(row.support))
            .map(String::from)
            .collect())
    }

    /// The winners and losers in a key's audit rows.
    pub fn audit(
        &mut self,
        tx: TxId,
        subject: &str,
        predicate: &str,
    ) -> Result<Vec<[String; 2]>, Error> {
        self.memory.store.start_statement(tx)?;
        let key = self.memory.journal.intern_key(subject, predicate)?;
        let rows = self.memory.store.scan(tx, Slot::audits(key))?;
        let pair = |(_, record): &(Slot, Record)| match self.show(record)? {
            Shown::Audit { winner, loser } => Some([winner, loser].map(String::from)),
            _ => None,
        };
        Ok(rows.iter().filter_map(pair).collect())
    }

    /// What would have to be decided before `claim` could be written, if anything.
    pub fn contradiction(
        &mut self,
        tx: TxId,
        claim: &Claim,
    ) -> Result<Option<Contradiction>, Error> {
        let mut candidates = self.read(tx, &claim.subject, &claim.predicate, claim.valid_from)?;
        candidates.extend(claim.object.clone());
        candidates.sort_unstable();
        candidates.dedup();
        let (subject, predicate) = (claim.subject.clone(), claim.predicate.clone());
        Ok((candidates.len() > 1).then_some(Contradiction { subject, predicate, candidates }))
    }

    /// The position of the logged winner among the candidates.
    pub fn logged_verdict(
        &mut self,
        tx: TxId,
        contradiction: &Contradiction,
    ) -> Result<Option<usize>, Error> {
        let [first, last] =
            [self.log_slot(contradiction, 0)?, self.log_slot(contradiction, u32::MAX)?];
        Ok(match self.memory.store.first(tx, first..=last)? {
            Some((_, Record::Verdict { winner, .. })) => Some(winner as usize),
            _ => None,
        })
    }

    /// Looks again before an insert. What this finds takes the place of an earlier miss.
    pub fn recheck_log(
        &mut self,
        tx: TxId,
        contradiction: &Contradiction,
    ) -> Result<Option<usize>, Error> {
        let first = self.log_slot(contradiction, 0)?;
        self.memory.store.forget_reads(tx, &|_, start| start == Bound::Included(&first));
        self.logged_verdict(tx, contradiction)
    }

    /// Logs a verdict. If the log is `keyed`, a second one for the contradiction is a duplicate key.
    pub fn log_verdict(
        &mut self,
        tx: TxId,
        contradiction: &Contradiction,
        winner: usize,
        keyed: bool,
    ) -> Result<(), Error> {
        self.memory.store.start_statement(tx)?;
        self.unkeyed_entries += 1;
        let slot = self.log_slot(contradiction, if keyed { 0 } else { self.unkeyed_entries })?;
        let record =
            Record::Verdict { contradiction: self.number(contradiction), winner: winner as u32 };
        Ok(self.memory.store.insert(tx, slot, record)?)
    }

    /// [`Memory::write`]'s own path, optionally under the `verdict` that a judge or a person gave.
    pub fn write(
        &mut self,
        tx: TxId,
        claim: &Claim,
        verdict: Option<&str>,
        now: Instant,
    ) -> Result<(), Error> {
        self.memory.apply(tx, claim, verdict, now).map(drop)
    }

    /// The subject and predicate that a slot belongs to.
    pub fn key_of(&self, slot: &Slot) -> (&str, &str) {
        self.memory.journal.key(slot.key)
    }

    /// `None` for closed rows and retractions.
    pub fn show(&self, record: &Record) -> Option<Shown<'_>> {
        let object = |support| self.memory.journal.object(support);
        Some(match *record {
            Record::Open(version) => Shown::Current(object(version.support)?),
            Record::Audit { winner, loser, .. } => {
                Shown::Audit { winner: object(winner)?, loser: object(loser)? }
            }
            Record::Verdict { contradiction, winner } => Shown::Verdict(
                &self.contradictions[contradiction as usize].candidates[winner as usize],
            ),
            Record::Closed { .. } => return None,
        })
    }

    fn log_slot(&mut self, contradiction: &Contradiction, number: u32) -> Result<Slot, Error> {
        let key =
            self.memory.journal.intern_key(&contradiction.subject, &contradiction.predicate)?;
        Ok(Slot::log(key, self.number(contradiction), number))
    }

    fn number(&mut self, contradiction: &Contradiction) -> u32 {
        self.contradictions.insert_full(contradiction.clone()).0 as u32
    }
}
