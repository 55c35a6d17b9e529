//! The text and settings of each write, stored once. Rows only point here.

mod entry;
mod savepoint;
mod support;

pub(crate) use entry::{Entry, Kind};
use indexmap::{Equivalent, IndexMap, IndexSet};
pub(crate) use savepoint::Mark;
use support::Support;

use crate::{Claim, Declaration, End, Error, Instant, LogEntry, Question, Rule, Stamp};

/// Names a (subject, predicate) pair, or the lane that a many-valued pair keeps for one value.
pub(crate) type KeyId = u32;
/// A write's sequence number.
pub(crate) type WriteId = u32;
pub(crate) type SupportId = u32;

/// Subject, predicate, and the value of a lane or else nothing.
type Key = [Box<str>; 3];

#[derive(Default)]
pub(crate) struct Journal {
    /// With the length of each key's longest closed row. It is only a bound for searches, so it
    /// need not be rolled back, and writers do not conflict over it.
    keys: IndexMap<Key, u64>,
    entries: Vec<Entry>,
    /// When each entry was recorded. Kept apart, so that searching it touches little memory.
    recorded: Vec<Instant>,
    supports: Vec<Support>,
    /// The entries that retract a source or an occurrence.
    withdrawals: Vec<WriteId>,
    /// See `reuse_supports`.
    reusable: Vec<((WriteId, Option<SupportId>), SupportId)>,
    pub questions: IndexSet<Question>,
    pub log: Vec<LogEntry>,
    pub declarations: Vec<(String, Declaration)>,
    /// Each with the first write that it governs.
    pub policies: Vec<(WriteId, Vec<Rule>)>,
    /// Claims that have waited for an answer, and since when. `None` is a tombstone.
    pub held: Vec<Option<(Instant, Claim)>>,
    /// Positions in `held` that wait no longer.
    pub released: Vec<u32>,
}

/// Looks a key up without copying it.
#[derive(Hash)]
struct KeyRef<'a>([&'a str; 3]);

impl Equivalent<Key> for KeyRef<'_> {
    fn equivalent(&self, key: &Key) -> bool {
        self.0.iter().zip(key).all(|(wanted, part)| *wanted == &**part)
    }
}

impl Journal {
    pub fn find_key(&self, subject: &str, predicate: &str) -> Option<KeyId> {
        self.keys.get_index_of(&KeyRef([subject, predicate, ""])).map(|index| index as KeyId)
    }

    pub fn intern_key(&mut self, subject: &str, predicate: &str) -> Result<KeyId, Error> {
        self.intern([subject, predicate, ""])
    }

    pub fn intern(&mut self, parts: [&str; 3]) -> Result<KeyId, Error> {
        id(self
            .keys
            .get_index_of(&KeyRef(parts))
            .unwrap_or_else(|| self.keys.insert_full(parts.map(Box::from), 0).0))
    }

    pub fn parts(&self, key: KeyId) -> [&str; 3] {
        self.keys
            .get_index(key as usize)
            .map_or([""; 3], |(parts, _)| parts.each_ref().map(|part| &**part))
    }

    pub fn key(&self, key: KeyId) -> (&str, &str) {
        let [subject, predicate, _] = self.parts(key);
        (subject, predicate)
    }

    /// Lanes included.
    pub fn keys(&self) -> std::ops::Range<KeyId> {
        0..self.keys.len() as KeyId
    }

    pub fn reach(&self, key: KeyId) -> u64 {
        self.keys[key as usize]
    }

    pub fn extend_reach(&mut self, key: KeyId, reach: u64) {
        self.keys[key as usize] = self.reach(key).max(reach);
    }

    /// System time never steps back, whatever the clock does.
    pub fn record(&mut self, entry: Entry, now: Instant) -> Result<WriteId, Error> {
        let write = id(self.entries.len())?;
        if matches!(entry.kind, Kind::SourceRetracted | Kind::OccurrenceRetracted) {
            self.withdrawals.push(write);
        }
        self.recorded.push(self.time(now));
        self.entries.push(entry);
        Ok(write)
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
        self.entries[write as usize] = Entry::event(Kind::RolledBack, None);
    }

    pub fn claims(&self) -> impl Iterator<Item = (WriteId, &Entry)> {
        (0..).zip(&self.entries).filter(|(_, entry)| entry.kind == Kind::Claim)
    }

    /// The claim that an entry records, with its end and its strategy as they were fixed.
    pub fn claim(&self, write: WriteId) -> Claim {
        let entry = self.entry(write);
        let (subject, predicate) = self.key(entry.key);
        Claim {
            object: entry.object.as_deref().map(String::from),
            retracts: entry.retracts,
            valid_to: if entry.valid.to == Instant::FOREVER {
                End::Open
            } else {
                End::At(entry.valid.to)
            },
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
