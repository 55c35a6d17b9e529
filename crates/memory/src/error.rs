use crate::{Ask, Level};

/// Why an operation was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a fact needs a subject and a predicate")]
    EmptyKey,
    #[error("the valid period must end after it starts")]
    EmptyPeriod,
    #[error("confidence must be between 0 and 1")]
    Confidence,
    #[error("provenance must not be 0, nor too large to be read back")]
    Provenance,
    #[error("the store has taken as many writes as it can hold")]
    Full,
    /// With the key that was being written.
    #[error("the rows for \"{0}\" overlap too often; give them ends, or record them oldest first")]
    Splintered(String),
    /// A pause, more than a failure: get the answers, and try again with them.
    #[error("a judge or a person has to decide between the values")]
    Undecided(Vec<Ask>),
    #[error("the answer is none of the candidates")]
    NoCandidate,
    #[error("the strategy needs {} isolation, and the transaction has less", .0.isolation.name())]
    BelowLevel(Level),
    #[error("the predicate has facts, so whether it is many-valued can no longer change")]
    PredicateInUse,
    #[error("no claim with that id is pending")]
    NotPending,
    #[error(
        "no fact with that id stands: it was never written, or has been erased or retracted with its source"
    )]
    NoSuchWrite,
    #[error("no fact uses that source twice or more in one product")]
    NoRepeatedUse,
    #[error("this cannot be done while a transaction is open")]
    Busy,
    #[error("the data is damaged: {0}")]
    Damaged(String),
    #[error("the data is in format {0}, which needs a newer version of Palimpsest")]
    NewerFormat(u32),
    /// Another transaction got in the way, and this one was rolled back. Try it again.
    #[error(transparent)]
    Conflict(#[from] palimpsest_mvcc::Error),
}
