//! Where versions are kept. Knows nothing of who may see them.

use std::collections::BTreeMap;
use std::collections::btree_map::{Entry, Range};
use std::ops::RangeBounds;

use crate::TxId;

/// One state of one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version<V> {
    pub writer: TxId,
    /// `None` marks a deletion.
    pub row: Option<V>,
}

/// A key's versions. Nearly every key has just one, so the others cost it only a pointer.
pub(crate) struct Chain<V> {
    pub newest: Version<V>,
    /// Oldest first.
    #[expect(clippy::box_collection, reason = "a third of the size of a bare Vec")]
    older: Option<Box<Vec<Version<V>>>>,
}

impl<V> Chain<V> {
    /// Newest first.
    pub fn iter(&self) -> impl Iterator<Item = &Version<V>> {
        let older = self.older.as_deref().map_or(&[][..], Vec::as_slice);
        std::iter::once(&self.newest).chain(older.iter().rev())
    }
}

pub(crate) struct Versions<K, V>(BTreeMap<K, Chain<V>>);

impl<K: Ord, V> Versions<K, V> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, key: &K) -> Option<&Chain<V>> {
        self.0.get(key)
    }

    pub fn range(&self, range: impl RangeBounds<K>) -> Range<'_, K, Chain<V>> {
        self.0.range::<K, _>((range.start_bound(), range.end_bound()))
    }

    /// Returns whether the key had a version before.
    pub fn push(&mut self, key: K, version: Version<V>) -> bool {
        match self.0.entry(key) {
            Entry::Vacant(entry) => {
                entry.insert(Chain { newest: version, older: None });
                false
            }
            Entry::Occupied(entry) => {
                let Chain { newest, older } = entry.into_mut();
                older.get_or_insert_default().push(std::mem::replace(newest, version));
                true
            }
        }
    }

    /// Removes the last version that `writer` pushed to `key`. Only a dirty write can lie above it.
    pub fn undo(&mut self, key: K, writer: TxId) {
        let Entry::Occupied(mut entry) = self.0.entry(key) else { return };
        let Chain { newest, older } = entry.get_mut();
        let Some(earlier) = older else { return drop(entry.remove()) };
        if newest.writer == writer {
            earlier.pop().into_iter().for_each(|previous| *newest = previous);
        } else if let Some(own) = earlier.iter().rposition(|version| version.writer == writer) {
            earlier.remove(own);
        }
        older.take_if(|older| older.is_empty());
    }

    /// Drops what `writer` replaced at `key`, once every snapshot sees `writer`.
    pub fn prune(&mut self, key: K, writer: TxId) {
        let Entry::Occupied(mut entry) = self.0.entry(key) else { return };
        let Chain { newest, older } = entry.get_mut();
        if newest.writer == writer {
            *older = None;
            if newest.row.is_none() {
                entry.remove();
            }
        } else if let Some(earlier) = older
            && let Some(last) = earlier.iter().rposition(|version| version.writer == writer)
        {
            let is_deletion = earlier[last].row.is_none();
            earlier.drain(..last + usize::from(is_deletion));
            older.take_if(|older| older.is_empty());
        }
    }
}
