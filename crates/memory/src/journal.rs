//! The text and settings of each write, stored once. Rows only point here.

use indexmap::{Equivalent, IndexMap};

use crate::{Claim, Error, Instant, Intent, Period, Stamp, Strategy};

/// Names a (subject, predicate) pair.
pub(crate) type KeyId = u32;
/// A write's sequence number.
pub(crate) type WriteId = u32;
pub(crate) type SupportId = u32;

pub(crate) struct Entry {
    pub valid: Period,
    pub object: Option<Box<str>>,
    pub source: Option<Box<str>>,
    pub confidence: f64,
    pub intent: Intent,
    pub strategy: Strategy,
}

/// The writes that a row rests on, as a list that shares its tail, so confirming costs one link.
#[derive(Clone, Copy)]
pub(crate) struct Support {
    pub latest: WriteId,
    pub most_confident: WriteId,
    pub earlier: Option<SupportId>,
}

#[derive(Default)]
pub(crate) struct Journal {
    /// With the length of each key's longest closed row. It is only a bound for searches, so it
    /// need not be rolled back, and writers do not conflict over it.
    keys: IndexMap<(Box<str>, Box<str>), u64>,
    entries: Vec<Entry>,
    /// When each entry was recorded. Kept apart, so that searching it touches little memory.
    recorded: Vec<Instant>,
    supports: Vec<Support>,
}

/// Looks a key up without copying it.
#[derive(Hash)]
struct KeyRef<'a>(&'a str, &'a str);

impl Equivalent<(Box<str>, Box<str>)> for KeyRef<'_> {
    fn equivalent(&self, (subject, predicate): &(Box<str>, Box<str>)) -> bool {
        self.0 == &**subject && self.1 == &**predicate
    }
}

impl Journal {
    pub fn find_key(&self, subject: &str, predicate: &str) -> Option<KeyId> {
        self.keys.get_index_of(&KeyRef(subject, predicate)).map(|index| index as KeyId)
    }

    pub fn intern_key(&mut self, subject: &str, predicate: &str) -> Result<KeyId, Error> {
        match self.find_key(subject, predicate) {
            Some(key) => Ok(key),
            None => id(self.keys.insert_full((subject.into(), predicate.into()), 0).0),
        }
    }

    pub fn key(&self, key: KeyId) -> (&str, &str) {
        self.keys
            .get_index(key as usize)
            .map_or(("", ""), |((subject, predicate), _)| (subject, predicate))
    }

    pub fn keys(&self) -> impl Iterator<Item = (KeyId, &str, &str)> {
        (0..)
            .zip(self.keys.keys())
            .map(|(key, (subject, predicate))| (key, &**subject, &**predicate))
    }

    pub fn reach(&self, key: KeyId) -> u64 {
        self.keys[key as usize]
    }

    pub fn extend_reach(&mut self, key: KeyId, reach: u64) {
        self.keys[key as usize] = self.reach(key).max(reach);
    }

    /// Appends a write. System time never steps back, whatever the clock does.
    pub fn record(&mut self, claim: &Claim, valid: Period, now: Instant) -> Result<WriteId, Error> {
        let write = id(self.entries.len())?;
        self.recorded.push(self.recorded.last().map_or(now, |&last| last.max(now)));
        self.entries.push(Entry {
            valid,
            object: claim.object.as_deref().filter(|object| !object.is_empty()).map(Box::from),
            source: claim.source.as_deref().map(Box::from),
            confidence: claim.confidence,
            intent: claim.intent,
            strategy: claim.strategy,
        });
        Ok(write)
    }

    pub fn entry(&self, write: WriteId) -> &Entry {
        &self.entries[write as usize]
    }

    pub fn stamp(&self, write: WriteId) -> Stamp {
        Stamp { instant: self.recorded[write as usize], sequence: write }
    }

    pub fn last_stamp(&self) -> Option<Stamp> {
        (self.entries.len() as WriteId).checked_sub(1).map(|write| self.stamp(write))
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

    /// The support of `write` alone, or added to an `earlier` one.
    pub fn add_support(
        &mut self,
        write: WriteId,
        earlier: Option<SupportId>,
    ) -> Result<SupportId, Error> {
        let most_confident = earlier
            .map(|earlier| self.support(earlier).most_confident)
            .filter(|&rival| self.entry(rival).confidence > self.entry(write).confidence)
            .unwrap_or(write);
        let support = id(self.supports.len())?;
        self.supports.push(Support { latest: write, most_confident, earlier });
        Ok(support)
    }

    pub fn support(&self, support: SupportId) -> Support {
        self.supports[support as usize]
    }

    pub fn object(&self, support: SupportId) -> Option<&str> {
        self.entry(self.support(support).latest).object.as_deref()
    }

    pub fn confidence(&self, support: SupportId) -> f64 {
        self.entry(self.support(support).most_confident).confidence
    }
}

/// The largest number is kept free to mean "after every write".
fn id(index: usize) -> Result<u32, Error> {
    u32::try_from(index).ok().filter(|&id| id < u32::MAX).ok_or(Error::Full)
}
