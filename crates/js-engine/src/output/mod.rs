//! What callers get back. The doc comments here become those of the TypeScript types.

mod convert;

use palimpsest_memory::{self as engine, Author, Intent, Rule};
use serde::Serialize;
use ts_rs::TS;

/// Times are ISO 8601 in UTC, with the date alone at midnight. A period excludes its end.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Valid {
    pub valid_from: String,
    /// `null` if there is no end.
    pub valid_to: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "status", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Receipt {
    /// It has been resolved and stored, whether it won or lost.
    Written {
        id: u32,
        recorded_at: String,
        /// Only of a retraction: whether there was any such value in its period to take back.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        matched: Option<bool>,
    },
    Pending {
        pending: u32,
    },
    /// An appeal on two writes that do not contradict. It is logged, and no fact has changed.
    Refused,
}

#[derive(Serialize, TS)]
pub struct Affected {
    pub writes: usize,
}

#[derive(Default, Serialize, TS)]
pub struct Imported {
    pub writes: usize,
    /// The ids of the rows that wait for a confirmation, in a memory with no `confirm` callback.
    pub pending: Vec<u32>,
    /// What the reader decided or left out.
    pub notes: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Answer<'a> {
    /// For a many-valued predicate, the first of `values`.
    pub value: Option<&'a str>,
    pub values: Vec<&'a str>,
    /// A later write could still land at or before the time asked about, and change this answer.
    pub provisional: bool,
}

/// A value over the longest unbroken period for which it is believed.
// `Valid` is spelt out, since the fields of a flattened struct cross at half the speed.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fact<'a> {
    pub subject: &'a str,
    pub predicate: &'a str,
    pub object: &'a str,
    pub valid_from: String,
    /// `null` if there is no end.
    pub valid_to: Option<String>,
    pub sources: Vec<&'a str>,
}

/// One side of a contradiction.
#[derive(Serialize, TS)]
pub struct Candidate {
    /// `null` for a retraction.
    object: Option<String>,
    #[serde(flatten)]
    valid: Valid,
    confidence: f64,
    sources: Vec<String>,
    /// As written. `1` is support that names no source.
    provenance: String,
}

/// A claim as it was recorded.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Write {
    id: u32,
    recorded_at: String,
    #[serde(flatten)]
    content: Candidate,
    /// The one value that a retraction takes back, if it names one.
    retracted: Option<String>,
    #[ts(type = "\"change\" | \"correction\"")]
    intent: Intent,
    #[ts(type = "Operator[]")]
    strategy: engine::Strategy,
}

/// A value or a retraction, over a valid period and the period for which it was believed.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    object: Option<String>,
    #[serde(flatten)]
    valid: Valid,
    known_from: String,
    /// `null` while it is believed.
    known_to: Option<String>,
    confidence: f64,
}

/// The record of one contradiction.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    recorded_at: String,
    #[serde(flatten)]
    valid: Valid,
    /// `null` if it was erased, or if the loser fell with its source and nothing took its place.
    winner: Option<Write>,
    /// `null` if it was erased.
    loser: Option<Write>,
    /// The sum of both sides.
    provenance: String,
    #[ts(type = "Operator | \"appeal\" | \"reconsidered\" | \"unjudged\" | \"erased\"")]
    decided_by: &'static str,
    #[ts(type = "Rule | null")]
    rule: Option<Rule>,
    verdict: Option<LogEntry>,
}

#[derive(Serialize, TS)]
pub struct History {
    pub writes: Vec<Write>,
    pub rows: Vec<Row>,
    pub audits: Vec<Audit>,
}

/// Why a value is believed.
#[derive(Serialize, TS)]
pub struct Explanation {
    #[serde(flatten)]
    row: Row,
    /// Less the sources that had been retracted by then.
    provenance: String,
    sources: Vec<String>,
    /// The writes that support it, latest first.
    support: Vec<Write>,
    /// The contradictions that it won, oldest first.
    displaced: Vec<Audit>,
}

/// A contradiction, by content alone.
#[derive(Serialize, TS)]
pub struct Question {
    subject: String,
    predicate: String,
    /// In an order that does not depend on which came first.
    candidates: Vec<Candidate>,
    /// Equal for equal questions. Its form is private.
    key: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LogEntry {
    /// `winner` is a position in the question's candidates.
    Verdict {
        at: String,
        question: Question,
        winner: usize,
        #[ts(type = "\"judge\" | \"person\" | \"appeal\"")]
        by: Author,
        settings: String,
        reason: String,
    },
    /// `winner` and `loser` are ids of writes.
    Refused {
        at: String,
        winner: u32,
        loser: u32,
        reason: String,
    },
    Erased,
}

/// A claim that waits for an answer. Meanwhile readers see what they saw before.
#[derive(Serialize, TS)]
pub struct Pending {
    pub id: u32,
    pub since: String,
    pub subject: String,
    pub predicate: String,
    /// `null` for a retraction.
    pub object: Option<String>,
    /// Against the incumbents of this moment or, if a retracted source has reopened it, of its own.
    pub questions: Vec<Question>,
}
