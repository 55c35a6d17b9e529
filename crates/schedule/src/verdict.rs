//! What a run's history says about it. Nothing here looks at the script's name or story.

use std::fmt;

use palimpsest_mvcc::{Dependency, Phenomenon, TxId};

use crate::{Run, Session};

/// The judgement on the transactions that have committed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Those that read or wrote anything, in the order in which they began.
    pub transactions: Vec<Name>,
    pub edges: Vec<Edge>,
    /// One of each kind, the gravest first.
    pub anomalies: Vec<Anomaly>,
    /// An order that respects every edge, unless there is a cycle.
    pub serial_order: Option<Vec<Name>>,
}

/// `T1`, or `T1.2` for the second transaction of that session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub session: Session,
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Anomaly {
    pub code: Code,
    /// Its name in Adya's thesis, if it has one there.
    pub adya: Option<&'static str>,
    /// A shortest cycle, or else the one edge at fault.
    pub edges: Vec<Edge>,
}

/// P0 to A5B are from Berenson et al. (1995), and N1 to N3 from TOKI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    P0,
    P1,
    P2,
    P3,
    P4,
    A5A,
    A5B,
    N1,
    N2,
    N3,
}

/// Why one transaction must come before another, or what is at fault between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Name,
    pub to: Name,
    pub link: Link,
    pub item: Item,
    /// The step of `from` and the step of `to`.
    pub steps: [usize; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Depends(Dependency),
    /// `to` replaced the version of `from`, but kept all that `from` had done to the row.
    BuildsOn,
    /// `to` read or replaced a write that `from` had not committed.
    Dirty(Dependency),
    /// The two hold these different verdicts on one contradiction.
    Disagrees([String; 2]),
    /// `from`, which is also `to`, dropped this value and left no audit row.
    Erases(String),
}

/// What an edge is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A row, a textbook item, or a value of a unique column.
    Row(String),
    /// The believed value of a key such as `patient.drug`.
    Belief(String),
    Confidence {
        key: String,
        candidate: String,
    },
    JudgeLog(String),
    AuditRows(String),
}

/// An anomaly of the memory that is no cycle.
pub(crate) struct Fault {
    pub code: Code,
    /// The transaction and step at each end.
    pub ends: [(TxId, usize); 2],
    pub link: Link,
    pub item: Item,
}

impl Run {
    /// The verdict on what has been committed so far, and on those [`Self::assumed_to_commit`].
    pub fn verdict(&self) -> Verdict {
        self.completed().as_ref().unwrap_or(self).verdict_on_committed()
    }

    fn verdict_on_committed(&self) -> Verdict {
        let analysis = self.world().analyse();
        let committed: Vec<_> =
            self.transactions().iter().filter(|t| t.committed && t.has_worked).collect();
        // The set-up has no name, and comes before everything.
        let name = |id: TxId| self.transaction(id).filter(|t| t.has_worked).map(|t| t.name);
        let edge = |edge: &palimpsest_mvcc::Edge<Item>, link: fn(Dependency) -> Link| {
            Some(Edge {
                from: name(edge.from)?,
                to: name(edge.to)?,
                link: link(edge.kind),
                item: edge.key.clone(),
                steps: edge.labels,
            })
        };
        let mut anomalies = Vec::new();
        for Fault { code, ends: [from, to], link, item } in
            self.world().faults(&committed.iter().map(|t| t.id).collect::<Vec<_>>())
        {
            let edges = name(from.0).zip(name(to.0)).map(|names| Edge {
                from: names.0,
                to: names.1,
                link,
                item,
                steps: [from.1, to.1],
            });
            anomalies.push(Anomaly { code, adya: None, edges: Vec::from_iter(edges) });
        }
        for found in &analysis.anomalies {
            let link = match (found.phenomenon, found.edges.len()) {
                (_, 1) => Link::Dirty,
                (Phenomenon::StaleRead, _) => |kind: Dependency| {
                    if kind.is_anti() { Link::Depends(kind) } else { Link::BuildsOn }
                },
                _ => Link::Depends,
            };
            let edges = found.edges.iter().filter_map(|found| edge(found, link)).collect();
            add(
                &mut anomalies,
                Anomaly { code: found.phenomenon.into(), adya: Some(found.adya), edges },
            );
        }
        Verdict {
            transactions: committed.iter().map(|transaction| transaction.name).collect(),
            edges: analysis.edges.iter().filter_map(|found| edge(found, Link::Depends)).collect(),
            serial_order: analysis
                .serial_order
                .map(|order| order.into_iter().filter_map(name).collect()),
            anomalies,
        }
    }
}

/// N1 and N2 are classic cycles on particular rows, and then go by their own names.
fn add(anomalies: &mut Vec<Anomaly>, mut found: Anomaly) {
    let is_skew =
        found.edges.iter().all(|edge| matches!(edge.link, Link::Depends(kind) if kind.is_anti()));
    let has = |item: Item| found.edges.iter().any(|edge| edge.item == item);
    let parts_belief_from_evidence = |edge: &Edge| matches!(&edge.item, Item::Confidence { key, .. } if has(Item::Belief(key.clone())));
    if is_skew && found.edges.iter().any(parts_belief_from_evidence) {
        found.code = Code::N2;
    }
    let is_on_log = found.edges.len() > 1
        && found.edges.iter().all(|edge| matches!(edge.item, Item::JudgeLog(_)));
    match anomalies
        .iter_mut()
        .find(|known| known.code == found.code || (is_on_log && known.code == Code::N1))
    {
        Some(known) if known.adya.is_none() => {
            known.adya = found.adya;
            known.edges.splice(0..0, found.edges);
        }
        Some(_) => {}
        None => anomalies.push(found),
    }
}

impl Verdict {
    pub fn find(&self, code: Code) -> Option<&Anomaly> {
        self.anomalies.iter().find(|anomaly| anomaly.code == code)
    }
}

impl Anomaly {
    /// Whether it looks like a lost update and is none: a transaction read a row, another changed
    /// it, and the first then wrote on top of that change. Its code is P2, since the first
    /// transaction's read and its write met different versions.
    pub fn is_stale_read(&self) -> bool {
        self.edges.iter().any(|edge| edge.link == Link::BuildsOn)
    }
}

impl Code {
    pub const ALL: [Self; 10] = [
        Self::P0,
        Self::P1,
        Self::P2,
        Self::P3,
        Self::P4,
        Self::A5A,
        Self::A5B,
        Self::N1,
        Self::N2,
        Self::N3,
    ];

    pub fn label(self) -> &'static str {
        ["P0", "P1", "P2", "P3", "P4", "A5A", "A5B", "N1", "N2", "N3"][self as usize]
    }
}

impl From<Phenomenon> for Code {
    fn from(phenomenon: Phenomenon) -> Self {
        match phenomenon {
            Phenomenon::DirtyWrite => Self::P0,
            Phenomenon::DirtyRead => Self::P1,
            Phenomenon::FuzzyRead | Phenomenon::StaleRead => Self::P2,
            Phenomenon::Phantom => Self::P3,
            Phenomenon::LostUpdate => Self::P4,
            Phenomenon::ReadSkew => Self::A5A,
            Phenomenon::WriteSkew => Self::A5B,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.number {
            0 | 1 => self.session.fmt(out),
            number => write!(out, "{}.{number}", self.session),
        }
    }
}
