use crate::TxId;

/// Why an operation did not happen. Every error but `Wait` has rolled the transaction back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Repeat the operation once this transaction has ended.
    #[error("the row is locked by another transaction")]
    Wait(TxId),
    #[error("another transaction changed the row after this one's snapshot")]
    ConcurrentUpdate,
    #[error("concurrent transactions each read what another changed, so no serial order may exist")]
    ReadWriteCycle,
    #[error("transactions are waiting for each other")]
    Deadlock,
    #[error("a row with this key exists")]
    DuplicateKey,
    #[error("the transaction has ended")]
    Ended,
}
