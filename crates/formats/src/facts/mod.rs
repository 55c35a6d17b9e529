//! A table of facts: each row on its own, and then what only the whole file shows.

mod ends;
mod keys;
mod order;
mod row;
mod wide;

use palimpsest_memory::{Claim, Instant};

use crate::cells::{Cells, Rows};
use crate::progress::pause;
use crate::table::{MAX_ROWS, too_large};
use crate::{Field, Notice, Problem, Progress, Reading, Table, at_once};
use wide::Wide;

/// A claim, and when it was recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub claim: Claim,
    pub recorded_at: Instant,
    /// The values of its predicate hold side by side.
    pub is_many_valued: bool,
}

/// A record, with what its row said that a record does not keep.
#[derive(Clone)]
struct Entry {
    record: Record,
    line: usize,
    /// Equal for the entries of one key.
    key: usize,
    is_end_bare: bool,
    has_recorded_at: bool,
}

/// The records, or every problem in the file. They are in file order, except that those with one
/// `recorded_at` are in the order in which they apply.
pub fn read_records(
    table: &Table,
    reading: &Reading,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    at_once(read_records_gradually(table, reading, &Progress::default()))
}

/// Like [`read_records`], with the pauses that [`Progress`] describes.
pub async fn read_records_gradually(
    table: &Table,
    reading: &Reading,
    progress: &Progress,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    let one = |problem| vec![problem];
    let reading = &Reading { as_written: reading.as_written || table.is_ours(), ..reading.clone() };
    let wide = Wide::of(table, reading).map_err(one)?;
    let columns = match &wide {
        Some(wide) if wide.predicates.len() * table.rows.len() > MAX_ROWS => {
            return Err(too_large());
        }
        Some(wide) => wide.columns.clone(),
        None => reading.columns.resolve(table).map_err(one)?,
    };
    let rows = Rows::new(table, columns, reading, progress).await?;
    let mut entries = Vec::new();
    let read = |cells: &mut Cells| row::read(cells, wide.as_ref(), &mut entries);
    let mut notices = rows.each(reading, read, progress).await?;
    if !reading.as_written && !reading.columns.is_chosen(Field::ValidTo) {
        ends::check_unused(&rows).map_err(one)?;
    }

    keys::unify(&mut entries, reading, progress).await?;
    notices.extend(keys::mark_many(&mut entries, reading));
    order::date_corrections(&mut entries);
    pause().await;
    let mut by_start = Vec::from_iter(0..entries.len());
    by_start.sort_by_key(|&at| entries[at].place());
    pause().await;
    notices.extend(ends::settle(&mut entries, &by_start, reading)?);
    if let Some(wide) = wide {
        wide.check_periods(table, &entries, &by_start).map_err(one)?;
        notices.insert(0, wide.notice(table));
    }
    if reading.as_written {
        return Ok((entries.into_iter().map(|entry| entry.record).collect(), notices));
    }
    order::check_ties(&entries, &by_start, reading)?;
    pause().await;
    Ok((order::arrange(entries), notices))
}

impl Entry {
    fn claim(&self) -> &Claim {
        &self.record.claim
    }

    fn place(&self) -> (usize, Instant, Instant) {
        (self.key, self.claim().valid_from, self.record.recorded_at)
    }
}
