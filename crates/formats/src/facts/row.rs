//! One row of facts.

use palimpsest_memory::{Claim, End, Intent, Operator, Strategy};
use palimpsest_text::{Clock, fold};

use super::{Entry, Record, Wide};
use crate::cells::{Cells, is_open_end};
use crate::end_at;
use crate::table::Cell;
use crate::text::keyword;
use crate::{Cause, Date, Field, format_instant};

/// Adds its fact or, in a wide table, one for each predicate.
pub(super) fn read(cells: &mut Cells, wide: Option<&Wide>, entries: &mut Vec<Entry>) {
    // Every cell is read before any failure returns, so that all of a row's problems are told.
    let subject = cells.required(Field::Subject);
    let values = match wide {
        None => vec![cells.required(Field::Predicate).zip(object(cells))],
        Some(wide) => {
            let row = cells.row;
            let deleted = wide.deleted.and_then(|column| row.text(column));
            let is_deleted = deleted.is_some_and(|text| text.eq_ignore_ascii_case("true"));
            let present =
                wide.predicates.iter().filter_map(|(name, at)| Some((name, row.cell(*at)?)));
            present
                .map(|(name, cell)| {
                    Some((
                        &**name,
                        cells.text_in(Field::Object, Some(cell).filter(|_| !is_deleted))?,
                    ))
                })
                .collect()
        }
    };
    let Some((subject, shared)) = subject.zip(without_key(cells)) else { return };
    for (predicate, object) in values.into_iter().flatten() {
        let mut entry = shared.clone();
        let claim = &mut entry.record.claim;
        (claim.subject, claim.predicate) = (subject.to_owned(), predicate.to_owned());
        claim.object = unless_empty(object);
        entries.push(entry);
    }
}

fn without_key(cells: &mut Cells) -> Option<Entry> {
    let valid_from = cells.required_date(Field::ValidFrom);
    let end = end(cells, valid_from);
    let recorded = cells.setting(Field::RecordedAt);
    let recorded_at = match recorded {
        Some("") => valid_from,
        text => text.and_then(|text| cells.date(Field::RecordedAt, text)),
    };
    let (intent, confidence, strategy) = (intent(cells), confidence(cells), strategy(cells));
    let source = cells.text(Field::Source);
    let ((valid_to, is_end_bare), (strategy, is_many_valued)) = (end?, strategy?);
    let claim = Claim {
        valid_to,
        intent: intent?,
        source: unless_empty(source?),
        confidence: confidence?,
        strategy,
        ..Claim::retraction("", "", valid_from?.instant)
    };
    let record = Record { claim, recorded_at: recorded_at?.instant, is_many_valued };
    Some(Entry {
        record,
        line: cells.row.line,
        key: 0,
        is_end_bare,
        has_recorded_at: recorded != Some(""),
    })
}

fn unless_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// An empty object retracts, so a cut-off row or a misspelt field must not pass for one.
fn object<'a>(cells: &mut Cells<'a>) -> Option<&'a str> {
    match cells.cell(Field::Object) {
        None | Some(Cell::Cut) => cells.fail(Cause::MissingObject),
        Some(_) => cells.text(Field::Object),
    }
}

/// With whether it is a bare date. One that equals the start may yet turn out to be inclusive.
fn end(cells: &mut Cells, from: Option<Date>) -> Option<(End, bool)> {
    let text = cells.setting(Field::ValidTo)?;
    if cells.cell(Field::ValidTo).is_none() || ["next", "다음"].contains(&keyword(text).as_str())
    {
        return Some((End::Next, false));
    }
    if is_open_end(text) {
        return Some((End::Open, false));
    }
    let to = cells.date(Field::ValidTo, text)?;
    match (from, end_at(to.instant)) {
        (Some(from), End::At(end)) if to.cutoff() <= from.instant => {
            cells.fail(Cause::EmptyPeriod {
                from: format_instant(from.instant),
                to: format_instant(end),
            })
        }
        (_, end) => Some((end, to.clock == Clock::Bare)),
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

/// With whether the cell says that the predicate is many-valued.
fn strategy(cells: &mut Cells) -> Option<(Strategy, bool)> {
    let text = cells.setting(Field::Strategy)?;
    let whole = keyword(text);
    let after_many = whole.strip_prefix("manyvalued");
    let strategy = match after_many.unwrap_or(&whole) {
        "" if text.is_empty() || after_many.is_some() => Strategy::default(),
        "lastwriterwins" | "lww" | "최신우선" => Operator::LastWriterWins.into(),
        "evidenceweighted" | "evidence" | "증거가중" => Operator::EvidenceWeighted.into(),
        _ => return cells.fail(Cause::BadStrategy(text.to_owned())),
    };
    Some((strategy, after_many.is_some()))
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
