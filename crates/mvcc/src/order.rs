//! Serial orders and cycles in a graph of who must come before whom.

use std::collections::VecDeque;

/// Nodes and edges go by their positions in the lists that it was made from.
pub struct Graph {
    /// For each node, the first edge to each of its successors, and that successor.
    leaving: Vec<Vec<(usize, usize)>>,
}

impl Graph {
    /// An edge with an end that is not among the nodes is left out.
    pub fn new<N: PartialEq>(nodes: &[N], edges: impl Iterator<Item = [N; 2]>) -> Self {
        let mut leaving = vec![Vec::new(); nodes.len()];
        for (edge, ends) in edges.enumerate() {
            if let [Some(from), Some(to)] = ends.map(|end| nodes.iter().position(|it| *it == end))
                && leaving[from].iter().all(|&(_, known)| known != to)
            {
                leaving[from].push((edge, to));
            }
        }
        Self { leaving }
    }

    /// An order that respects every edge and otherwise keeps the nodes', unless there is a cycle.
    pub fn order(&self) -> Option<Vec<usize>> {
        let mut awaited = vec![0; self.leaving.len()];
        self.leaving.iter().flatten().for_each(|&(_, to)| awaited[to] += 1);
        let (mut left, mut order) = (Vec::from_iter(0..awaited.len()), Vec::new());
        while !left.is_empty() {
            let next = left.remove(left.iter().position(|&node| awaited[node] == 0)?);
            self.leaving[next].iter().for_each(|&(_, to)| awaited[to] -= 1);
            order.push(next);
        }
        Some(order)
    }

    /// The edges of a shortest cycle. Empty if there is none.
    pub fn shortest_cycle(&self) -> Vec<usize> {
        let cycles = (0..self.leaving.len()).filter_map(|start| self.cycle_through(start));
        cycles.min_by_key(Vec::len).unwrap_or_default()
    }

    /// The edges of a shortest cycle that this node is on.
    pub fn cycle_through(&self, start: usize) -> Option<Vec<usize>> {
        let mut reached = vec![false; self.leaving.len()];
        let mut paths = VecDeque::from([(start, Vec::new())]);
        while let Some((end, path)) = paths.pop_front() {
            for &(edge, to) in &self.leaving[end] {
                let longer = || [&path[..], &[edge]].concat();
                if to == start {
                    return Some(longer());
                }
                if !std::mem::replace(&mut reached[to], true) {
                    paths.push_back((to, longer()));
                }
            }
        }
        None
    }
}
