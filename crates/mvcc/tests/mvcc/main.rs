//! Tests of the isolation levels.

mod levels;
mod pruning;
