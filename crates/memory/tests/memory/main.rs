//! Tests of the fact store.

mod atomically;
mod cases;
mod contract;
mod corrections;
mod erasure;
mod operators;
mod properties;
mod provenance;
mod retraction;
mod support;
