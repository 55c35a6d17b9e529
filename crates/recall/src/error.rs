/// A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a record needs some text")]
    EmptyText,
    #[error("there is no record {0}")]
    NoSuchRecord(crate::Id),
    #[error("a vector must hold finite numbers, not all of them zero")]
    BadVector,
    #[error("this vector has {found} numbers, but the records' vectors have {expected}")]
    Dimensions { expected: usize, found: usize },
    #[error("weights must be finite and not negative, and one must be above zero")]
    BadWeights,
}
