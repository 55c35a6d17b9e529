//! Tests of scripts and their runs.

mod agents;
mod anomalies;
mod exams;
mod labels;
mod limits;
mod locks;
mod postgres;
mod properties;
mod psql;
mod refusals;
mod scripts;
mod support;
