//! A file of notes, read at once, and what is wrong with one that cannot be read.

use palimpsest_chats::{NoTable, Records, read_table_records, records_of_table};
use palimpsest_chats_view::{Note, NotesRead};
#[cfg(test)]
use palimpsest_formats::UnicodeTables as Normalizer;
use palimpsest_formats::{Problem, Progress, Reading, Schema, Table, at_once};
use palimpsest_recall::Record;
use palimpsest_text::Language;
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as Normalizer;
use palimpsest_ui::describe_problems;

use crate::late;

pub enum Unreadable {
    /// Its problems may be ones that the reader can answer.
    Table(Vec<Problem>),
    Other(String),
}

pub fn as_table(bytes: &[u8]) -> Result<Records, NoTable> {
    at_once(read_table_records(bytes, &Reading::default(), &Normalizer, &Progress::default()))
}

/// `problems` are those that the file had as a table.
pub fn accepted<T>(read: NotesRead<T>, problems: Vec<Problem>) -> Result<T, Unreadable> {
    match read {
        NotesRead::Read(found) => Ok(found),
        NotesRead::Refused(message) => Err(Unreadable::Other(message)),
        NotesRead::OpenDate(open) => Err(Unreadable::Table(vec![open.into_problem()])),
        NotesRead::NoConversations => Err(Unreadable::Table(problems)),
    }
}

pub fn record((text, seconds, author): Note) -> Record {
    Record { author, ..Record::new(text, seconds * 1_000_000) }
}

/// A table or conversations. For those, the chat reader must have been loaded.
pub fn records_in_file(bytes: &[u8], lang: Language) -> Result<Vec<Record>, String> {
    let read = as_table(bytes).map(|read| read.records).or_else(|NoTable { problems, lead }| {
        let read =
            lead.map_or(NotesRead::NoConversations, |lead| late::read_notes(bytes, lead, lang));
        accepted(read, problems).map(|notes| notes.into_iter().map(record).collect())
    });
    read.map_err(|fault| match fault {
        Unreadable::Table(problems) => describe_problems(&problems, lang).join(" "),
        Unreadable::Other(message) => message,
    })
}

/// The `records` of a scenario.
pub fn records_in_list(json: &str, lang: Language) -> Result<Vec<Record>, String> {
    let read = Table::read(json.as_bytes(), Schema::NOTES, &Normalizer)
        .and_then(|table| records_of_table(&table, &Reading::default()));
    read.map(|read| read.records).map_err(|problems| describe_problems(&problems, lang).join(" "))
}
