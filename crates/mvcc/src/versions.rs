//! Where versions are kept. Knows nothing of who may see them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::RangeBounds;

use crate::TxId;

/// One state of one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version<V> {
    pub writer: TxId,
    /// `None` marks a deletion.
    pub row: Option<V>,
}

/// Nearly every key has a single version, so older ones live aside and cost it nothing.
pub(crate) struct Versions<K, V> {
    newest: BTreeMap<K, Version<V>>,
    /// Oldest first.
    older: BTreeMap<K, Vec<Version<V>>>,
}

impl<K: Ord + Clone, V> Versions<K, V> {
    pub fn new() -> Self {
        Self { newest: BTreeMap::new(), older: BTreeMap::new() }
    }

    pub fn newest(&self, key: &K) -> Option<&Version<V>> {
        self.newest.get(key)
    }

    pub fn newest_in(
        &self,
        range: impl RangeBounds<K>,
    ) -> impl DoubleEndedIterator<Item = (&K, &Version<V>)> {
        self.newest.range(range)
    }

    /// `newest`, then the versions that it replaced, going back in time.
    pub fn chain<'a>(
        &'a self,
        key: &'a K,
        newest: &'a Version<V>,
    ) -> impl Iterator<Item = &'a Version<V>> {
        let older = std::iter::once_with(move || self.older.get(key));
        std::iter::once(newest).chain(older.flatten().flat_map(|older| older.iter().rev()))
    }

    pub fn push(&mut self, key: K, version: Version<V>) {
        if let Some(replaced) = self.newest.insert(key.clone(), version) {
            self.older.entry(key).or_default().push(replaced);
        }
    }

    /// Removes the last version that `writer` pushed to `key`. Only a dirty write can lie above it.
    pub fn undo(&mut self, key: K, writer: TxId) {
        let mut chain = self.older.remove(&key).unwrap_or_default();
        chain.extend(self.newest.remove(&key));
        if let Some(own) = chain.iter().rposition(|version| version.writer == writer) {
            chain.remove(own);
        }
        if let Some(newest) = chain.pop() {
            self.newest.insert(key.clone(), newest);
        }
        if !chain.is_empty() {
            self.older.insert(key, chain);
        }
    }

    /// Drops what `writer` replaced at `key`, once every snapshot sees `writer`.
    pub fn prune(&mut self, key: K, writer: TxId) {
        let Entry::Occupied(mut older) = self.older.entry(key.clone()) else { return };
        let Entry::Occupied(newest) = self.newest.entry(key) else { return };
        if newest.get().writer == writer {
            older.remove();
            if newest.get().row.is_none() {
                newest.remove();
            }
        } else if let Some(last) = older.get().iter().rposition(|v| v.writer == writer) {
            let is_deletion = older.get()[last].row.is_none();
            older.get_mut().drain(..last + usize::from(is_deletion));
            if older.get().is_empty() {
                older.remove();
            }
        }
    }
}
