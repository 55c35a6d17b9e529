//! Rows of as-of questions.

use palimpsest_memory::Instant;

use crate::cells::{Cells, is_open_end, read_rows};
use crate::{Field, Notice, Problem, Progress, Reading, Table, at_once};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub subject: String,
    pub predicate: String,
    pub valid: Instant,
    /// `None` where the file leaves it empty. A bare date covers its day.
    pub known: Option<Instant>,
}

/// The queries in file order, or every problem in the file.
pub fn read_queries(
    table: &Table,
    reading: &Reading,
) -> Result<(Vec<Query>, Vec<Notice>), Vec<Problem>> {
    at_once(read_rows(table, reading, query, &Progress::default()))
}

fn query(cells: &mut Cells) -> Option<Query> {
    let (subject, predicate) = (cells.required(Field::Subject), cells.required(Field::Predicate));
    let valid = cells.required_date(Field::Valid);
    let known = match cells.setting(Field::Known)? {
        "" => None,
        text if is_open_end(text) => Some(Instant::FOREVER),
        text => Some(cells.date(Field::Known, text)?.cutoff()),
    };
    Some(Query {
        subject: subject?.to_owned(),
        predicate: predicate?.to_owned(),
        valid: valid?.instant,
        known,
    })
}
