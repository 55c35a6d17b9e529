//! Names what went wrong, from the history alone: after Berenson et al. (1995), and after Adya.

use std::collections::{BTreeMap, BTreeSet};

use crate::history::History;
use crate::{Dependency, Edge, Graph, Store, TxId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phenomenon {
    DirtyWrite,
    DirtyRead,
    LostUpdate,
    FuzzyRead,
    /// The cycle of a lost update, where the later write kept all that the earlier one did.
    /// Only the read before it was out of date.
    StaleRead,
    ReadSkew,
    WriteSkew,
    Phantom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Anomaly<K> {
    pub phenomenon: Phenomenon,
    pub adya: &'static str,
    /// A shortest cycle or, for a dirty read or write, the one edge at fault.
    pub edges: Vec<Edge<K>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<K> {
    pub edges: Vec<Edge<K>>,
    /// One of each kind, the gravest first.
    pub anomalies: Vec<Anomaly<K>>,
    /// The committed transactions in an order that respects every edge, if there is one.
    pub serial_order: Option<Vec<TxId>>,
}

/// Whether what the first transaction wrote to an item keeps all that the second had done to it.
type Keeps<'a, T> = &'a dyn Fn(&T, TxId, TxId) -> bool;

impl<K: Ord + Clone, V> Store<K, V> {
    /// Judges what has been committed so far. `None` unless the store is [`Self::keeping_history`].
    ///
    /// Anomalies are named by whether they turn on one thing or several. `item` says which thing
    /// a key belongs to, for a caller that spreads one thing over several keys. `keeps` says whether
    /// the first transaction's write to a thing kept the second's, so that no update was lost.
    pub fn analyse<T: Clone + PartialEq>(
        &self,
        item: impl Fn(&K) -> T,
        keeps: Keeps<T>,
    ) -> Option<Analysis<T>> {
        let history = self.history.as_ref()?;
        let committed: Vec<TxId> = self.remembered.iter().copied().collect();
        let edges = history.edges(&committed).into_iter().map(|edge| edge.about(&item));
        let dirt = dirt(history, &committed).into_iter().map(|(phenomenon, adya, edge)| Anomaly {
            phenomenon,
            adya,
            edges: vec![edge.about(&item)],
        });
        Some(judge(&committed, edges.collect(), dirt.collect(), keeps))
    }
}

/// Edges by the two transactions that they join. Searching them all is too slow for a long script.
struct ByEnds<'a, K>(BTreeMap<(TxId, TxId), Vec<&'a Edge<K>>>);

impl<'a, K> ByEnds<'a, K> {
    fn of(edges: &'a [Edge<K>]) -> Self {
        let mut by_ends = Self(BTreeMap::new());
        edges.iter().for_each(|edge| by_ends.add(edge));
        by_ends
    }

    fn add(&mut self, edge: &'a Edge<K>) {
        self.0.entry((edge.from, edge.to)).or_default().push(edge);
    }

    fn between(&self, from: TxId, to: TxId) -> impl Iterator<Item = &'a Edge<K>> {
        self.0.get(&(from, to)).into_iter().flatten().copied()
    }
}

fn judge<T: Clone + PartialEq>(
    committed: &[TxId],
    all: Vec<Edge<T>>,
    mut found: Vec<Anomaly<T>>,
    keeps: Keeps<T>,
) -> Analysis<T> {
    let mut edges: Vec<Edge<T>> = Vec::new();
    let (every, mut kept) = (ByEnds::of(&all), ByEnds::of(&[]));
    for edge in &all {
        let is_twin = |other: &Edge<T>, kind| other.kind == kind && other.key == edge.key;
        // A write finds its rows by reading, which says nothing that the write itself does not.
        let reader = usize::from(edge.kind == Dependency::Read);
        let is_part_of_write = edge.kind != Dependency::Overwrite
            && every.between(edge.from, edge.to).any(|other| {
                is_twin(other, Dependency::Overwrite) && other.labels[reader] == edge.labels[reader]
            });
        let is_repeat = kept.between(edge.from, edge.to).any(|other| is_twin(other, edge.kind));
        if !is_part_of_write && !is_repeat {
            kept.add(edge);
            edges.push(edge.clone());
        }
    }
    let graph = Graph::new(committed, edges.iter().map(|edge| [edge.from, edge.to]));
    let serial_order = graph.order().map(|order| order.iter().map(|&at| committed[at]).collect());
    if serial_order.is_none() {
        let pairs = two_cycles(&edges);
        let cycles = if pairs.is_empty() {
            vec![graph.shortest_cycle().iter().map(|&at| &edges[at]).collect()]
        } else {
            pairs
        };
        found.extend(cycles.iter().map(|cycle| name(cycle, keeps)));
    }
    use Phenomenon::*;
    let kinds =
        [DirtyWrite, DirtyRead, LostUpdate, FuzzyRead, StaleRead, ReadSkew, WriteSkew, Phantom];
    let first_of = |kind| found.iter().find(|anomaly| anomaly.phenomenon == kind).cloned();
    Analysis { anomalies: kinds.into_iter().filter_map(first_of).collect(), edges, serial_order }
}

/// The dirty writes and dirty reads of committed transactions.
fn dirt<K: Ord + Clone, V>(
    history: &History<K, V>,
    committed: &[TxId],
) -> Vec<(Phenomenon, &'static str, Edge<K>)> {
    let mut found = Vec::new();
    for (at, write) in history.writes_of(committed) {
        found.extend(
            write
                .trampled
                .map(|trampled| (Phenomenon::DirtyWrite, "G0", history.overwrite(trampled, at))),
        );
    }
    for read in history.reads.iter().filter(|read| committed.contains(&read.tx)) {
        for seen in read.sightings.iter().filter(|seen| seen.is_dirty) {
            let dirty = &history.writes[seen.write];
            let (earlier, later) = history.writes.split_at(seen.write + 1);
            let mattered =
                earlier.iter().any(|w| w.key == dirty.key && read.read.matches(w.row.as_ref()));
            if !mattered || history.writes.iter().any(|w| w.is_beside(read) && w.key == dirty.key) {
                continue;
            }
            let adya = match committed.contains(&dirty.tx) && !dirty.is_undone {
                false => "G1a",
                true if later.iter().any(|w| w.tx == dirty.tx && w.key == dirty.key) => "G1b",
                true => "G1",
            };
            let edge = history.edge_from(seen.write, Dependency::Read, read.tx, read.label);
            found.push((Phenomenon::DirtyRead, adya, edge));
        }
    }
    found
}

/// Every way for two transactions to depend on each other.
fn two_cycles<K: PartialEq>(edges: &[Edge<K>]) -> Vec<Vec<&Edge<K>>> {
    let every = ByEnds::of(edges);
    // Replacing a row that was found also puts a row where none was. That is no second anomaly.
    let is_echo = |edge: &Edge<K>| {
        edge.kind == Dependency::Phantom
            && every.between(edge.from, edge.to).any(|other| other.kind == Dependency::Outdate)
    };
    let mut cycles = Vec::new();
    for there in edges.iter().filter(|edge| edge.from < edge.to) {
        let backs = every.between(there.to, there.from);
        cycles.extend(
            backs.filter(|back| !is_echo(there) && !is_echo(back)).map(|back| vec![there, back]),
        );
    }
    // Where one row tells the story, only a row that was missed altogether adds to it.
    let is_on_one_row = |cycle: &[&Edge<K>]| cycle[0].key == cycle[1].key;
    let ends = |cycle: &[&Edge<K>]| (cycle[0].from, cycle[0].to);
    let told = BTreeSet::from_iter(cycles.iter().filter(|it| is_on_one_row(it)).map(|it| ends(it)));
    cycles.retain(|cycle| {
        let has_phantom = cycle.iter().any(|edge| edge.kind == Dependency::Phantom);
        is_on_one_row(cycle) || has_phantom || !told.contains(&ends(cycle))
    });
    cycles
}

fn name<K: Clone + PartialEq>(cycle: &[&Edge<K>], keeps: Keeps<K>) -> Anomaly<K> {
    let has = |kind| cycle.iter().any(|edge| edge.kind == kind);
    let is_on_one_row = cycle.iter().all(|edge| edge.key == cycle[0].key);
    let loses_nothing = || {
        let reader =
            cycle.iter().find(|edge| edge.kind.is_anti()).map_or(cycle[0].from, |edge| edge.from);
        cycle.iter().all(|edge| edge.from == reader || keeps(&edge.key, reader, edge.from))
    };
    let (phenomenon, adya) = match cycle.iter().filter(|edge| edge.kind.is_anti()).count() {
        0 if has(Dependency::Read) => (Phenomenon::DirtyRead, "G1c"),
        0 => (Phenomenon::DirtyWrite, "G0"),
        1 if has(Dependency::Phantom) => (Phenomenon::Phantom, "G-single"),
        1 if is_on_one_row && has(Dependency::Read) => (Phenomenon::FuzzyRead, "G-single"),
        1 if is_on_one_row && loses_nothing() => (Phenomenon::StaleRead, "G-single"),
        1 if is_on_one_row => (Phenomenon::LostUpdate, "G-single"),
        1 => (Phenomenon::ReadSkew, "G-single"),
        _ if has(Dependency::Phantom) => (Phenomenon::Phantom, "G2"),
        _ => (Phenomenon::WriteSkew, "G2-item"),
    };
    Anomaly { phenomenon, adya, edges: cycle.iter().copied().cloned().collect() }
}
