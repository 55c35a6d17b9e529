//! What a run keeps of what has happened.

use palimpsest_mvcc::{Isolation, TxId};

use super::Repeat;
use crate::{Awaited, Failure, Name, Outcome, Session};

/// One thing that happened to one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// A position in [`Script::steps`].
    pub step: usize,
    pub happening: Happening,
    /// What a step in SQL or textbook notation waits for, if this is where it begins to.
    pub awaited: Option<Awaited>,
    /// The step had been waiting for this session.
    pub waited_for: Option<Session>,
    /// Why the step is being run again, if it is.
    pub repeat: Option<Repeat>,
    /// The level of its transaction.
    pub isolation: Isolation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The step needs a lock that this session holds.
    Waits(Session),
    Ends(Outcome),
}

/// The steps from a `begin` to its end, or a single statement outside any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transaction {
    pub name: Name,
    pub steps: Vec<usize>,
    pub committed: bool,
    /// A rollback to a savepoint clears it.
    pub failure: Option<Failure>,
    pub(crate) id: TxId,
    /// It has read or written, or tried to.
    pub(crate) has_worked: bool,
    pub(super) isolation: Isolation,
    pub(super) is_open: bool,
    pub(super) is_implicit: bool,
    pub(super) is_read_only: bool,
    /// Their names and moments, the latest last.
    pub(super) savepoints: Vec<(String, usize)>,
    /// The level that it has set for its session's later transactions.
    pub(super) default_level: Option<Isolation>,
}
