//! Rows of dated text, for recall.

use palimpsest_recall::Record;

use crate::cells::{Cells, read_rows};
use crate::{Field, Notice, Problem, Progress, Reading, Table, at_once};

/// The records in file order, timed in microseconds, or every problem in the file.
pub fn read_notes(
    table: &Table,
    reading: &Reading,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    at_once(read_notes_gradually(table, reading, &Progress::default()))
}

/// Like [`read_notes`], with the pauses that [`Progress`] describes.
pub async fn read_notes_gradually(
    table: &Table,
    reading: &Reading,
    progress: &Progress,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    read_rows(table, reading, note, progress).await
}

/// Takes `a, b`, `a; b`, `a|b`, `#a #b` and a list as Python or JSON would print it.
pub fn split_tags(text: &str) -> Vec<String> {
    let parts = text.split([',', ';', '|', '\n']).flat_map(|part| part.split(" #"));
    let is_wrapping = |c: char| c.is_whitespace() || "[]\"'".contains(c);
    let tags = parts.map(|tag| tag.trim_matches(is_wrapping).trim_start_matches('#'));
    tags.filter(|tag| !tag.is_empty()).map(String::from).collect()
}

fn note(cells: &mut Cells) -> Option<Record> {
    let text = cells.required(Field::Text);
    let occurred_at = cells.required_date(Field::OccurredAt);
    let recorded_at = match cells.setting(Field::RecordedAt) {
        Some("") => occurred_at,
        text => text.and_then(|text| cells.date(Field::RecordedAt, text)),
    };
    let author = cells.setting(Field::Author);
    let tags = match cells.nested(Field::Tags).map(serde_json::from_str::<Vec<String>>) {
        Some(Ok(list)) => Some(list.iter().map(|tag| tag.trim().into()).collect()),
        _ => cells.setting(Field::Tags).map(split_tags),
    };
    Some(Record {
        text: text?.into(),
        occurred_at: occurred_at?.instant.0,
        recorded_at: recorded_at?.instant.0,
        author: Some(author?).filter(|author| !author.is_empty()).map(String::from),
        tags: tags?,
        vector: None,
    })
}
