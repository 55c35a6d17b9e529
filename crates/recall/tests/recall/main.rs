//! Tests of retrieval.

mod search;
mod terms;
