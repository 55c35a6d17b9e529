//! How much a file may hold.

/// The most that a ZIP's files of conversations may come to, together.
pub const MAX_INFLATED_BYTES: u64 = 512 << 20;

/// The most lines and JSON values that a file may have, in millions. Each takes memory, however short it is.
pub const MOST_MILLION_PARTS: usize = 40;
