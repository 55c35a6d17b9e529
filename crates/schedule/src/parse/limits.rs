//! A run keeps every version of every row, so these bound its time and memory.

/// The longest text that is read as a script.
pub const MAX_BYTES: usize = 200_000;
pub(super) const MAX_STATEMENTS: usize = 500;
/// Over all of a script's inserts.
pub(super) const MAX_ROWS: usize = 100;
/// Of a table, a select or an `order by`.
pub(super) const MAX_COLUMNS: usize = 20;
/// Of one quoted text in SQL, which each version of each row may copy.
pub(super) const MAX_CHARACTERS: usize = 200;
/// Of an expression's tree, and so of the recursion that evaluates it.
pub(super) const MAX_DEPTH: usize = 100;
/// How much of that depth a subquery takes.
pub(super) const DEPTH_OF_A_QUERY: usize = 8;
/// In one statement.
pub(super) const MAX_QUERIES: usize = 30;
/// In one `from`.
pub(super) const MAX_SOURCES: usize = 8;
/// By `between`, `in` and the like, in one statement.
pub(super) const MAX_COPIED_TERMS: usize = 20_000;
/// The indexes, checks and foreign keys of one table.
pub(super) const MAX_CONSTRAINTS: usize = 60;
