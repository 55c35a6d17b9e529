/// Why a write was refused. No fact has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a fact needs a subject and a predicate")]
    EmptyKey,
    #[error("the valid period must end after it starts")]
    EmptyPeriod,
    #[error("confidence must be between 0 and 1")]
    Confidence,
    #[error("the store has taken as many writes as it can hold")]
    Full,
    /// Another transaction got in the way, and this one was rolled back. Try it again.
    #[error(transparent)]
    Conflict(#[from] palimpsest_mvcc::Error),
}
