//! Tests of retrieval.

mod answers;
mod cases;
mod search;
mod terms;
