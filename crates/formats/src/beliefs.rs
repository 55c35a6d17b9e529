//! A memory's export, as records that replay to the same beliefs on both clocks.
//!
//! Its own claims would not: a file has no judges, rules or retracted sources. So each record here
//! is an outcome, with its end stated, which the last writer's rule then reproduces.

use std::collections::BTreeMap;

use palimpsest_memory::{Changes, Claim, Error, Memory, Period, Row, Stamp};

use crate::{Cause, Notice, Problem, Record, end_at};

type Read = (Vec<Record>, Vec<Notice>);

/// The rows of one key that one write closed and opened.
#[derive(Default)]
struct Turn<'a> {
    closed: Vec<Row<'a>>,
    opened: Vec<Row<'a>>,
}

/// `None` if the file is not meant as an export.
pub fn read_export(bytes: &[u8]) -> Option<Result<Read, Vec<Problem>>> {
    let text = str::from_utf8(bytes).ok().filter(|text| Changes::is_meant_by(text))?;
    let mut memory = Memory::new();
    Some(match Changes::from_json(text).and_then(|changes| memory.absorb(changes)) {
        Ok(()) => Ok((beliefs_of(&memory), vec![Notice::Export])),
        Err(Error::NewerFormat(_)) => Err(vec![Cause::NewerExport.at(1)]),
        Err(_) => Err(vec![Cause::DamagedExport.at(1)]),
    })
}

fn beliefs_of(memory: &Memory) -> Vec<Record> {
    let mut dated = Vec::new();
    for (subject, predicate) in memory.keys() {
        let is_many_valued = memory.declaration(predicate).many_valued;
        let mut rows = memory.rows(subject, predicate);
        rows.retain(|row| row.object().is_some());
        for (stamp, turn) in turns(&rows) {
            for (valid, row) in turn.outcomes(&rows, stamp, is_many_valued) {
                let source = row.and_then(|row| row.support().next()).and_then(|write| {
                    write
                        .provenance
                        .map(|_| write.grounds().to_string())
                        .or(write.source.map(String::from))
                });
                let claim = Claim {
                    object: row.and_then(Row::object).map(String::from),
                    valid_to: end_at(valid.to),
                    source,
                    confidence: row.map_or(1.0, Row::confidence),
                    ..Claim::retraction(subject, predicate, valid.from)
                };
                dated.push((stamp, Record { claim, recorded_at: stamp.instant, is_many_valued }));
            }
        }
    }
    dated.sort_by_key(|(stamp, _)| *stamp);
    dated.into_iter().map(|(_, record)| record).collect()
}

fn turns<'a>(rows: &[Row<'a>]) -> BTreeMap<Stamp, Turn<'a>> {
    let mut turns = BTreeMap::<_, Turn>::new();
    for &row in rows {
        turns.entry(row.since()).or_default().opened.push(row);
        if let Some(until) = row.until() {
            turns.entry(until).or_default().closed.push(row);
        }
    }
    turns
}

impl<'a> Turn<'a> {
    /// In order, what to claim for each period: a row's value, or else that there is none.
    fn outcomes(
        &self,
        rows: &[Row<'a>],
        stamp: Stamp,
        is_many_valued: bool,
    ) -> Vec<(Period, Option<Row<'a>>)> {
        let mut outcomes = Vec::new();
        for lost in self.closed.iter().flat_map(|&row| self.lost_by(row, is_many_valued)) {
            outcomes.push((lost, None));
            // A file can only take back all of a key's values, so the others are said again.
            let others = rows.iter().filter(|row| is_many_valued && row.is_known_at(stamp));
            let kept = others.map(|&row| (row.valid().shared_with(lost), Some(row)));
            outcomes.extend(kept.filter(|(valid, _)| !valid.is_empty()));
        }
        let news = self.opened.iter().filter(|&&row| !self.is_remnant(row));
        outcomes.extend(news.map(|&row| (row.valid(), Some(row))));
        outcomes
    }

    /// The parts of a closed row that nothing has taken over.
    fn lost_by(&self, closed: Row, is_many_valued: bool) -> Vec<Period> {
        let heirs =
            self.opened.iter().filter(|row| !is_many_valued || row.object() == closed.object());
        let taken = heirs.map(|row| row.valid().shared_with(closed.valid()));
        closed.valid().gaps(taken.filter(|valid| !valid.is_empty()))
    }

    fn is_remnant(&self, opened: Row) -> bool {
        let author = |row: Row| row.support().next().map(|write| write.stamp);
        self.closed.iter().any(|&closed| {
            author(closed) == author(opened)
                && closed.valid().shared_with(opened.valid()) == opened.valid()
        })
    }
}
