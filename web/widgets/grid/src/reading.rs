//! Facts from text. A scenario, a dropped file and the form are all read by the same rules.

#[cfg(test)]
use palimpsest_formats::UnicodeTables as HostUnicode;
use palimpsest_formats::{
    Problem, Progress, Reading, Record, Schema, Table, at_once, read_records_gradually,
};
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as HostUnicode;

/// It pauses, as [`Progress`] describes.
pub async fn table_in(bytes: &[u8], progress: &Progress) -> Result<Table, Vec<Problem>> {
    Table::read_gradually(bytes, Schema::FACTS, &HostUnicode, progress).await
}

/// See [`Reading::as_written`].
pub fn records_in(bytes: &[u8], as_written: bool) -> Result<Vec<Record>, Vec<Problem>> {
    records_of(&at_once(table_in(bytes, &Progress::default()))?, as_written)
}

/// From one row of named cells. `None` if they are all empty.
pub fn record_in(cells: &[(&str, &str)]) -> Result<Option<Record>, Vec<Problem>> {
    Ok(records_of(&Table::single(Schema::FACTS, cells, &HostUnicode), true)?.pop())
}

fn records_of(table: &Table, as_written: bool) -> Result<Vec<Record>, Vec<Problem>> {
    let reading = Reading { as_written, ..Reading::default() };
    Ok(at_once(read_records_gradually(table, &reading, &Progress::default()))?.0)
}
