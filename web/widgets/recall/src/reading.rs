//! A file of notes, read at once, and what is wrong with one that cannot be read.

use palimpsest_chats::{NoTable, Records, read_table_records, records_of_table};
#[cfg(test)]
use palimpsest_formats::UnicodeTables as Normalizer;
use palimpsest_formats::{Problem, Progress, Reading, Schema, Table, at_once};
use palimpsest_recall::Record;
use palimpsest_text::Language;
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as Normalizer;
use palimpsest_ui::describe_problems;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::late;

pub enum Unreadable {
    /// Its problems may be ones that the reader can answer.
    Table(Vec<Problem>),
    Other(String),
}

pub fn as_table(bytes: &[u8]) -> Result<Records, NoTable> {
    at_once(read_table_records(bytes, &Reading::default(), &Normalizer, &Progress::default()))
}

/// If it has a lead, the chat reader must have been loaded.
pub fn as_conversations(
    bytes: &[u8],
    no_table: NoTable,
    lang: Language,
) -> Result<Records, Unreadable> {
    match no_table.lead.and_then(|lead| late::read_turns(bytes, lead, lang)) {
        Some(Ok(turns)) => Ok(turns.into_records()),
        Some(Err((line, cause))) => {
            Err(Unreadable::Other(t!(lang, files.line, line, cause = shorten(&cause, 400))))
        }
        None => Err(Unreadable::Table(no_table.problems)),
    }
}

/// A table or conversations.
pub fn records_in_file(bytes: &[u8], lang: Language) -> Result<Vec<Record>, String> {
    match as_table(bytes).or_else(|no_table| as_conversations(bytes, no_table, lang)) {
        Ok(read) => Ok(read.records),
        Err(Unreadable::Table(problems)) => Err(describe_problems(&problems, lang).join(" ")),
        Err(Unreadable::Other(message)) => Err(message),
    }
}

/// The `records` of a scenario.
pub fn records_in_list(json: &str, lang: Language) -> Result<Vec<Record>, String> {
    let read = Table::read(json.as_bytes(), Schema::NOTES, &Normalizer)
        .and_then(|table| records_of_table(&table, &Reading::default()));
    read.map(|read| read.records).map_err(|problems| describe_problems(&problems, lang).join(" "))
}
