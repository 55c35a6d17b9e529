//! The text and settings of each write, stored once. Rows only point here.

mod entry;
mod keys;
mod savepoint;
mod support;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use entry::{Entry, Kind};
use indexmap::{IndexMap, IndexSet};
use keys::Keys;
pub(crate) use savepoint::Mark;
use support::Support;

use crate::capacity::stored_length;
use crate::pending::Held;
use crate::{Claim, Declaration, Error, Instant, LogEntry, Question, Rule, Stamp};

/// Names a (subject, predicate) pair, or the lane that a many-valued pair keeps for one value.
pub(crate) type KeyId = u32;
/// A write's sequence number.
pub(crate) type WriteId = u32;
pub(crate) type SupportId = u32;

#[derive(Default)]
pub(crate) struct Journal {
    keys: Keys,
    entries: Vec<Entry>,
    /// When each entry was recorded. Kept apart, so that searching it touches little memory.
    recorded: Vec<Instant>,
    supports: Vec<Support>,
    /// The entries that are no claim, after each of which keys may have been resolved again.
    events: Vec<WriteId>,
    /// By source, the events that retract it or an occurrence of it.
    withdrawals: IndexMap<Box<str>, Vec<WriteId>>,
    /// See `reuse_supports`.
    reusable: Vec<((WriteId, Option<SupportId>), SupportId)>,
    /// The bytes of text that an export would have, which repeats a key in each claim.
    pub text: usize,
    pub questions: IndexSet<Question>,
    pub log: Vec<LogEntry>,
    /// The positions of the appeals in `log`.
    pub appeals: Vec<u32>,
    pub declarations: Vec<(String, Declaration)>,
    /// Each with the first write that it governs.
    pub policies: Vec<(WriteId, Vec<Rule>)>,
    /// What has been worked out of each support's place under a rule of authority, which is named by
    /// its policy's position and its own.
    pub ranks: BTreeMap<(SupportId, [usize; 2]), Option<usize>>,
    /// Claims that have waited for an answer. `None` is a tombstone.
    pub held: Vec<Option<Held>>,
    /// Positions in `held`, by a hash of their claims.
    pub twins: BTreeSet<(u64, u32)>,
    /// Positions in `held` that wait no longer.
    pub released: IndexSet<u32>,
    /// Writes whose open contests were dismissed. No replay brings them back.
    pub dismissed: IndexSet<WriteId>,
}

impl Journal {
    /// System time never steps back, whatever the clock does.
    pub fn record(&mut self, mut entry: Entry, now: Instant) -> Result<WriteId, Error> {
        let write = id(self.entries.len())?;
        if entry.kind == Kind::Claim {
            entry.previous =
                std::mem::replace(&mut self.keys.all[entry.key as usize].latest, write);
            let (subject, predicate) = self.key(entry.key);
            let [object, source] =
                [&entry.object, &entry.source].map(|it| it.as_deref().unwrap_or(""));
            let length =
                stored_length(&[subject, predicate, object, source], entry.provenance.as_deref());
            self.text = self.text.saturating_add(length);
        } else {
            self.events.push(write);
            self.ranks.clear();
        }
        if let (Kind::SourceRetracted | Kind::OccurrenceRetracted, Some(source)) =
            (entry.kind, &entry.source)
        {
            self.withdrawals.entry(source.clone()).or_default().push(write);
        }
        self.recorded.push(self.time(now));
        self.entries.push(entry);
        Ok(write)
    }

    /// Whether any key may have been resolved again since this write.
    pub fn is_revised_since(&self, write: WriteId) -> bool {
        self.events.last().is_some_and(|&event| event > write)
    }

    pub fn time(&self, now: Instant) -> Instant {
        self.recorded.last().map_or(now, |&last| last.max(now))
    }

    pub fn length(&self) -> WriteId {
        self.entries.len() as WriteId
    }

    pub fn entry(&self, write: WriteId) -> &Entry {
        &self.entries[write as usize]
    }

    pub fn void(&mut self, write: WriteId) {
        let entry = &mut self.entries[write as usize];
        let (key, previous) = (entry.key, entry.previous);
        *entry = Entry { key, previous, ..Entry::event(Kind::RolledBack, None) };
    }

    pub fn claims(&self) -> impl Iterator<Item = (WriteId, &Entry)> {
        (0..).zip(&self.entries).filter(|(_, entry)| entry.kind == Kind::Claim)
    }

    /// The claim that an entry records, with its strategy as it was fixed.
    pub fn claim(&self, write: WriteId) -> Claim {
        let entry = self.entry(write);
        let (subject, predicate) = self.key(entry.key);
        Claim {
            object: entry.object.as_deref().map(String::from),
            retracts: entry.retracts,
            valid_to: entry.end(),
            intent: entry.intent,
            source: entry.source.as_deref().map(String::from),
            provenance: entry.provenance.as_deref().cloned(),
            confidence: entry.confidence,
            strategy: entry.strategy,
            ..Claim::retraction(subject, predicate, entry.valid.from)
        }
    }

    pub fn stamp(&self, write: WriteId) -> Stamp {
        Stamp { instant: self.recorded[write as usize], sequence: write }
    }

    pub fn last_stamp(&self) -> Option<Stamp> {
        self.length().checked_sub(1).map(|write| self.stamp(write))
    }

    /// The latest write that is known at `known`.
    pub fn last_known(&self, known: Stamp) -> Option<WriteId> {
        let mut count = self.recorded.partition_point(|&at| at <= known.instant);
        if count > known.sequence as usize {
            let before = self.recorded.partition_point(|&at| at < known.instant);
            count = before.max(known.sequence as usize + 1);
        }
        (count as WriteId).checked_sub(1)
    }
}

/// The largest number is kept free to mean "after every write".
pub(crate) fn id(index: usize) -> Result<u32, Error> {
    u32::try_from(index).ok().filter(|&id| id < u32::MAX).ok_or(Error::Full)
}
