//! The memory's rows, shown as four tables.
//!
//! A confidence is an ordinary fact, under the predicate and the candidate with a space between.

use palimpsest_memory::staged::{Record, Shown, Slot, Staged};

use super::Key;
use crate::{Column, Item, Row, Table, Type, Value};

const FACTS: usize = 0;
const EVIDENCE: usize = 1;
const JUDGE_LOG: usize = 2;
pub(super) const AUDIT: usize = 3;

pub(crate) fn tables() -> Vec<Table> {
    let table = |name: &str, columns: &[&str]| Table {
        name: name.to_owned(),
        columns: columns.iter().map(|name| Column::plain(name, Type::Text)).collect(),
        ..Table::default()
    };
    vec![
        table("facts", &["key", "value"]),
        table("evidence", &["key", "value", "confidence"]),
        table("judge_log", &["key", "verdict"]),
        table("audit", &["key", "winner", "loser"]),
    ]
}

impl Key {
    pub(super) fn of_confidence_in(&self, candidate: &str) -> Self {
        Self { subject: self.subject.clone(), predicate: format!("{} {candidate}", self.predicate) }
    }
}

pub(super) fn item(staged: &Staged, slot: &Slot) -> Item {
    let (subject, predicate) = staged.key_of(slot);
    let key = |predicate| format!("{subject}.{predicate}");
    match predicate.split_once(' ') {
        Some((predicate, candidate)) => {
            Item::Confidence { key: key(predicate), candidate: candidate.to_owned() }
        }
        None if slot.is_log() => Item::JudgeLog(key(predicate)),
        None if slot.is_audit() => Item::AuditRows(key(predicate)),
        None => Item::Belief(key(predicate)),
    }
}

/// The record as a row of `table`, if it belongs there.
pub(super) fn row(staged: &Staged, table: usize, slot: &Slot, record: &Record) -> Option<Row> {
    let item = item(staged, slot);
    let cells: Vec<&str> = match (table, &item, staged.show(record)?) {
        (FACTS, Item::Belief(key), Shown::Current(value))
        | (JUDGE_LOG, Item::JudgeLog(key), Shown::Verdict(value)) => vec![key, value],
        (EVIDENCE, Item::Confidence { key, candidate }, Shown::Current(confidence)) => {
            vec![key, candidate, confidence]
        }
        (AUDIT, Item::AuditRows(key), Shown::Audit { winner, loser }) => vec![key, winner, loser],
        _ => return None,
    };
    Some(cells.into_iter().map(|cell| Value::Text(cell.to_owned())).collect())
}
