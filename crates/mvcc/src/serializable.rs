//! Serializable snapshot isolation.
//!
//! `A -> B` means that A read something which B, running at the same time, changed, so A must
//! come first in any serial order. Every anomaly that snapshots allow contains
//!
//! ```text
//! A -> B -> C        C commits first, and A may be C
//! ```
//!
//! so the pivot B is made to fail, or A if B has already committed.

use crate::transaction::{Read, Tick, Transaction};
use crate::{Error, Store, TxId};

impl<K: Ord + Clone, V> Store<K, V> {
    /// Links `tx` to the writes that its snapshot hides from `read`, and keeps it for later writes.
    pub(crate) fn track_read(&mut self, tx: TxId, read: Read<K, V>) -> Result<(), Error> {
        if !self.transactions[&tx].is_serializable() {
            return Ok(());
        }
        for writer in self.hidden_writers(tx, &read) {
            self.link(tx, writer);
        }
        self.enter(tx)?.reads.push(read);
        Ok(())
    }

    /// Links to `tx` the concurrent readers whose result this write changes.
    pub(crate) fn track_write(
        &mut self,
        tx: TxId,
        key: &K,
        old: Option<&V>,
        new: Option<&V>,
    ) -> Result<(), Error> {
        let is_outdated = |other: &TxId| {
            self.transactions[other].reads.iter().any(|read| read.is_affected_by(key, old, new))
        };
        for reader in self.concurrent_with(tx).filter(is_outdated).collect::<Vec<_>>() {
            self.link(reader, tx);
        }
        self.enter(tx).map(drop)
    }

    /// Taking a key that was freed meanwhile only works if the deleter comes first.
    pub(crate) fn track_key_reuse(&mut self, tx: TxId, deleter: TxId) -> Result<(), Error> {
        if self.concurrent_with(tx).any(|other| other == deleter) {
            self.link(deleter, tx);
        }
        self.enter(tx).map(drop)
    }

    /// A commit can be the C that completes a pattern.
    pub(crate) fn doom_after_commit(&mut self, tx: TxId, tick: Tick) {
        for reader in self.transactions[&tx].outdated_readers.clone() {
            self.mark_outdated(reader, tick);
        }
    }

    fn concurrent_with(&self, tx: TxId) -> impl Iterator<Item = TxId> {
        let snapshot = self.transactions[&tx].snapshot;
        let is_later = move |other: &&TxId| self.transactions[other].committed > snapshot;
        let committed = self.remembered.iter().rev().take_while(is_later);
        self.running.iter().chain(committed).copied().filter(move |&other| other != tx)
    }

    fn hidden_writers(&self, tx: TxId, read: &Read<K, V>) -> Vec<TxId> {
        let mut writers = Vec::new();
        if self.concurrent_with(tx).next().is_none() {
            return writers;
        }
        let view = self.view(tx);
        for (key, chain) in self.versions.range(read.range.clone()) {
            let mut chain = chain.iter().peekable();
            while let Some(version) = chain.next_if(|version| !view.includes(version)) {
                let old = chain.peek().and_then(|previous| previous.row.as_ref());
                if read.is_affected_by(key, old, version.row.as_ref()) {
                    writers.push(version.writer);
                }
            }
        }
        writers
    }

    /// Records `reader -> writer`, and dooms whoever must fail because of it.
    pub(crate) fn link(&mut self, reader: TxId, writer: TxId) {
        if !self.transactions[&reader].is_serializable() {
            return;
        }
        let Some(written) = self.transactions.get_mut(&writer) else { return };
        if !written.is_serializable() || written.outdated_readers.contains(&reader) {
            return;
        }
        written.outdated_readers.push(reader);
        if let Some(tick) = written.committed {
            self.mark_outdated(reader, tick);
        }
        self.doom_if_dangerous(reader, writer);
    }

    fn mark_outdated(&mut self, pivot: TxId, tick: Tick) {
        let Some(transaction) = self.transactions.get_mut(&pivot) else { return };
        transaction.outdated_at = Some(transaction.outdated_at.map_or(tick, |at| at.min(tick)));
        for first in transaction.outdated_readers.clone() {
            self.doom_if_dangerous(first, pivot);
        }
    }

    fn doom_if_dangerous(&mut self, first: TxId, pivot: TxId) {
        let (Some(a), Some(b)) = (self.transactions.get(&first), self.transactions.get(&pivot))
        else {
            return;
        };
        if !is_dangerous(a, b) {
            return;
        }
        let victim = [pivot, first].into_iter().find(|&tx| self.is_running(tx));
        if let Some(victim) = victim.and_then(|victim| self.transactions.get_mut(&victim)) {
            victim.doomed = true;
        }
    }
}

/// Whether `a -> b`, with the first committed C such that `b -> C`, could be part of a cycle.
fn is_dangerous<K, V>(a: &Transaction<K, V>, b: &Transaction<K, V>) -> bool {
    let Some(c) = b.outdated_at else { return false };
    let c_committed_first = [a, b].iter().all(|t| t.committed.is_none_or(|tick| c <= tick));
    let a_only_reads = a.is_read_only.unwrap_or(a.committed.is_some() && a.written.is_empty());
    let a_only_read_before_c = a_only_reads && a.snapshot < Some(c);
    c_committed_first && !a_only_read_before_c && !a.doomed && !b.doomed
}
