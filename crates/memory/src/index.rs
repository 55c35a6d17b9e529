//! How rectangles are laid out under ordered keys, so that both clocks are indexed.
//!
//! Each key has five kinds of shelf, side by side:
//!
//! - **Open** rows are believed now. They never overlap, so they are ordered by valid start.
//! - **Closed** rows were believed once. Each is filed at a node of a [`tree`] over valid time.
//!   Rows at one node all contain that instant, so they cannot overlap in system time, and are
//!   ordered by it. Nodes are in time order, so those that a point query visits lie close together.
//! - **Audit** rows are ordered by the write that caused them.
//! - The judge **log** is ordered by question.
//! - A many-valued key lists its **lanes**, each of which has open and closed rows like a key.

use std::ops::RangeInclusive;

use crate::journal::{KeyId, SupportId, WriteId};
use crate::{Decision, Instant, Period, tree};

/// The key under which a [`Record`] is kept in the transactional store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub(crate) key: KeyId,
    /// One of the constants below.
    shelf: u8,
    place: i64,
    tiebreak: u32,
}

const CLOSED: u8 = 0;
const OPEN: u8 = 1;
const AUDIT: u8 = 2;
const LOG: u8 = 3;
const LANES: u8 = 4;

/// A row of the transactional store. Its texts are in the journal.
#[derive(Clone, Copy, Debug)]
pub enum Record {
    /// A row that is still believed.
    Open(Version),
    /// A row that no longer is.
    Closed {
        /// Its valid period.
        valid: Period,
        /// The writes behind it.
        support: SupportId,
        /// The write that opened it.
        since: WriteId,
        /// The write that closed it.
        until: WriteId,
    },
    /// The record of a contradiction.
    Audit(Audit),
    /// A position in the judge log.
    Verdict(u32),
    /// Marks one value's timeline under a many-valued key.
    Lane,
}

/// A value, or a retraction, over a valid period.
#[derive(Clone, Copy, Debug)]
pub struct Version {
    pub valid: Period,
    pub support: SupportId,
    pub since: WriteId,
}

/// How one contest went.
#[derive(Clone, Copy, Debug)]
pub struct Audit {
    pub valid: Period,
    pub winner: SupportId,
    pub loser: SupportId,
    pub decision: Decision,
}

impl Record {
    /// The version in an open or closed row, and the write that closed it.
    pub(crate) fn version(self) -> Option<(Version, Option<WriteId>)> {
        match self {
            Self::Open(version) => Some((version, None)),
            Self::Closed { valid, support, since, until } => {
                Some((Version { valid, support, since }, Some(until)))
            }
            Self::Audit(_) | Self::Verdict(_) | Self::Lane => None,
        }
    }

    pub(crate) fn audit(self) -> Option<Audit> {
        if let Self::Audit(audit) = self { Some(audit) } else { None }
    }

    pub(crate) fn verdict(self) -> Option<u32> {
        if let Self::Verdict(at) = self { Some(at) } else { None }
    }
}

impl Slot {
    /// The write is part of the slot, so that racing writers at a weak isolation level
    /// show their anomaly and do not merely collide.
    pub(crate) fn open(key: KeyId, version: Version) -> Self {
        Self { key, shelf: OPEN, place: version.valid.from.0, tiebreak: version.since }
    }

    /// Whether this is an open row's slot that the first `writes` writes cannot have used.
    pub(crate) fn is_open_since(self, writes: usize) -> bool {
        self.shelf == OPEN && self.tiebreak as usize >= writes
    }

    pub(crate) fn closed(key: KeyId, version: Version) -> Self {
        Self { key, shelf: CLOSED, place: tree::node_of(version.valid), tiebreak: version.since }
    }

    /// Where a closed row is filed.
    pub(crate) fn node(self) -> i64 {
        self.place
    }

    pub(crate) fn audit(key: KeyId, write: WriteId, number: u32) -> Self {
        Self { key, shelf: AUDIT, place: write.into(), tiebreak: number }
    }

    /// An audit row's write and number.
    pub(crate) fn audit_place(self) -> (WriteId, u32) {
        (self.place as WriteId, self.tiebreak)
    }

    pub(crate) fn log(key: KeyId, question: u32, nth: u32) -> Self {
        Self { key, shelf: LOG, place: question.into(), tiebreak: nth }
    }

    /// The slot of another verdict on the same question.
    pub(crate) fn nth(self, nth: u32) -> Self {
        Self { tiebreak: nth, ..self }
    }

    pub(crate) fn lane(key: KeyId, lane: KeyId) -> Self {
        Self { key, shelf: LANES, place: 0, tiebreak: lane }
    }

    pub(crate) fn lane_id(self) -> KeyId {
        self.tiebreak
    }

    pub(crate) fn lanes(key: KeyId) -> RangeInclusive<Self> {
        Self::shelves(key, LANES, LANES)
    }

    /// Whether an audit row is kept here.
    pub fn is_audit(self) -> bool {
        self.shelf == AUDIT
    }

    /// Whether a verdict is kept here.
    pub fn is_log(self) -> bool {
        self.shelf == LOG
    }

    /// The open rows that start from `first` to `last`.
    pub(crate) fn open_starting(key: KeyId, first: Instant, last: Instant) -> RangeInclusive<Self> {
        let slot = |start: Instant, tiebreak| Self { key, shelf: OPEN, place: start.0, tiebreak };
        slot(first, 0)..=slot(last, u32::MAX)
    }

    /// The open rows that start at or before `last`.
    pub(crate) fn open_up_to(key: KeyId, last: Instant) -> RangeInclusive<Self> {
        Self::open_starting(key, Instant(i64::MIN), last)
    }

    /// Ends at the only closed row of `node` that can be known at `write`, if there is one.
    /// Starts below every node, so that a miss finds the next node in use.
    pub(crate) fn closed_up_to(key: KeyId, node: i64, write: WriteId) -> RangeInclusive<Self> {
        let slot = |place, tiebreak| Self { key, shelf: CLOSED, place, tiebreak };
        slot(i64::MIN, 0)..=slot(node, write)
    }

    /// Open and closed rows.
    pub(crate) fn versions(key: KeyId) -> RangeInclusive<Self> {
        Self::shelves(key, CLOSED, OPEN)
    }

    pub(crate) fn audits(key: KeyId) -> RangeInclusive<Self> {
        Self::shelves(key, AUDIT, AUDIT)
    }

    pub(crate) fn audits_of(key: KeyId, write: WriteId) -> RangeInclusive<Self> {
        Self::audit(key, write, 0)..=Self::audit(key, write, u32::MAX)
    }

    fn shelves(key: KeyId, first: u8, last: u8) -> RangeInclusive<Self> {
        Self { key, shelf: first, place: i64::MIN, tiebreak: 0 }..=Self {
            key,
            shelf: last,
            place: i64::MAX,
            tiebreak: u32::MAX,
        }
    }
}
