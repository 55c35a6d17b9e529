//! The keyed judge log, which is the defence against N1.
//!
//! The first verdict on a question is an insert under a unique key, and every later one is a read.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use palimpsest_mvcc::TxId;
use serde::{Deserialize, Serialize};

use crate::capacity::stored_length;
use crate::index::{Record, Slot};
use crate::journal::{Journal, WriteId, id};
use crate::{Error, Instant, Memory, Period, Polynomial};

/// A contradiction, by content alone. The candidates are in a canonical order, so which of them
/// arrived first makes no difference to the log's key or to a prompt that lists them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Question {
    /// The subject of the contested key.
    pub subject: String,
    /// Its predicate.
    pub predicate: String,
    /// The two sides.
    pub candidates: Vec<Candidate>,
}

/// One side of a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Candidate {
    /// Its value, or `None` for a retraction.
    pub object: Option<String>,
    /// As it was stated, and so open if no end was given.
    pub valid: Period,
    /// From 0 to 1.
    pub confidence: f64,
    /// What it rests on, less any sources that had been retracted.
    pub provenance: Polynomial,
}

/// Who gives a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Author {
    /// A model, under [`Operator::Judge`](crate::Operator::Judge).
    Judge,
    /// A person or a tool, under
    /// [`Operator::AwaitConfirmation`](crate::Operator::AwaitConfirmation).
    Person,
    /// An explicit re-judging, which overrides whatever decided before.
    Appeal,
}

/// A logged answer. The same question is not asked again, so a replay gives the same facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Verdict {
    /// When it was logged.
    pub at: Instant,
    /// What was asked.
    pub question: Question,
    /// A position in the question's candidates.
    pub winner: usize,
    /// Who answered.
    pub by: Author,
    /// What a judge's answer depends on besides the facts: prompt version, model, temperature, seed.
    pub settings: String,
    /// Why an appeal was made. Other verdicts leave it empty.
    pub reason: String,
}

/// One line of the [judge log](Memory::judge_log).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum LogEntry {
    /// A question and its answer.
    Verdict(Verdict),
    /// An appeal on two writes that do not contradict each other. It changed no fact.
    Refused {
        /// When it was logged.
        at: Instant,
        /// The sequence number of the write that was to win.
        winner: u32,
        /// That of the write that was to lose.
        loser: u32,
        /// Why the appeal was made.
        reason: String,
    },
    /// The place of an entry that was about something since erased.
    Erased,
}

impl Question {
    pub(crate) fn new(
        subject: &str,
        predicate: &str,
        unordered: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        let mut candidates = Vec::from_iter(unordered);
        candidates.sort_by(Candidate::order);
        Self { subject: subject.to_owned(), predicate: predicate.to_owned(), candidates }
    }

    /// Whether this is the `earlier` question, less any sources that have been retracted since.
    pub fn is_left_of(&self, earlier: &Self) -> bool {
        let is_left = |(now, then): (&Candidate, &Candidate)| {
            (&now.object, now.valid, now.confidence) == (&then.object, then.valid, then.confidence)
                && now.provenance.is_below(&then.provenance)
        };
        (&self.subject, &self.predicate) == (&earlier.subject, &earlier.predicate)
            && self.candidates.len() == earlier.candidates.len()
            && self.candidates.iter().zip(&earlier.candidates).all(is_left)
    }
}

impl Candidate {
    fn content(&self) -> (&Option<String>, i64, i64, u64, &Polynomial) {
        (
            &self.object,
            self.valid.from.0,
            self.valid.to.0,
            self.confidence.to_bits(),
            &self.provenance,
        )
    }

    fn order(&self, other: &Self) -> Ordering {
        self.content().cmp(&other.content())
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.order(other).is_eq()
    }
}

impl Eq for Candidate {}

impl Hash for Candidate {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.content().hash(hasher);
    }
}

impl Verdict {
    /// The candidate that won.
    pub fn chosen(&self) -> &Candidate {
        &self.question.candidates[self.winner]
    }
}

impl Journal {
    /// A retracted source is left out, since a verdict may have gone by it.
    pub(crate) fn candidate(&self, write: WriteId) -> Candidate {
        let entry = self.entry(write);
        Candidate {
            object: entry.value().map(String::from),
            valid: entry.stated(),
            confidence: entry.confidence,
            provenance: self.standing_grounds(write, WriteId::MAX),
        }
    }

    pub(crate) fn verdict(&self, at: u32) -> Option<&Verdict> {
        if let LogEntry::Verdict(verdict) = self.log.get(at as usize)? {
            Some(verdict)
        } else {
            None
        }
    }

    /// Like [`Self::log_slots`], unless the question has never been asked.
    pub(crate) fn logged_slots(&self, question: &Question) -> Option<RangeInclusive<Slot>> {
        let key = self.find_key(&question.subject, &question.predicate)?;
        let number = self.questions.get_index_of(question)? as u32;
        Some(Slot::log(key, number, 0)..=Slot::log(key, number, u32::MAX))
    }

    /// Where the log keeps a question's verdicts, oldest first.
    pub(crate) fn log_slots(&mut self, question: &Question) -> Result<RangeInclusive<Slot>, Error> {
        let key = self.intern_key(&question.subject, &question.predicate)?;
        let number = id(self.questions.insert_full(question.clone()).0)?;
        Ok(Slot::log(key, number, 0)..=Slot::log(key, number, u32::MAX))
    }
}

impl Memory {
    /// Every verdict and refused appeal, oldest first. Audit rows refer to them by position.
    pub fn judge_log(&self) -> &[LogEntry] {
        &self.journal.log
    }

    /// The positions of a question's verdicts, oldest first.
    pub(crate) fn logged(&mut self, tx: TxId, question: &Question) -> Result<Vec<u32>, Error> {
        let slots = self.journal.log_slots(question)?;
        Ok(self.store.scan(tx, slots)?.iter().filter_map(|(_, record)| record.verdict()).collect())
    }

    /// Two writers who both think that theirs is a question's `nth` verdict collide.
    pub(crate) fn log(&mut self, tx: TxId, verdict: Verdict, nth: usize) -> Result<u32, Error> {
        if verdict.winner >= verdict.question.candidates.len() {
            return Err(Error::NoCandidate);
        }
        let (at, slot) = (
            id(self.journal.log.len())?,
            self.journal.log_slots(&verdict.question)?.start().nth(id(nth)?),
        );
        self.store.insert(tx, slot, Record::Verdict(at))?;
        self.journal.appeals.extend((verdict.by == Author::Appeal).then_some(at));
        let Question { subject, predicate, candidates } = &verdict.question;
        for Candidate { object, provenance, .. } in candidates {
            let texts = [subject, predicate, object.as_deref().unwrap_or(""), &verdict.settings];
            self.journal.text =
                self.journal.text.saturating_add(stored_length(&texts, Some(provenance)));
        }
        self.journal.log.push(LogEntry::Verdict(verdict));
        Ok(at)
    }
}
