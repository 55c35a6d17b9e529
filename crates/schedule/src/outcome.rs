use palimpsest_mvcc::Error;

use crate::Row;

/// How a statement ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Begun,
    /// What a select returned, sorted.
    Rows(Vec<Row>),
    /// How many rows a write touched.
    Count(usize),
    Committed,
    /// Also what `commit` gives in a transaction that has failed.
    RolledBack,
    Failed(Failure),
}

/// Why a statement failed. Its transaction is rolled back at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("another transaction changed the row after this one's snapshot")]
    ConcurrentUpdate,
    #[error("concurrent transactions each read what another changed")]
    ReadWriteCycle,
    #[error("transactions are waiting for each other")]
    Deadlock,
    #[error("a row with this key exists")]
    DuplicateKey,
    #[error("the transaction has already failed")]
    AlreadyFailed,
    #[error("the column cannot be null")]
    NotNull,
    #[error("division by zero")]
    DivisionByZero,
    #[error("the number is out of range")]
    OutOfRange,
}

impl Failure {
    /// PostgreSQL's code for the same error.
    pub fn sqlstate(self) -> &'static str {
        match self {
            Self::ConcurrentUpdate | Self::ReadWriteCycle => "40001",
            Self::Deadlock => "40P01",
            Self::DuplicateKey => "23505",
            Self::AlreadyFailed => "25P02",
            Self::NotNull => "23502",
            Self::DivisionByZero => "22012",
            Self::OutOfRange => "22003",
        }
    }
}

/// Why a statement did not get to its end.
pub(crate) enum Halt {
    Wait(palimpsest_mvcc::TxId),
    Fail(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Fail(failure)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Fail(match error {
            Error::Wait(holder) => return Self::Wait(holder),
            Error::ConcurrentUpdate => Failure::ConcurrentUpdate,
            Error::ReadWriteCycle => Failure::ReadWriteCycle,
            Error::Deadlock => Failure::Deadlock,
            Error::DuplicateKey => Failure::DuplicateKey,
            Error::Ended => Failure::AlreadyFailed,
        })
    }
}
