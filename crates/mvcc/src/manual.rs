//! The store's parts one by one, for a caller that keeps its own row locks and predicate locks.
//!
//! SQL needs this: its locks have modes, are wider than what it reads, and outlive an error
//! inside a savepoint. Nothing here checks a rule or rolls anything back.

use crate::{Error, Isolation, Store, TxId, Version};

impl<K: Ord + Clone, V: Clone> Store<K, V> {
    /// `None` once the transaction has rolled back or been forgotten.
    pub fn isolation(&self, tx: TxId) -> Option<Isolation> {
        Some(self.transactions.get(&tx)?.isolation)
    }

    /// Takes the transaction's first snapshot, or at read committed a fresh one.
    pub fn take_snapshot(&mut self, tx: TxId) {
        if let Some(transaction) = self.transactions.get_mut(&tx)
            && (transaction.snapshot.is_none() || transaction.isolation == Isolation::ReadCommitted)
        {
            transaction.snapshot = Some(self.commits);
        }
    }

    /// The versions of one key, committed or not, newest first.
    pub fn versions_of(&self, key: &K) -> impl Iterator<Item = &Version<V>> + use<'_, K, V> {
        self.versions.get(key).into_iter().flat_map(|chain| chain.iter())
    }

    /// Adds a version, whatever lies beneath it. `None` deletes.
    pub fn put(&mut self, tx: TxId, key: K, row: Option<V>) {
        self.record_write(tx, &key, row.as_ref());
        let Some(transaction) = self.transactions.get_mut(&tx) else { return };
        transaction.written.push(key.clone());
        if self.versions.push(key.clone(), Version { writer: tx, row }) {
            transaction.replaced.push(key);
        }
    }

    /// Gives [`Error::Wait`], or [`Error::Deadlock`] if that wait would never end.
    pub fn wait_for(&mut self, tx: TxId, holder: TxId) -> Error {
        let awaited = |waiter: &TxId| self.transactions.get(waiter)?.waits_for;
        if std::iter::successors(Some(holder), awaited).any(|waiter| waiter == tx) {
            return Error::Deadlock;
        }
        self.transactions.entry(tx).and_modify(|waiter| waiter.waits_for = Some(holder));
        Error::Wait(holder)
    }

    pub fn stop_waiting(&mut self, tx: TxId) {
        self.transactions.entry(tx).and_modify(|waiter| waiter.waits_for = None);
    }

    /// Whether neither had committed when the other took its snapshot, and both are serializable.
    pub fn can_conflict(&self, running: TxId, other: TxId) -> bool {
        let [Some(own), Some(theirs)] = [running, other].map(|tx| self.transactions.get(&tx))
        else {
            return false;
        };
        let overlaps = theirs.committed.is_none() || theirs.committed > own.snapshot;
        running != other && overlaps && own.is_serializable() && theirs.is_serializable()
    }

    /// Records that `writer` changed what `reader` read, which may doom a transaction.
    /// The two must be such as [`Self::can_conflict`].
    pub fn note_conflict(&mut self, reader: TxId, writer: TxId) {
        self.link(reader, writer);
    }

    /// Whether the transaction must fail with [`Error::ReadWriteCycle`]. Its commit will.
    pub fn is_doomed(&self, tx: TxId) -> bool {
        self.transactions.get(&tx).is_some_and(|transaction| transaction.doomed)
    }

    /// Says that the transaction will never write, which spares it and others some failures, or
    /// that it counts as a writer even if its writes are undone. `None` leaves its commit to show.
    pub fn set_read_only(&mut self, tx: TxId, is_read_only: Option<bool>) {
        self.transactions.entry(tx).and_modify(|it| it.is_read_only = is_read_only);
    }

    /// Drops the conflicts so far and lifts every doom, to see what would then have happened.
    pub fn forget_conflicts(&mut self) {
        for transaction in self.transactions.values_mut() {
            transaction.outdated_readers.clear();
            (transaction.outdated_at, transaction.doomed) = (None, false);
        }
    }
}
