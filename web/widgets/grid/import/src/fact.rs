//! Reading at once, with no questions: for a scenario, and for the form.

use palimpsest_formats::{Problem, Reading, Record, Schema, Table, Unicode, read_records};
use palimpsest_memory::{Claim, Instant};
use palimpsest_text::Language;
use palimpsest_ui::{describe_cause, describe_problems};
use serde::{Deserialize, Serialize};

/// A [`Record`] on its way between bundles.
#[derive(Serialize, Deserialize)]
pub struct Fact(Claim, Instant, bool);

/// The facts, or all that is wrong with them.
pub type Facts = Result<Vec<Fact>, Vec<String>>;

impl From<Record> for Fact {
    fn from(Record { claim, recorded_at, is_many_valued }: Record) -> Self {
        Self(claim, recorded_at, is_many_valued)
    }
}

impl From<Fact> for Record {
    fn from(Fact(claim, recorded_at, is_many_valued): Fact) -> Self {
        Self { claim, recorded_at, is_many_valued }
    }
}

/// See [`Reading::as_written`].
pub fn read_file(bytes: &[u8], as_written: bool, unicode: &dyn Unicode, lang: Language) -> Facts {
    Table::read(bytes, Schema::FACTS, unicode)
        .and_then(|table| facts_in(&table, as_written))
        .map_err(|problems| describe_problems(&problems, lang))
}

/// Reads one row, whose cells are named as a file's columns are.
pub fn read_cells(cells: &[(&str, &str)], unicode: &dyn Unicode, lang: Language) -> Facts {
    facts_in(&Table::single(Schema::FACTS, cells, unicode), true)
        .map_err(|problems| problems.iter().map(|it| describe_cause(&it.cause, lang)).collect())
}

fn facts_in(table: &Table, as_written: bool) -> Result<Vec<Fact>, Vec<Problem>> {
    let (records, _) = read_records(table, &Reading { as_written, ..Reading::default() })?;
    Ok(records.into_iter().map(Fact::from).collect())
}
