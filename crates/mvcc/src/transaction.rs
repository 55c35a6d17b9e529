use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

/// How much of other transactions' work a transaction is shielded from, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Isolation {
    /// No snapshot and no locks. It exists to show dirty reads and writes.
    None,
    ReadCommitted,
    Snapshot,
    #[default]
    Serializable,
}

impl Isolation {
    pub const ALL: [Self; 4] =
        [Self::None, Self::ReadCommitted, Self::Snapshot, Self::Serializable];
    /// The levels that a real database offers.
    pub const REAL: [Self; 3] = [Self::ReadCommitted, Self::Snapshot, Self::Serializable];

    /// The spelling used in flags and scenarios.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::ReadCommitted => "read-committed",
            Self::Snapshot => "snapshot",
            Self::Serializable => "serializable",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// Names a transaction within one store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TxId(pub(crate) u64);

/// A count of commits.
pub(crate) type Tick = u64;

/// Which rows a read is about.
pub type Filter<V> = Arc<dyn Fn(&V) -> bool + Send + Sync>;

/// What a serializable transaction asked for, whether or not any row answered.
pub(crate) struct Read<K, V> {
    pub range: (Bound<K>, Bound<K>),
    pub filter: Option<Filter<V>>,
}

impl<K: Clone, V> Clone for Read<K, V> {
    fn clone(&self) -> Self {
        Self { range: self.range.clone(), filter: self.filter.clone() }
    }
}

impl<K: Ord, V> Read<K, V> {
    pub fn matches(&self, row: Option<&V>) -> bool {
        row.is_some_and(|row| self.filter.as_ref().is_none_or(|filter| filter(row)))
    }

    /// Whether replacing `old` by `new` at `key` could change this read's result.
    pub fn is_affected_by(&self, key: &K, old: Option<&V>, new: Option<&V>) -> bool {
        self.range.contains(key) && (self.matches(old) || self.matches(new))
    }
}

pub(crate) struct Transaction<K, V> {
    pub isolation: Isolation,
    /// Taken by the first statement, not by `begin`.
    pub snapshot: Option<Tick>,
    pub committed: Option<Tick>,
    pub written: Vec<K>,
    /// Those of `written` that already had a version, and so leave one to prune.
    pub replaced: Vec<K>,
    pub waits_for: Option<TxId>,
    pub reads: Vec<Read<K, V>>,
    /// Concurrent transactions that read something which this one changed.
    pub outdated_readers: Vec<TxId>,
    /// The first commit among concurrent transactions that changed something this one read.
    pub outdated_at: Option<Tick>,
    /// Must fail at its next statement or commit.
    pub doomed: bool,
    /// Whether it is known never to write, or to have written. Otherwise `written` tells.
    pub is_read_only: Option<bool>,
}

impl<K, V> Transaction<K, V> {
    pub fn new(isolation: Isolation) -> Self {
        Self {
            isolation,
            snapshot: None,
            committed: None,
            written: Vec::new(),
            replaced: Vec::new(),
            waits_for: None,
            reads: Vec::new(),
            outdated_readers: Vec::new(),
            outdated_at: None,
            doomed: false,
            is_read_only: None,
        }
    }

    pub fn is_serializable(&self) -> bool {
        self.isolation == Isolation::Serializable
    }
}
