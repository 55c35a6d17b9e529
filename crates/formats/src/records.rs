//! Rows of facts, and the store that they build.

use palimpsest_memory::{
    Claim, End, Error, Instant, Intent, Memory, Operator, Retention, Strategy,
};

use crate::cells::{Cells, is_open_end, read_rows};
use crate::text::{fold, keyword};
use crate::{Cause, Columns, DateOrder, Field, Notice, Problem, Table, format_instant};

/// How many stored rows a file may make. A change makes about three.
const ROWS_FOR_EACH_RECORD: usize = 10;
const SPARE_ROWS: usize = 500_000;

/// A claim, and when it was recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub claim: Claim,
    pub recorded_at: Instant,
}

/// A reader's answers to what a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub columns: Columns,
    pub date_order: Option<DateOrder>,
}

/// The records in file order, or every problem in the file.
pub fn read_records(
    table: &Table,
    reading: &Reading,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    read_rows(table, reading, record)
}

/// Builds a new store, applying records in `recorded_at` order and ties in the order given.
///
/// Fails as [`write_all`] does.
pub fn replay<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    retention: Retention,
) -> Result<Memory, Error> {
    let mut records: Vec<&Record> = records.into_iter().collect();
    records.sort_by_cached_key(|record| record.recorded_at);
    let mut memory = Memory::with_retention(retention);
    write_all(&mut memory, records, Instant::FOREVER)?;
    Ok(memory)
}

/// Writes records in the order given, each at its own time or at `latest`, whichever is earlier.
///
/// Records that overlap one another can split into quadratically many rows, which fails with
/// [`Error::Splintered`]. Nothing else fails for a record that [`read_records`] has produced.
pub fn write_all<'a>(
    memory: &mut Memory,
    records: impl IntoIterator<Item = &'a Record>,
    latest: Instant,
) -> Result<(), Error> {
    let mut allowed = memory.size() + SPARE_ROWS;
    for Record { claim, recorded_at } in records {
        memory.write(claim, latest.min(*recorded_at))?;
        allowed += ROWS_FOR_EACH_RECORD;
        if memory.size() > allowed {
            return Err(Error::Splintered(format!("{} {}", claim.subject, claim.predicate)));
        }
    }
    Ok(())
}

/// Dates records for import into an existing store: all are recorded `now`, in their old order.
pub fn record_now(records: &mut [Record], now: Instant) {
    records.sort_by_cached_key(|record| record.recorded_at);
    records.iter_mut().for_each(|record| record.recorded_at = now);
}

impl Record {
    /// Like [`read_records`], with the pauses that [`Progress`](crate::Progress) describes.
    pub async fn read_gradually(
        table: &Table,
        reading: &Reading,
        progress: &crate::Progress,
    ) -> Result<(Vec<Self>, Vec<Notice>), Vec<Problem>> {
        crate::cells::read_rows_gradually(table, reading, record, progress).await
    }
}

fn record(cells: &mut Cells) -> Option<Record> {
    // Every cell is read before any failure returns, so that all of a row's problems are told.
    let subject = cells.required(Field::Subject);
    let predicate = cells.required(Field::Predicate);
    let object = object(cells);
    let valid_from = cells.required_date(Field::ValidFrom);
    let valid_to = end(cells, valid_from);
    let recorded_at = match cells.setting(Field::RecordedAt) {
        Some("") => valid_from,
        text => text.and_then(|text| cells.date(Field::RecordedAt, text)),
    };
    let (intent, confidence, strategy) = (intent(cells), confidence(cells), strategy(cells));
    let source = cells.text(Field::Source);
    let unless_empty = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let claim = Claim {
        subject: subject?.to_owned(),
        predicate: predicate?.to_owned(),
        object: unless_empty(object?),
        valid_from: valid_from?,
        valid_to: valid_to?,
        intent: intent?,
        source: unless_empty(source?),
        confidence: confidence?,
        strategy: strategy?,
        retracts: false,
        provenance: None,
    };
    Some(Record { claim, recorded_at: recorded_at? })
}

/// An empty object retracts, so a cut-off row or a misspelt field must not pass for one.
fn object<'a>(cells: &mut Cells<'a>) -> Option<&'a str> {
    if cells.is_absent(Field::Object) {
        cells.fail(Cause::MissingObject)
    } else {
        cells.text(Field::Object)
    }
}

fn end(cells: &mut Cells, from: Option<Instant>) -> Option<End> {
    let text = cells.setting(Field::ValidTo)?;
    if is_open_end(text) {
        return Some(End::Open);
    }
    if ["next", "다음"].contains(&keyword(text).as_str()) {
        return Some(End::Next);
    }
    let to = cells.date(Field::ValidTo, text)?;
    match from {
        Some(from) if to <= from => {
            cells.fail(Cause::EmptyPeriod { from: format_instant(from), to: format_instant(to) })
        }
        _ => Some(End::At(to)),
    }
}

fn intent(cells: &mut Cells) -> Option<Intent> {
    let text = cells.setting(Field::Intent)?;
    match keyword(text).as_str() {
        _ if text.is_empty() => Some(Intent::default()),
        "change" | "변경" => Some(Intent::Change),
        "correction" | "correct" | "정정" => Some(Intent::Correction),
        _ => cells.fail(Cause::BadIntent(text.to_owned())),
    }
}

fn strategy(cells: &mut Cells) -> Option<Strategy> {
    let text = cells.setting(Field::Strategy)?;
    match keyword(text).as_str() {
        _ if text.is_empty() => Some(Strategy::default()),
        "lastwriterwins" | "lww" | "최신우선" => Some(Operator::LastWriterWins.into()),
        "evidenceweighted" | "evidence" | "증거가중" => Some(Operator::EvidenceWeighted.into()),
        _ => cells.fail(Cause::BadStrategy(text.to_owned())),
    }
}

fn confidence(cells: &mut Cells) -> Option<f64> {
    let text = cells.setting(Field::Confidence)?;
    // A comma is a decimal point here: nothing from 0 to 1 has thousands.
    let number = fold(text).replace(',', ".");
    let number = match number.strip_suffix('%') {
        _ if text.is_empty() => Ok(1.0),
        Some(percent) => format!("{}e-2", percent.trim()).parse::<f64>(),
        None => number.parse::<f64>(),
    };
    let confidence = number.ok().filter(|number| (0.0..=1.0).contains(number));
    confidence.or_else(|| cells.fail(Cause::BadConfidence(text.to_owned())))
}
