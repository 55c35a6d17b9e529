/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The record's text is empty or only spaces.
    #[error("a record needs some text")]
    EmptyText,
    /// No record has this id, or it has been erased.
    #[error("there is no record {0}")]
    NoSuchRecord(crate::Id),
    /// The vector has no direction: it is all zeros, or holds NaN or an infinity.
    #[error("a vector must hold finite numbers, not all of them zero")]
    BadVector,
    /// The vector cannot be compared with those already stored.
    #[error("this vector has {found} numbers, but the records' vectors have {expected}")]
    Dimensions {
        /// How many numbers the stored vectors have.
        expected: usize,
        /// How many this one has.
        found: usize,
    },
    /// The weights of the lists fail [`Settings::check`](crate::Settings::check).
    #[error("weights must be finite and not negative, and one must be above zero")]
    BadWeights,
}
