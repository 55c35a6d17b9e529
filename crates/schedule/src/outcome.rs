use std::fmt;

use palimpsest_mvcc::Error;

use crate::{Row, Value};

/// How a statement ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Begun,
    LevelSet,
    /// What a read or a `returning` gave: sorted, unless it says `order by`.
    Rows(Vec<Row>),
    /// How many rows a write touched.
    Count(usize),
    Committed,
    /// Also what `commit` gives in a transaction that has failed.
    RolledBack,
    Saved,
    Released,
    /// The transaction goes on, even if it had failed.
    RolledBackToSavepoint,
    /// By `lock table`.
    Locked,
    Crashed,
    Replaying,
    Found(Finding),
    Failed(Failure),
}

/// How an agent's step towards a belief ended. Each text is the value that won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The question is out, and a callback will bring the answer.
    Asked,
    Uncontested,
    Judged(String),
    /// The log already had a verdict.
    Logged(String),
    Weighed(String),
    /// The key has a new value.
    Believed(String),
    Kept(String),
}

impl Finding {
    pub fn winner(&self) -> Option<&str> {
        match self {
            Self::Asked | Self::Uncontested => None,
            Self::Judged(winner)
            | Self::Logged(winner)
            | Self::Weighed(winner)
            | Self::Believed(winner)
            | Self::Kept(winner) => Some(winner),
        }
    }
}

/// Why a statement failed. Its transaction is rolled back at once, as far as its last savepoint.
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
    #[error("the row breaks a check constraint")]
    CheckViolated,
    #[error("a foreign key would refer to a row that is not there")]
    ForeignKeyViolated,
    #[error("another transaction holds the lock, and the statement would not wait")]
    LockNotAvailable,
    #[error("the text is too long for the column")]
    TextTooLong,
    #[error("the text is no value of that type")]
    BadValue,
    #[error("there are several rows where only one may be")]
    SeveralRows,
    #[error("the transaction is read-only")]
    ReadOnly,
    #[error("the statement works only after begin")]
    NoTransaction,
    #[error("no savepoint has this name")]
    UnknownSavepoint,
    /// Not PostgreSQL's refusal but ours.
    #[error(
        "this is more work, or a longer value, than a run allows; use fewer rows, joins or digits"
    )]
    BeyondLimits,
    #[error("division by zero")]
    DivisionByZero,
    #[error("the number is out of range")]
    OutOfRange,
    #[error("the level must be set before the transaction's first read or write")]
    LevelTooLate,
    #[error("no answer has been delivered")]
    NoAnswer,
    #[error("the answer is none of the competing values")]
    NoCandidate,
    #[error("the value that the verdict keeps has been replaced meanwhile")]
    StaleVerdict,
    #[error("another transaction logged its verdict first, after this one's snapshot")]
    VerdictTaken,
}

impl Failure {
    /// Whether trying again could help.
    pub(crate) fn comes_from_a_race(self) -> bool {
        matches!(
            self,
            Self::ConcurrentUpdate
                | Self::ReadWriteCycle
                | Self::Deadlock
                | Self::StaleVerdict
                | Self::VerdictTaken
        )
    }

    /// PostgreSQL's code for the same error.
    pub fn sqlstate(self) -> &'static str {
        match self {
            Self::ConcurrentUpdate
            | Self::ReadWriteCycle
            | Self::StaleVerdict
            | Self::VerdictTaken => "40001",
            Self::Deadlock => "40P01",
            Self::DuplicateKey => "23505",
            Self::AlreadyFailed => "25P02",
            Self::NotNull => "23502",
            Self::CheckViolated => "23514",
            Self::ForeignKeyViolated => "23503",
            Self::LockNotAvailable => "55P03",
            Self::TextTooLong => "22001",
            Self::BadValue => "22P02",
            Self::SeveralRows => "21000",
            Self::ReadOnly => "25006",
            Self::NoTransaction => "25P01",
            Self::UnknownSavepoint => "3B001",
            Self::BeyondLimits => "54000",
            Self::DivisionByZero => "22012",
            Self::OutOfRange => "22003",
            Self::LevelTooLate => "25001",
            Self::NoAnswer => "55000",
            Self::NoCandidate => "22023",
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

impl From<palimpsest_memory::Error> for Halt {
    fn from(error: palimpsest_memory::Error) -> Self {
        match error {
            // The log's key is the only one that two agents can both insert.
            palimpsest_memory::Error::Conflict(Error::DuplicateKey) => Failure::VerdictTaken.into(),
            palimpsest_memory::Error::Conflict(conflict) => conflict.into(),
            _ => Failure::OutOfRange.into(),
        }
    }
}

/// As in a transcript. The psql script compares some of these with what PostgreSQL gives.
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Begun => out.write_str("begun"),
            Self::LevelSet => out.write_str("level set"),
            Self::Rows(rows) if rows.is_empty() => out.write_str("no rows"),
            Self::Rows(rows) => out.write_str(&rows.iter().map(row).collect::<Vec<_>>().join(", ")),
            Self::Count(1) => out.write_str("1 row"),
            Self::Count(count) => write!(out, "{count} rows"),
            Self::Committed => out.write_str("committed"),
            Self::RolledBack => out.write_str("rolled back"),
            Self::Saved => out.write_str("savepoint set"),
            Self::Released => out.write_str("savepoint released"),
            Self::RolledBackToSavepoint => out.write_str("back at the savepoint"),
            Self::Locked => out.write_str("locked"),
            Self::Crashed => out.write_str("crashed"),
            Self::Replaying => out.write_str("replaying"),
            Self::Found(Finding::Asked) => out.write_str("question sent"),
            Self::Found(Finding::Uncontested) => out.write_str("no contradiction"),
            Self::Found(Finding::Judged(winner)) => write!(out, "verdict: {winner}"),
            Self::Found(Finding::Logged(winner)) => write!(out, "from the log: {winner}"),
            Self::Found(Finding::Weighed(winner)) => write!(out, "strongest: {winner}"),
            Self::Found(Finding::Believed(winner)) => write!(out, "now {winner}"),
            Self::Found(Finding::Kept(winner)) => write!(out, "stays {winner}"),
            Self::Failed(failure) => write!(out, "error {}: {failure}", failure.sqlstate()),
        }
    }
}

fn row(row: &Row) -> String {
    match &row[..] {
        [only] => only.to_string(),
        _ => format!("({})", row.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")),
    }
}
