//! The dependency graph of Adya's thesis (1999): which committed transaction must precede which.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use crate::TxId;
use crate::history::{History, Observed};

/// Why one transaction must come before another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dependency {
    /// The second replaced the first's version (ww).
    Overwrite,
    /// The second read the first's version (wr).
    Read,
    /// The first read a row that the second then changed (rw).
    Outdate,
    /// The first searched, and missed a row that the second then made match (rw on a predicate).
    Phantom,
}

impl Dependency {
    pub fn is_anti(self) -> bool {
        matches!(self, Self::Outdate | Self::Phantom)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge<K> {
    pub from: TxId,
    pub to: TxId,
    pub kind: Dependency,
    pub key: K,
    /// The labels of `from`'s operation and of `to`'s.
    pub labels: [usize; 2],
}

impl<K> Edge<K> {
    pub(crate) fn about<T>(self, item: impl Fn(&K) -> T) -> Edge<T> {
        let Self { from, to, kind, key, labels } = self;
        Edge { from, to, kind, key: item(&key), labels }
    }
}

impl<K: Ord + Clone, V> History<K, V> {
    /// Every edge between two of the `committed`.
    pub(crate) fn edges(&self, committed: &[TxId]) -> Vec<Edge<K>> {
        // Each key's versions: the last write of each committed transaction, in order.
        let mut versions: BTreeMap<&K, Vec<usize>> = BTreeMap::new();
        for (at, write) in self.writes_of(committed) {
            let order = versions.entry(&write.key).or_default();
            order.retain(|&earlier| self.writes[earlier].tx != write.tx);
            order.push(at);
        }
        let mut edges: Vec<Edge<K>> = Vec::new();
        for (&key, order) in &versions {
            let reads = self
                .reads
                .iter()
                .filter(|r| r.read.range.contains(key) && committed.contains(&r.tx));
            edges.extend(order.windows(2).map(|pair| self.overwrite(pair[0], pair[1])));
            let writes = Vec::from_iter(self.by_key[key].iter().map(|&at| &self.writes[at]));
            for read in reads {
                let is_for_write = writes.iter().any(|write| write.is_beside(read));
                edges.extend(self.read_edges(read, key, order, is_for_write));
            }
        }
        edges.retain(|edge| edge.from != edge.to);
        edges
    }

    pub(crate) fn overwrite(&self, first: usize, second: usize) -> Edge<K> {
        let second = &self.writes[second];
        self.edge_from(first, Dependency::Overwrite, second.tx, second.label)
    }

    pub(crate) fn edge_from(
        &self,
        write: usize,
        kind: Dependency,
        to: TxId,
        label: usize,
    ) -> Edge<K> {
        let write = &self.writes[write];
        Edge { from: write.tx, to, kind, key: write.key.clone(), labels: [write.label, label] }
    }

    fn read_edges(
        &self,
        read: &Observed<K, V>,
        key: &K,
        order: &[usize],
        is_for_write: bool,
    ) -> impl Iterator<Item = Edge<K>> {
        let place = read.sightings.binary_search_by(|seen| self.writes[seen.write].key.cmp(key));
        let seen = place.ok().map(|place| read.sightings[place].write);
        let matches = |write: usize| read.read.matches(self.writes[write].row.as_ref());
        let (past, future) = order.split_at(order.partition_point(|&write| Some(write) <= seen));
        // A row that was found pins the reader between two versions. One that was not only needs
        // the reader to fall somewhere within the versions that do not match.
        let (source, successor, kind) = match seen {
            Some(seen) if self.writes[seen].tx == read.tx => (None, None, Dependency::Outdate),
            Some(seen) if matches(seen) => (past.last(), future.first(), Dependency::Outdate),
            _ => {
                let removal = past
                    .iter()
                    .rposition(|&write| matches(write))
                    .and_then(|last| past.get(last + 1));
                (removal, future.iter().find(|&&write| matches(write)), Dependency::Phantom)
            }
        };
        let source = source.filter(|_| !is_for_write);
        let read_from =
            source.map(|&write| self.edge_from(write, Dependency::Read, read.tx, read.label));
        let outdated = successor.map(|&write| &self.writes[write]).map(|write| Edge {
            from: read.tx,
            to: write.tx,
            kind,
            key: key.clone(),
            labels: [read.label, write.label],
        });
        read_from.into_iter().chain(outdated)
    }
}
