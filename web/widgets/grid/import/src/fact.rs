//! Reading at once, with no questions: for a scenario, and for the form.

use palimpsest_formats::{
    Problem, Reading, Record, Schema, Table, Unicode, read_export, read_records,
};
use palimpsest_memory::{Claim, End, Instant, Intent, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::{describe_cause, describe_problems};
use serde::{Deserialize, Serialize};

/// A [`Record`] on its way between bundles. Facts cross as postcard's bytes: as JavaScript objects
/// they took longer to cross than to read.
#[derive(Serialize, Deserialize)]
pub struct Fact {
    key: (String, String),
    object: Option<String>,
    valid: (Instant, End),
    recorded_at: Instant,
    intent: Intent,
    source: Option<String>,
    confidence: f64,
    strategy: Strategy,
    is_many_valued: bool,
}

/// The facts, or all that is wrong with them.
pub type Facts = Result<Vec<Fact>, Vec<String>>;

impl From<Record> for Fact {
    fn from(Record { claim, recorded_at, is_many_valued }: Record) -> Self {
        let Claim { subject, predicate, object, intent, source, confidence, strategy, .. } = claim;
        let (key, valid) = ((subject, predicate), (claim.valid_from, claim.valid_to));
        Self {
            key,
            object,
            valid,
            recorded_at,
            intent,
            source,
            confidence,
            strategy,
            is_many_valued,
        }
    }
}

impl From<Fact> for Record {
    fn from(fact: Fact) -> Self {
        let Fact { key: (subject, predicate), valid: (valid_from, valid_to), .. } = fact;
        let claim = Claim {
            subject,
            predicate,
            object: fact.object,
            valid_from,
            valid_to,
            intent: fact.intent,
            source: fact.source,
            confidence: fact.confidence,
            strategy: fact.strategy,
            // A file has no column for these.
            retracts: false,
            provenance: None,
        };
        Self { claim, recorded_at: fact.recorded_at, is_many_valued: fact.is_many_valued }
    }
}

/// See [`Reading::as_written`].
pub fn read_file(bytes: &[u8], as_written: bool, unicode: &dyn Unicode, lang: Language) -> Facts {
    let export = read_export(bytes).map(|read| Ok(read?.0.into_iter().map(Fact::from).collect()));
    export
        .unwrap_or_else(|| facts_in(&Table::read(bytes, Schema::FACTS, unicode)?, as_written))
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
