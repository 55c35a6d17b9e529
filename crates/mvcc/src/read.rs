//! Who sees which version.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use crate::transaction::{Filter, Read, Tick};
use crate::versions::Chain;
use crate::{Error, Isolation, Store, TxId, Version};

/// The rows of one snapshot. Looking through a view leaves no trace in the store.
pub struct View<'a, K, V> {
    store: &'a Store<K, V>,
    own: Option<TxId>,
    snapshot: Tick,
    sees_uncommitted: bool,
}

impl<K, V> Clone for View<'_, K, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K, V> Copy for View<'_, K, V> {}

impl<'a, K: Ord + Clone, V> View<'a, K, V> {
    pub fn get(self, key: &K) -> Option<&'a V> {
        self.range((Bound::Included(key.clone()), Bound::Included(key.clone())))
            .next()
            .map(|(_, row)| row)
    }

    /// The last row in `range`.
    pub fn last(self, range: impl RangeBounds<K>) -> Option<(&'a K, &'a V)> {
        // A range that is open at one end takes one descent of the tree instead of two.
        let up_to_end = self.store.versions.range((Bound::Unbounded, range.end_bound().cloned()));
        let mut within = up_to_end.rev().take_while(|(key, _)| range.contains(key));
        within.find_map(|(key, chain)| self.visible(key, chain))
    }

    /// The rows in `range`, in key order.
    pub fn range(
        self,
        range: impl RangeBounds<K>,
    ) -> impl DoubleEndedIterator<Item = (&'a K, &'a V)> {
        self.store.versions.range(range).filter_map(move |(key, chain)| self.visible(key, chain))
    }

    fn visible(self, key: &'a K, chain: &'a Chain<V>) -> Option<(&'a K, &'a V)> {
        let version = chain.iter().find(|version| self.includes(version))?;
        Some((key, version.row.as_ref()?))
    }

    /// Whether the version was written by this view's transaction or committed before its snapshot.
    pub fn includes(self, version: &Version<V>) -> bool {
        self.sees_uncommitted
            || self.own == Some(version.writer)
            || self
                .store
                .transactions
                .get(&version.writer)
                .is_none_or(|writer| writer.committed.is_some_and(|tick| tick <= self.snapshot))
    }
}

impl<K: Ord + Clone, V> Store<K, V> {
    /// Everything committed so far.
    pub fn committed(&self) -> View<'_, K, V> {
        View { store: self, own: None, snapshot: self.commits, sees_uncommitted: false }
    }

    /// Everything committed so far, and the transaction's own writes, whatever its snapshot.
    pub fn latest(&self, tx: TxId) -> View<'_, K, V> {
        View { snapshot: self.commits, ..self.view(tx) }
    }

    /// What the transaction's next statement would see.
    pub fn preview(&self, tx: TxId) -> View<'_, K, V> {
        match self.transactions.get(&tx).map(|transaction| transaction.isolation) {
            Some(Isolation::ReadCommitted) => self.latest(tx),
            _ => self.view(tx),
        }
    }

    /// The rows that a running transaction has put in place. One written twice comes twice.
    pub fn written(&self, tx: TxId) -> impl Iterator<Item = (&K, &V)> {
        let keys =
            self.transactions.get(&tx).into_iter().flat_map(|transaction| &transaction.written);
        keys.filter_map(move |key| Some((key, self.view(tx).get(key)?)))
    }

    /// What the transaction's present statement sees.
    pub fn view(&self, tx: TxId) -> View<'_, K, V> {
        let transaction = self.transactions.get(&tx);
        View {
            store: self,
            own: Some(tx),
            snapshot: transaction.and_then(|t| t.snapshot).unwrap_or(self.commits),
            sees_uncommitted: transaction.is_some_and(|t| t.isolation == Isolation::None),
        }
    }
}

/// Reads on behalf of a transaction. At serializable, any of them can fail with
/// [`Error::ReadWriteCycle`].
impl<K: Ord + Clone, V: Clone> Store<K, V> {
    pub fn get(&mut self, tx: TxId, key: &K) -> Result<Option<V>, Error> {
        Ok(self.scan(tx, key.clone()..=key.clone())?.pop().map(|(_, row)| row))
    }

    /// The rows in `range`, in key order.
    pub fn scan(&mut self, tx: TxId, range: impl RangeBounds<K>) -> Result<Vec<(K, V)>, Error> {
        self.read(tx, Read { range: owned(range), filter: None })
    }

    /// The rows in `range` that pass `filter`. Writes to other rows do not conflict with this read.
    pub fn scan_where(
        &mut self,
        tx: TxId,
        range: impl RangeBounds<K>,
        filter: impl Fn(&V) -> bool + Send + Sync + 'static,
    ) -> Result<Vec<(K, V)>, Error> {
        let filter: Filter<V> = Arc::new(filter);
        self.read(tx, Read { range: owned(range), filter: Some(filter) })
    }

    /// The first row in `range`. Only the keys up to it count as read.
    pub fn first(&mut self, tx: TxId, range: impl RangeBounds<K>) -> Result<Option<(K, V)>, Error> {
        self.enter(tx)?;
        let (start, end) = owned(range);
        let found = self.view(tx).range((start.clone(), end.clone())).next().map(cloned);
        let end = found.as_ref().map_or(end, |(key, _)| Bound::Included(key.clone()));
        self.note_read(tx, Read { range: (start, end), filter: None })?;
        Ok(found)
    }

    /// The last row in `range`. Only the keys from it on count as read.
    pub fn last(&mut self, tx: TxId, range: impl RangeBounds<K>) -> Result<Option<(K, V)>, Error> {
        self.enter(tx)?;
        let (start, end) = owned(range);
        let found = self.view(tx).last((start.clone(), end.clone())).map(cloned);
        let start = found.as_ref().map_or(start, |(key, _)| Bound::Included(key.clone()));
        self.note_read(tx, Read { range: (start, end), filter: None })?;
        Ok(found)
    }

    fn note_read(&mut self, tx: TxId, read: Read<K, V>) -> Result<(), Error> {
        self.record_read(tx, &read, 0, false);
        self.track_read(tx, read)
    }

    fn read(&mut self, tx: TxId, read: Read<K, V>) -> Result<Vec<(K, V)>, Error> {
        self.enter(tx)?;
        let rows =
            self.view(tx).range(read.range.clone()).filter(|(_, row)| read.matches(Some(row)));
        let rows = rows.map(cloned).collect();
        self.note_read(tx, read)?;
        Ok(rows)
    }
}

pub(crate) fn owned<K: Clone>(range: impl RangeBounds<K>) -> (Bound<K>, Bound<K>) {
    (range.start_bound().cloned(), range.end_bound().cloned())
}

fn cloned<K: Clone, V: Clone>((key, row): (&K, &V)) -> (K, V) {
    (key.clone(), row.clone())
}
