//! Tests of the fact store.

mod atomically;
mod capacity;
mod cases;
mod contract;
mod corrections;
mod erasure;
mod many_valued;
mod operators;
mod properties;
mod provenance;
mod retraction;
mod support;
