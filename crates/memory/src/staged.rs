//! The write path in stages, so that a script can put another writer between any two of them.
//!
//! ```text
//! find the contradiction -> look in the log -> (the judge) -> log the verdict -> write under it
//! ```
//!
//! This serves the stepper. It is not part of the crate's public promise.

use std::ops::Bound;

use palimpsest_mvcc::{Store, TxId};

use crate::index::Audit;
pub use crate::index::{Record, Slot};
use crate::{
    Author, Candidate, Claim, Decision, Error, Instant, Memory, Period, Polynomial, Question,
    Retention, Verdict,
};

/// A stored row, for showing.
pub enum Shown<'a> {
    Current(&'a str),
    Audit { winner: &'a str, loser: &'a str },
    Verdict(&'a str),
}

/// A memory that keeps its history. An operation that returns `Wait` can be repeated.
pub struct Staged {
    pub memory: Memory,
}

impl Staged {
    pub fn new(retention: Retention) -> Self {
        let mut memory = Memory::with_retention(retention);
        memory.store = Store::keeping_history();
        Self { memory }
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

    /// What would have to be decided before `claim` could be written, if anything. A script has no
    /// dates or sources, so its candidates differ only in their values.
    pub fn question(&mut self, tx: TxId, claim: &Claim) -> Result<Option<Question>, Error> {
        let values = self.read(tx, &claim.subject, &claim.predicate, claim.valid_from)?;
        let candidate = |value| Candidate {
            object: Some(value),
            valid: Period::ALWAYS,
            confidence: 1.0,
            provenance: Polynomial::default(),
        };
        let mut question = Question::new(
            &claim.subject,
            &claim.predicate,
            values.into_iter().chain(claim.object.clone()).map(candidate),
        );
        question.candidates.dedup();
        Ok((question.candidates.len() > 1).then_some(question))
    }

    /// The position of the logged winner among the candidates.
    pub fn logged_verdict(
        &mut self,
        tx: TxId,
        question: &Question,
    ) -> Result<Option<usize>, Error> {
        let first = self.memory.logged(tx, question)?.first().copied();
        Ok(first.and_then(|at| self.memory.journal.verdict(at)).map(|verdict| verdict.winner))
    }

    /// Looks again before an insert. What this finds takes the place of an earlier miss.
    pub fn recheck_log(&mut self, tx: TxId, question: &Question) -> Result<Option<usize>, Error> {
        let slots = self.memory.journal.log_slots(question)?;
        self.memory.store.forget_reads(tx, &|_, start| start == Bound::Included(slots.start()));
        self.logged_verdict(tx, question)
    }

    /// Logs a verdict. If the log is `keyed`, a second one on the question is a duplicate key.
    pub fn log_verdict(
        &mut self,
        tx: TxId,
        question: &Question,
        winner: usize,
        keyed: bool,
    ) -> Result<(), Error> {
        self.memory.store.start_statement(tx)?;
        let (settings, reason) = Default::default();
        let verdict = Verdict {
            at: Instant(0),
            question: question.clone(),
            winner,
            by: Author::Judge,
            settings,
            reason,
        };
        let nth = if keyed { 0 } else { self.memory.journal.log.len() + 1 };
        self.memory.log(tx, verdict, nth).map(drop)
    }

    /// [`Memory::write`]'s own path, with the value that is to win wherever it meets another.
    pub fn write(
        &mut self,
        tx: TxId,
        claim: &Claim,
        winner: &str,
        now: Instant,
    ) -> Result<(), Error> {
        let wins = claim.object.as_deref() == Some(winner);
        self.memory.apply(tx, claim, now, &mut |_, _| Ok((wins, Decision::LaterWrite))).map(drop)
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
            Record::Audit(Audit { winner, loser, .. }) => {
                Shown::Audit { winner: object(winner)?, loser: object(loser)? }
            }
            Record::Verdict(at) => {
                Shown::Verdict(self.memory.journal.verdict(at)?.chosen().object.as_deref()?)
            }
            Record::Closed { .. } | Record::Lane => return None,
        })
    }
}
