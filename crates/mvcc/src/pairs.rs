//! Edges by their two ends. Searching all of them for each one is too slow for a long script, and a
//! `HashMap` would add kilobytes to a widget's download.

use crate::TxId;
use crate::graph::Edge;

pub(crate) struct Pairs<'a, K>(Vec<Vec<&'a Edge<K>>>);

impl<'a, K> Pairs<'a, K> {
    pub fn with_room_for(edges: usize) -> Self {
        Self(std::iter::repeat_with(Vec::new).take(edges + 1).collect())
    }

    pub fn of(edges: &'a [Edge<K>]) -> Self {
        let mut pairs = Self::with_room_for(edges.len());
        edges.iter().for_each(|edge| pairs.add(edge));
        pairs
    }

    pub fn add(&mut self, edge: &'a Edge<K>) {
        let bucket = self.bucket(edge.from, edge.to);
        self.0[bucket].push(edge);
    }

    /// In the order in which they were added.
    pub fn between(&self, from: TxId, to: TxId) -> impl Iterator<Item = &'a Edge<K>> {
        let bucket = self.0[self.bucket(from, to)].iter().copied();
        bucket.filter(move |edge| (edge.from, edge.to) == (from, to))
    }

    pub fn beside(&self, edge: &Edge<K>) -> impl Iterator<Item = &'a Edge<K>> {
        self.between(edge.from, edge.to)
    }

    fn bucket(&self, from: TxId, to: TxId) -> usize {
        (from.0 as usize).wrapping_mul(1021).wrapping_add(to.0 as usize) % self.0.len()
    }
}
