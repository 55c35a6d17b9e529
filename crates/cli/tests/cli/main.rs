//! Tests of the binary, which each of them runs.

mod commands;
mod episodes;
mod eval;
mod gates;
mod grading;
mod limits;
mod manual;
mod recall;
mod reports;
mod schedule;
mod support;
mod training;
