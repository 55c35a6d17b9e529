//! What a file shows about its ends.

use palimpsest_memory::{End, Instant};

use super::Entry;
use crate::cells::{Rows, is_open_end, is_placeholder};
use crate::dates::{is_date, is_spelt_date};
use crate::end_at;
use crate::headers::is_bookkeeping;
use crate::table::Row;
use crate::{Cause, Ends, Field, Notice, Problem, Reading, format_instant};

/// Refuses a column that may hold the ends of rows that have none, lest they be taken to go on.
pub(super) fn check_unused(rows: &Rows) -> Result<(), Problem> {
    let (start, end) = (rows.column(Field::ValidFrom), rows.column(Field::ValidTo));
    let could_end = |row: &Row, text: &str| {
        let start = start.and_then(|start| row.text(start)).unwrap_or_default();
        let instant = |text| rows.dates.parse(Field::ValidTo, text).map(|date| date.cutoff());
        // An amount is a date only where the starts are numbers too.
        let is_a_date = is_spelt_date(text) || (is_date(text) && !is_spelt_date(start));
        is_a_date
            .then(|| !instant(text).is_ok_and(|end| instant(start).is_ok_and(|start| end < start)))
    };
    let holds_ends = |column: usize| {
        let endless =
            rows.table.rows.iter().filter(|row| end.and_then(|end| row.cell(end)).is_none());
        let cells = endless.filter_map(|row| Some((row, row.text(column)?)));
        let given = cells.filter(|(_, text)| !is_open_end(text) && !is_placeholder(text));
        // A word such as TBD among the dates does not make it a column of words.
        let (mut ends, mut words) = (0, 0);
        for (row, text) in given {
            match could_end(row, text) {
                Some(true) => ends += 1,
                Some(false) => return false,
                None => words += 1,
            }
        }
        ends > 0 && ends >= words
    };
    let found = rows.unused().find(|&(column, name)| !is_bookkeeping(name) && holds_ends(column));
    found.map_or(Ok(()), |(_, name)| {
        Err(Cause::PossibleEnd(name.clone()).at(rows.table.header_line))
    })
}

/// Makes inclusive ends exclusive. `by_start` orders the entries by key and then by start.
pub(super) fn settle(
    entries: &mut [Entry],
    by_start: &[usize],
    reading: &Reading,
) -> Result<Option<Notice>, Vec<Problem>> {
    let is_inferred =
        reading.ends.is_none() && !reading.as_written && look_inclusive(entries, by_start);
    let is_inclusive = is_inferred || reading.ends == Some(Ends::Inclusive);
    let mut problems = Vec::new();
    for Entry { record, line, is_end_bare, .. } in entries {
        let (from, End::At(to)) = (record.claim.valid_from, record.claim.valid_to) else {
            continue;
        };
        if is_inclusive && *is_end_bare {
            record.claim.valid_to = end_at(Instant(to.0 + Instant::DAY));
        } else if to <= from {
            problems.push(
                Cause::EmptyPeriod { from: format_instant(from), to: format_instant(to) }.at(*line),
            );
        }
    }
    problems.dedup();
    if problems.is_empty() {
        Ok(is_inferred.then_some(Notice::InclusiveEnds))
    } else {
        Err(problems)
    }
}

/// All are bare dates, at least one is the day before its key's next start, and none reaches that.
fn look_inclusive(entries: &[Entry], by_start: &[usize]) -> bool {
    let (mut is_shown, mut next_start, mut after) = (false, None, None::<&Entry>);
    for entry in by_start.iter().rev().map(|&at| &entries[at]) {
        next_start = match after.replace(entry).filter(|after| after.key == entry.key) {
            Some(after) if after.claim().valid_from == entry.claim().valid_from => next_start,
            after => after.map(|after| after.claim().valid_from),
        };
        let End::At(end) = entry.claim().valid_to else { continue };
        let day = |instant: Instant| instant.0.div_euclid(Instant::DAY);
        let days_between = next_start.map(|start| day(start) - day(end));
        if !entry.is_end_bare || days_between.is_some_and(|days| days < 1) {
            return false;
        }
        is_shown |= days_between == Some(1);
    }
    is_shown
}
