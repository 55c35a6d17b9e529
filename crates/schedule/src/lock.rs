//! PostgreSQL's locks, as a reader is told of them.

use crate::Name;

/// A lock on a row, weakest first. A delete, or an update of a key, takes `Update`; any other
/// update takes `NoKeyUpdate`; and a foreign key takes `KeyShare` on the row that it refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LockMode {
    KeyShare,
    Share,
    NoKeyUpdate,
    Update,
}

/// A lock on a table. Only `lock table` takes one that stands in the way of reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableLockMode {
    AccessShare,
    RowShare,
    RowExclusive,
    ShareUpdateExclusive,
    Share,
    ShareRowExclusive,
    Exclusive,
    AccessExclusive,
}

/// What a step waits for. Rows and keys are named as in [`crate::Item::Row`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Awaited {
    Row {
        row: String,
        mode: LockMode,
        /// The statement does not name the row, and has come to it through a foreign key.
        through_foreign_key: bool,
    },
    /// Whether a unique key is taken, which turns on how its writer ends.
    Key(String),
    Table {
        table: String,
        mode: TableLockMode,
    },
}

/// What a serializable transaction is held to have read. It makes nobody wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PredicateLock {
    /// No index served the search, so any write to the table conflicts.
    Table(String),
    /// An index served it, so any insert conflicts, and any update of an indexed column.
    IndexPage {
        table: String,
        column: String,
    },
    /// It read three rows or more, whose locks became one, so any update or delete conflicts.
    TablePage(String),
    Row(String),
}

/// Why serializable aborted a transaction that could safely have committed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FalseAlarm {
    pub reader: Name,
    /// The step at which `reader` took the lock.
    pub step: usize,
    pub lock: PredicateLock,
    pub writer: Name,
    /// The writer changed nothing that the reader had asked for. If this is false the conflict was
    /// real, and the alarm was raised at two conflicts in a row without waiting for a cycle.
    pub is_too_wide: bool,
}

impl LockMode {
    pub const ALL: [Self; 4] = [Self::KeyShare, Self::Share, Self::NoKeyUpdate, Self::Update];

    /// What follows `for` in a select that takes it.
    pub fn name(self) -> &'static str {
        ["key share", "share", "no key update", "update"][self as usize]
    }

    pub fn conflicts_with(self, other: Self) -> bool {
        self as u8 + other as u8 >= Self::Update as u8
    }
}

impl TableLockMode {
    pub const ALL: [Self; 8] = [
        Self::AccessShare,
        Self::RowShare,
        Self::RowExclusive,
        Self::ShareUpdateExclusive,
        Self::Share,
        Self::ShareRowExclusive,
        Self::Exclusive,
        Self::AccessExclusive,
    ];

    /// As in `lock table t in share mode`.
    pub fn name(self) -> &'static str {
        [
            "access share",
            "row share",
            "row exclusive",
            "share update exclusive",
            "share",
            "share row exclusive",
            "exclusive",
            "access exclusive",
        ][self as usize]
    }

    pub fn conflicts_with(self, other: Self) -> bool {
        let conflicts = [
            b".......x",
            b"......xx",
            b"....xxxx",
            b"...xxxxx",
            b"..xx.xxx",
            b"..xxxxxx",
            b".xxxxxxx",
            b"xxxxxxxx",
        ];
        conflicts[self as usize][other as usize] == b'x'
    }
}
