//! Tests of scripts and their runs.

mod agents;
mod anomalies;
mod exams;
mod labels;
mod limits;
mod postgres;
mod properties;
mod psql;
mod scripts;
mod support;
