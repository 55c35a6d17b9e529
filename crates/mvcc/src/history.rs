//! The record of every read and write, kept only by [`Store::keeping_history`].

use std::collections::BTreeMap;
use std::ops::{Bound, RangeBounds};

use crate::read::owned;
use crate::transaction::Read;
use crate::{Filter, Store, TxId};

pub(crate) struct History<K, V> {
    pub writes: Vec<Written<K, V>>,
    /// Each key's positions in `writes`.
    pub by_key: BTreeMap<K, Vec<usize>>,
    pub reads: Vec<Observed<K, V>>,
    label: usize,
}

pub(crate) struct Written<K, V> {
    pub tx: TxId,
    pub label: usize,
    pub key: K,
    pub row: Option<V>,
    /// The uncommitted write of another transaction that this one replaced.
    pub trampled: Option<usize>,
    /// By a rollback to a savepoint.
    pub is_undone: bool,
}

/// A read that the caller has made through a [`crate::View`], for [`Store::observe`].
pub struct Observation<V> {
    /// Tells the reads of one statement apart, for [`Store::reread`].
    pub part: usize,
    /// It was made through [`Store::latest`], and not in the snapshot.
    pub is_latest: bool,
    pub filter: Option<Filter<V>>,
}

pub(crate) struct Observed<K, V> {
    pub tx: TxId,
    pub label: usize,
    pub part: usize,
    pub read: Read<K, V>,
    /// One for each key in range that had a version, in key order, whether or not it matched.
    pub sightings: Vec<Sighting>,
}

#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    /// A position in `writes`.
    pub write: usize,
    /// Its writer was another transaction, and still running.
    pub is_dirty: bool,
}

impl<K, V> Written<K, V> {
    /// Whether one statement made both, so that reading this key was only part of writing it.
    pub fn is_beside(&self, read: &Observed<K, V>) -> bool {
        (self.tx, self.label) == (read.tx, read.label) && !self.is_undone
    }
}

impl<K: Ord, V> History<K, V> {
    pub fn new() -> Self {
        Self { writes: Vec::new(), by_key: BTreeMap::new(), reads: Vec::new(), label: 0 }
    }

    /// The writes of these transactions that stand, with their positions.
    pub fn writes_of(&self, committed: &[TxId]) -> impl Iterator<Item = (usize, &Written<K, V>)> {
        self.writes.iter().enumerate().filter(|(_, it)| !it.is_undone && committed.contains(&it.tx))
    }

    pub fn undo(&mut self, tx: TxId, key: &K) {
        self.last_write(tx, key).into_iter().for_each(|at| self.writes[at].is_undone = true);
    }

    fn last_write(&self, tx: TxId, key: &K) -> Option<usize> {
        let writes = self.by_key.get(key)?.iter().copied();
        writes.rev().find(|&at| self.writes[at].tx == tx && !self.writes[at].is_undone)
    }
}

impl<K: Ord + Clone, V: Clone> Store<K, V> {
    /// Tags the reads and writes that follow, so that an edge can be traced to its statements.
    pub fn label(&mut self, label: usize) {
        self.history.iter_mut().for_each(|history| history.label = label);
    }

    /// Drops reads that the transaction is about to make again, and will then go by.
    /// `is_void` gets each one's label and the start of its range.
    pub fn forget_reads(&mut self, tx: TxId, is_void: &dyn Fn(usize, Bound<&K>) -> bool) {
        if let Some(history) = &mut self.history {
            history
                .reads
                .retain(|seen| seen.tx != tx || !is_void(seen.label, seen.read.range.0.as_ref()));
        }
    }

    pub(crate) fn record_write(&mut self, tx: TxId, key: &K, row: Option<&V>) {
        if self.history.is_none() {
            return;
        }
        let replaced =
            self.versions.get(key).and_then(|chain| self.sighting(tx, key, chain.newest.writer));
        let trampled = replaced.filter(|replaced| replaced.is_dirty).map(|replaced| replaced.write);
        if let Some(history) = &mut self.history {
            history.by_key.entry(key.clone()).or_default().push(history.writes.len());
            history.writes.push(Written {
                tx,
                label: history.label,
                key: key.clone(),
                row: row.cloned(),
                trampled,
                is_undone: false,
            });
        }
    }

    /// Adds a read to the history alone. Serializable's checks know nothing of it.
    pub fn observe(&mut self, tx: TxId, range: impl RangeBounds<K>, observation: Observation<V>) {
        let Observation { part, is_latest, filter } = observation;
        self.record_read(tx, &Read { range: owned(range), filter }, part, is_latest);
    }

    pub(crate) fn record_read(
        &mut self,
        tx: TxId,
        read: &Read<K, V>,
        part: usize,
        is_latest: bool,
    ) {
        if self.history.is_none() {
            return;
        }
        let view = if is_latest { self.latest(tx) } else { self.view(tx) };
        let seen = self.versions.range(read.range.clone()).filter_map(|(key, chain)| {
            let version = chain.iter().find(|version| view.includes(version))?;
            self.sighting(tx, key, version.writer)
        });
        let sightings = seen.collect();
        if let Some(history) = &mut self.history {
            history.reads.push(Observed {
                tx,
                label: history.label,
                part,
                read: read.clone(),
                sightings,
            });
        }
    }

    /// Locking a row reads it afresh, and that part of the statement goes by the new version alone.
    pub fn reread(&mut self, tx: TxId, part: usize, key: &K) {
        if self.history.is_none() {
            return;
        }
        let Some(chain) = self.versions.get(key) else { return };
        let view = self.view(tx);
        let settled = chain.iter().find(|v| view.includes(v) || !self.is_running(v.writer));
        let fresh = settled.and_then(|version| self.sighting(tx, key, version.writer));
        let (Some(fresh), Some(History { writes, reads, label, .. })) = (fresh, &mut self.history)
        else {
            return;
        };
        let statement =
            reads.iter_mut().filter(|read| (read.tx, read.label, read.part) == (tx, *label, part));
        let sightings = statement.flat_map(|read| &mut read.sightings);
        sightings.filter(|seen| writes[seen.write].key == *key).for_each(|seen| *seen = fresh);
    }

    fn sighting(&self, reader: TxId, key: &K, writer: TxId) -> Option<Sighting> {
        let write = self.history.as_ref()?.last_write(writer, key)?;
        Some(Sighting { write, is_dirty: writer != reader && self.is_running(writer) })
    }
}
