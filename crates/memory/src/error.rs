use crate::{Ask, Level};

/// Why an operation was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The subject or the predicate is empty.
    #[error("a fact needs a subject and a predicate")]
    EmptyKey,
    /// The claim ends at or before its start.
    #[error("the valid period must end after it starts")]
    EmptyPeriod,
    /// The confidence is below 0, above 1 or NaN.
    #[error("confidence must be between 0 and 1")]
    Confidence,
    /// The claim's grounds are 0, or past the limits of a [`Polynomial`](crate::Polynomial)'s text.
    #[error("provenance must not be 0, nor too large to be read back")]
    Provenance,
    /// The store has reached its [capacity](crate::Memory::set_capacity), or the 32-bit numbers that
    /// name writes have run out.
    #[error("the store has taken as many writes as it can hold")]
    Full,
    /// An import cuts the rows of this key into too many pieces.
    #[error("the rows for \"{0}\" overlap too often; give them ends, or record them oldest first")]
    Splintered(String),
    /// A pause, more than a failure: get the answers, and try again with them.
    #[error("a judge or a person has to decide between the values")]
    Undecided(Vec<Ask>),
    /// An answer's winner is no position in its question's candidates.
    #[error("the answer is none of the candidates")]
    NoCandidate,
    /// The transaction is weaker than this level, which the claim's strategy needs.
    #[error("the strategy needs {} isolation, and the transaction has less", .0.isolation.name())]
    BelowLevel(Level),
    /// A declaration would change whether a predicate that has facts is many-valued. For the way
    /// that is open, see [`Memory::make_many_valued`](crate::Memory::make_many_valued).
    #[error("the predicate has facts, so it can only go from one value to many")]
    PredicateInUse,
    /// Nothing waits under the id: it never did, or it has been confirmed or dismissed.
    #[error("no claim with that id is pending")]
    NotPending,
    /// The sequence number names no claim that still stands.
    #[error(
        "no fact with that id stands: it was never written, or has been erased or retracted with its source"
    )]
    NoSuchWrite,
    /// No fact has the source at an exponent of 2 or more, so no occurrence can be retracted.
    #[error("no fact uses that source twice or more in one product")]
    NoRepeatedUse,
    /// The operation needs the store to itself, and a transaction is open.
    #[error("this cannot be done while a transaction is open")]
    Busy,
    /// Stored data cannot be read or does not fit together. The text says where.
    #[error("the data is damaged: {0}")]
    Damaged(String),
    /// Stored data has this version, which a later release wrote.
    #[error("the data is in format {0}, which needs a newer version of Palimpsest")]
    NewerFormat(u32),
    /// Another transaction got in the way, and this one was rolled back. Try it again.
    #[error(transparent)]
    Conflict(#[from] palimpsest_mvcc::Error),
}
