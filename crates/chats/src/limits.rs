//! How much a file may hold.

/// The most that a ZIP's files of conversations may come to, together.
pub const MAX_INFLATED_BYTES: u64 = 512 << 20;

/// The most that is read at once: a text, or one item of a JSON file.
pub const MAX_HELD_BYTES: u64 = 1 << 30;

/// The most lines and JSON values that either may have, in millions. Each takes memory, however short it is.
pub const MOST_MILLION_PARTS: usize = 40;

/// The most lines that a pasted text may have, in millions.
pub const MOST_MILLION_LINES: usize = 2;
