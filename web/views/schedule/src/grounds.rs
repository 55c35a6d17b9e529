//! The part of a verdict's dependency graph that is worth drawing.

use palimpsest_mvcc::Dependency;
use palimpsest_schedule::{Edge, Link, Name, Session, Verdict};

const MOST_DRAWN: usize = 8;
const MOST_LISTED: usize = 6;

pub struct Grounds {
    pub nodes: Vec<Name>,
    /// Numbered, and each given a sentence.
    pub marked: Vec<Edge>,
    pub others: Vec<[Name; 2]>,
}

impl Grounds {
    pub fn new(verdict: &Verdict, marked: &[Edge]) -> Self {
        let mut nodes: Vec<Name> = Vec::new();
        let mut add = |edge: &Edge, most: usize| {
            for name in [edge.from, edge.to] {
                if nodes.len() < most && !nodes.contains(&name) {
                    nodes.push(name);
                }
            }
        };
        marked.iter().filter(|edge| is_drawn(edge)).for_each(|edge| add(edge, usize::MAX));
        if marked.iter().any(is_drawn) {
            verdict
                .edges
                .iter()
                .filter(|edge| edge.from.session != edge.to.session)
                .for_each(|edge| add(edge, MOST_DRAWN));
        }
        let mut others = Vec::new();
        for ends in verdict.edges.iter().map(|edge| [edge.from, edge.to]) {
            let is_marked = marked.iter().any(|edge| [edge.from, edge.to] == ends);
            if ends.iter().all(|end| nodes.contains(end)) && !is_marked && !others.contains(&ends) {
                others.push(ends);
            }
        }
        // A session's number alone is enough where only one of its transactions is drawn.
        let short =
            |name: Name| match nodes.iter().filter(|node| node.session == name.session).count() {
                0 | 1 => Name { number: 1, ..name },
                _ => name,
            };
        Self {
            marked: marked
                .iter()
                .map(|edge| Edge { from: short(edge.from), to: short(edge.to), ..edge.clone() })
                .collect(),
            others: others.into_iter().map(|ends| ends.map(short)).collect(),
            nodes: nodes.iter().copied().map(short).collect(),
        }
    }

    /// For a sound run: one edge for each pair of transactions that must keep their order.
    pub fn of_serial_order(verdict: &Verdict) -> Self {
        let mut marked: Vec<Edge> = Vec::new();
        for edge in verdict.edges.iter().filter(|edge| edge.from.session != edge.to.session) {
            if marked.len() < MOST_LISTED
                && marked.iter().all(|known| (known.from, known.to) != (edge.from, edge.to))
            {
                marked.push(edge.clone());
            }
        }
        Self::new(verdict, &marked)
    }

    pub fn is_cycle(&self) -> bool {
        self.marked
            .iter()
            .filter(|edge| matches!(edge.link, Link::Depends(_) | Link::BuildsOn))
            .count()
            > 1
    }

    /// The arrows, each with a label such as `1 · rw`.
    pub fn arrows(&self) -> impl Iterator<Item = ([Name; 2], String)> {
        let drawn = self.marked.iter().filter_map(|edge| Some((edge, letters(&edge.link)?)));
        drawn.zip(1..).map(|((edge, letters), number)| {
            ([edge.from, edge.to], format!("{number} · {letters}"))
        })
    }
}

pub fn serial_order(verdict: &Verdict) -> Vec<Session> {
    let mut order = Vec::from_iter(verdict.serial_order.iter().flatten().map(|name| name.session));
    order.dedup();
    order
}

pub fn is_drawn(edge: &Edge) -> bool {
    letters(&edge.link).is_some()
}

/// The two operations, in the letters of the textbooks. `None` if it is no dependency.
fn letters(link: &Link) -> Option<&'static str> {
    let kind = match link {
        Link::Depends(kind) | Link::Dirty(kind) => kind,
        Link::BuildsOn => &Dependency::Overwrite,
        Link::Disagrees(_) | Link::Erases(_) => return None,
    };
    Some(match kind {
        Dependency::Overwrite => "ww",
        Dependency::Read => "wr",
        Dependency::Outdate | Dependency::Phantom => "rw",
    })
}
