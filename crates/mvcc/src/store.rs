//! The life of a transaction: begin, statements, commit or rollback, and being forgotten.

use std::collections::{BTreeMap, VecDeque};

use crate::history::History;
use crate::transaction::{Tick, Transaction};
use crate::versions::Versions;
use crate::{Error, Isolation, TxId, Version};

/// Versioned rows of type `V` under ordered keys of type `K`.
pub struct Store<K, V> {
    pub(crate) versions: Versions<K, V>,
    /// Running transactions, and committed ones that some snapshot does not include.
    /// A version whose writer is absent here is visible to everyone.
    pub(crate) transactions: BTreeMap<TxId, Transaction<K, V>>,
    pub(crate) running: Vec<TxId>,
    /// The committed members of `transactions`, in commit order.
    pub(crate) remembered: VecDeque<TxId>,
    /// Rows locked without being written. A written row is locked by its newest version.
    pub(crate) locks: BTreeMap<K, TxId>,
    pub(crate) commits: Tick,
    begun: u64,
    pub(crate) history: Option<History<K, V>>,
}

impl<K: Ord + Clone, V> Default for Store<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord + Clone, V> Store<K, V> {
    /// An empty store that drops each version as soon as no snapshot can see it.
    pub fn new() -> Self {
        Self {
            versions: Versions::new(),
            transactions: BTreeMap::new(),
            running: Vec::new(),
            remembered: VecDeque::new(),
            locks: BTreeMap::new(),
            commits: 0,
            begun: 0,
            history: None,
        }
    }

    /// An empty store that keeps every committed version, and a history for [`Self::analyse`].
    pub fn keeping_history() -> Self {
        Self { history: Some(History::new()), ..Self::new() }
    }

    pub fn begin(&mut self, isolation: Isolation) -> TxId {
        self.begun += 1;
        let tx = TxId(self.begun);
        self.transactions.insert(tx, Transaction::new(isolation));
        self.running.push(tx);
        tx
    }

    /// Changes a transaction's level. Returns false, and does not, once it has taken a snapshot.
    pub fn set_isolation(&mut self, tx: TxId, isolation: Isolation) -> bool {
        let Some(transaction) = self.transactions.get_mut(&tx) else { return false };
        if transaction.snapshot.is_none() {
            transaction.isolation = isolation;
        }
        transaction.isolation == isolation
    }

    /// Marks the start of a statement, which at read committed takes a fresh snapshot.
    ///
    /// Fails with [`Error::ReadWriteCycle`] if another transaction's work has doomed this one.
    pub fn start_statement(&mut self, tx: TxId) -> Result<(), Error> {
        let commits = self.commits;
        let transaction = self.enter(tx)?;
        if transaction.isolation == Isolation::ReadCommitted {
            transaction.snapshot = Some(commits);
        }
        Ok(())
    }

    /// Publishes the transaction's writes, or fails like [`Self::start_statement`].
    pub fn commit(&mut self, tx: TxId) -> Result<(), Error> {
        let tick = self.commits + 1;
        self.enter(tx)?.committed = Some(tick);
        self.commits = tick;
        self.remembered.push_back(tx);
        self.doom_after_commit(tx, tick);
        self.end(tx);
        Ok(())
    }

    /// Undoes the transaction's writes and frees its locks. Does nothing if it has ended.
    pub fn rollback(&mut self, tx: TxId) {
        if !self.is_running(tx) {
            return;
        }
        if let Some(transaction) = self.transactions.remove(&tx) {
            transaction.written.into_iter().rev().for_each(|key| self.versions.undo(key, tx));
        }
        self.end(tx);
    }

    /// A point within a running transaction, for [`Self::rollback_to`].
    pub fn savepoint(&self, tx: TxId) -> usize {
        self.transactions.get(&tx).map_or(0, |transaction| transaction.written.len())
    }

    /// Undoes the writes since a savepoint. The transaction goes on, and its reads still count.
    pub fn rollback_to(&mut self, tx: TxId, savepoint: usize) {
        let Some(transaction) = self.transactions.get_mut(&tx).filter(|t| t.committed.is_none())
        else {
            return;
        };
        while transaction.written.len() > savepoint {
            let Some(key) = transaction.written.pop() else { break };
            self.history.iter_mut().for_each(|history| history.undo(tx, &key));
            self.versions.undo(key, tx);
        }
    }

    /// Drops every trace of the rows that the transaction has deleted since a savepoint, so that
    /// its later scans need not pass over them. `is_new` must hold only of keys that had no version
    /// at any point to which it may yet roll back.
    pub fn sweep(&mut self, tx: TxId, savepoint: usize, is_new: impl Fn(&K) -> bool) {
        let Some(transaction) = self.transactions.get(&tx) else { return };
        for key in transaction.written.iter().skip(savepoint).filter(|key| is_new(key)) {
            self.versions.prune(key.clone(), tx);
        }
    }

    pub fn is_running(&self, tx: TxId) -> bool {
        self.running.contains(&tx)
    }

    /// How many keys have a version, committed or not.
    pub fn size(&self) -> usize {
        self.versions.size()
    }

    /// Every stored version, committed or not: by key, newest first.
    pub fn versions(&self) -> impl Iterator<Item = (&K, &Version<V>)> {
        self.versions.range(..).flat_map(|(key, chain)| chain.iter().map(move |v| (key, v)))
    }

    /// The gate of every operation: the transaction is running, not doomed, and has a snapshot.
    pub(crate) fn enter(&mut self, tx: TxId) -> Result<&mut Transaction<K, V>, Error> {
        if self.transactions.get(&tx).is_some_and(|transaction| transaction.doomed) {
            return self.fail(tx, Error::ReadWriteCycle);
        }
        let transaction = self.transactions.get_mut(&tx).filter(|t| t.committed.is_none());
        let transaction = transaction.ok_or(Error::Ended)?;
        transaction.snapshot.get_or_insert(self.commits);
        transaction.waits_for = None;
        Ok(transaction)
    }

    pub(crate) fn fail<T>(&mut self, tx: TxId, error: Error) -> Result<T, Error> {
        self.rollback(tx);
        Err(error)
    }

    fn end(&mut self, tx: TxId) {
        self.running.retain(|&other| other != tx);
        self.locks.retain(|_, holder| *holder != tx);
        if self.history.is_none() {
            self.forget_settled();
        }
    }

    /// Forgets the commits that every snapshot includes, with the versions that they replaced.
    fn forget_settled(&mut self) {
        let snapshots = self.running.iter().filter_map(|tx| self.transactions[tx].snapshot);
        let horizon = snapshots.min().unwrap_or(self.commits);
        while let Some(&tx) = self.remembered.front()
            && self.transactions[&tx].committed <= Some(horizon)
        {
            self.remembered.pop_front();
            if let Some(transaction) = self.transactions.remove(&tx) {
                transaction.replaced.into_iter().for_each(|key| self.versions.prune(key, tx));
            }
        }
    }
}
