//! The keys that have been written to, and their spellings.

use indexmap::{Equivalent, IndexMap};

use super::{Journal, KeyId, WriteId, id};
use crate::names::is_plain;
use crate::{Error, plain_name};

/// Subject, predicate, and the value of a lane or else nothing.
type Key = [Box<str>; 3];

#[derive(Default)]
pub(super) struct Keys {
    pub all: IndexMap<Key, KeyState>,
    /// By their plain spelling, the keys that are spelt otherwise.
    lookalikes: IndexMap<[String; 2], KeyId>,
}

pub(super) struct KeyState {
    /// The length of its longest closed row. It is only a bound for searches, so it need not be
    /// rolled back, and writers do not conflict over it.
    reach: u64,
    /// Its latest write, or else `WriteId::MAX`.
    pub latest: WriteId,
}

/// Looks a key up without copying it.
#[derive(Hash)]
struct KeyRef<'a>([&'a str; 3]);

impl Equivalent<Key> for KeyRef<'_> {
    fn equivalent(&self, key: &Key) -> bool {
        self.0.iter().zip(key).all(|(wanted, part)| *wanted == &**part)
    }
}

impl Keys {
    pub fn truncate(&mut self, length: usize) {
        self.all.truncate(length);
        let kept = self.lookalikes.partition_point(|_, &key| (key as usize) < length);
        self.lookalikes.truncate(kept);
    }
}

impl Journal {
    pub fn find_key(&self, subject: &str, predicate: &str) -> Option<KeyId> {
        self.keys.all.get_index_of(&KeyRef([subject, predicate, ""])).map(|index| index as KeyId)
    }

    /// The key with this very spelling, or else one with the same names.
    pub fn find_lookalike(&self, subject: &str, predicate: &str) -> Option<KeyId> {
        self.find_key(subject, predicate).or_else(|| {
            let plain = [subject, predicate].map(plain_name);
            self.find_key(&plain[0], &plain[1]).or(self.keys.lookalikes.get(&plain).copied())
        })
    }

    pub fn intern_key(&mut self, subject: &str, predicate: &str) -> Result<KeyId, Error> {
        self.intern([subject, predicate, ""])
    }

    pub fn intern(&mut self, parts: [&str; 3]) -> Result<KeyId, Error> {
        if let Some(known) = self.keys.all.get_index_of(&KeyRef(parts)) {
            return id(known);
        }
        let (key, [subject, predicate, lane]) = (id(self.keys.all.len())?, parts);
        self.keys.all.insert(parts.map(Box::from), KeyState { reach: 0, latest: WriteId::MAX });
        if lane.is_empty() && !(is_plain(subject) && is_plain(predicate)) {
            self.keys.lookalikes.entry([subject, predicate].map(plain_name)).or_insert(key);
        }
        Ok(key)
    }

    pub fn parts(&self, key: KeyId) -> [&str; 3] {
        let found = self.keys.all.get_index(key as usize);
        found.map_or([""; 3], |(parts, _)| parts.each_ref().map(|part| &**part))
    }

    pub fn key(&self, key: KeyId) -> (&str, &str) {
        let [subject, predicate, _] = self.parts(key);
        (subject, predicate)
    }

    /// Lanes included.
    pub fn keys(&self) -> std::ops::Range<KeyId> {
        0..self.keys.all.len() as KeyId
    }

    /// Latest first.
    pub fn writes_to(&self, key: KeyId) -> impl Iterator<Item = WriteId> {
        let known = |write: WriteId| (write != WriteId::MAX).then_some(write);
        let latest = known(self.keys.all[key as usize].latest);
        std::iter::successors(latest, move |&write| known(self.entry(write).previous))
    }

    pub fn reach(&self, key: KeyId) -> u64 {
        self.keys.all[key as usize].reach
    }

    pub fn extend_reach(&mut self, key: KeyId, reach: u64) {
        self.keys.all[key as usize].reach = self.reach(key).max(reach);
    }
}
