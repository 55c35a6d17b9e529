//! What a run keeps of what has happened.

use palimpsest_mvcc::{Isolation, TxId};

use super::Repeat;
use crate::{Failure, Name, Outcome, Session};

/// One thing that happened to one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// A position in [`Script::steps`].
    pub step: usize,
    pub happening: Happening,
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
    pub failure: Option<Failure>,
    pub(crate) id: TxId,
    /// It has read or written, or tried to.
    pub(crate) has_worked: bool,
    pub(super) isolation: Isolation,
    pub(super) is_open: bool,
    pub(super) is_implicit: bool,
}
