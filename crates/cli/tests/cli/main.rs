//! Tests of the binary, which each of them runs.

mod commands;
mod conversations;
mod episodes;
mod eval;
mod gates;
mod grading;
mod limits;
mod llama_server;
mod manual;
mod recall;
mod reports;
mod resuming;
mod schedule;
mod servers;
mod support;
mod training;
