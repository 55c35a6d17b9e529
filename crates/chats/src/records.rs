//! Any file that recall can search: a table of dated notes, or conversations, a record to a turn.

use std::collections::HashSet;

use palimpsest_agent::{Chat, Turn};
use palimpsest_formats::{
    self as formats, Notice, Progress, Reading, Schema, Table, Unicode, at_once,
    read_notes_gradually,
};
use palimpsest_recall::Record;
use palimpsest_text::Moment;
use serde::{Deserialize, Serialize};

use crate::{Cause, Contents, Problem, pasted, read, text};

const MICROSECONDS_A_MINUTE: i64 = 60_000_000;
/// Fields that make a JSON object a conversation, whatever text and date it has beside them.
const CONVERSATION_FIELDS: [&str; 5] =
    ["mapping", "chat_messages", "messages", "turns", "haystack_sessions"];

/// What a file gives recall to search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// Never empty. Times are in microseconds since 1970.
    pub records: Vec<Record>,
    /// What was assumed in reading a table.
    pub notices: Vec<Notice>,
    /// How many conversations had no date, and took that of the one before, or else of the first.
    pub undated: usize,
}

/// Why a file gives no records, by what it was taken for.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    /// As a table of notes.
    Table(Vec<formats::Problem>),
    /// As conversations.
    Chats(Problem),
}

/// Why a file was not read as a table of notes.
#[derive(Clone, Debug, PartialEq)]
pub struct NoTable {
    /// Empty for a sound table whose rows are conversations.
    pub problems: Vec<formats::Problem>,
    /// Given if it is worth trying [`read_conversation_records`].
    pub lead: Option<Lead>,
}

/// What reading a file as a table showed of whether it holds conversations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    is_faulty_table: bool,
    /// Any text at all passes for a pasted message, so a faulty table must not be tried as one.
    needs_speakers: bool,
}

/// Tells the two kinds apart by content. `reading` matters only to a table.
pub fn read_records(
    bytes: &[u8],
    reading: &Reading,
    unicode: &dyn Unicode,
) -> Result<Records, Unreadable> {
    let table = at_once(read_table_records(bytes, reading, unicode, &Progress::default()));
    table.or_else(|NoTable { problems, lead }| {
        match lead.and_then(|lead| read_conversation_records(bytes, lead, unicode)) {
            Some(read) => read.map_err(Unreadable::Chats),
            None => Err(Unreadable::Table(problems)),
        }
    })
}

/// The first half of [`read_records`], with the pauses that [`Progress`] describes.
pub async fn read_table_records(
    bytes: &[u8],
    reading: &Reading,
    unicode: &dyn Unicode,
    progress: &Progress,
) -> Result<Records, NoTable> {
    use formats::Cause::{
        AboveHeader, BrokenQuote, MissingColumns, NotAnObject, OtherSeparator, TooManyCells,
        Workbook,
    };
    let table = Table::read_gradually(bytes, Schema::NOTES, unicode, progress).await;
    let holds_chats = table.as_ref().is_ok_and(|table| {
        CONVERSATION_FIELDS.iter().any(|field| table.header().iter().any(|name| name == field))
    });
    let as_table = match table {
        Ok(table) => notes_in(&table, reading, progress).await,
        Err(problems) => Err(problems),
    };
    let problems = match as_table {
        Ok(records) if !holds_chats => return Ok(records),
        other => other.err().unwrap_or_default(),
    };
    let needs_speakers = match problems.first().map(|problem| &problem.cause) {
        _ if holds_chats => Some(false),
        Some(Workbook) => Some(false),
        Some(
            MissingColumns { .. }
            | AboveHeader { .. }
            | OtherSeparator { .. }
            | NotAnObject
            | TooManyCells { .. }
            | BrokenQuote,
        ) => Some(true),
        _ => None,
    };
    let is_faulty_table = !problems.is_empty();
    let lead = needs_speakers.map(|needs_speakers| Lead { is_faulty_table, needs_speakers });
    Err(NoTable { problems, lead })
}

/// The second half of [`read_records`]. `None` if the file is a faulty table after all.
pub fn read_conversation_records(
    bytes: &[u8],
    lead: Lead,
    unicode: &dyn Unicode,
) -> Option<Result<Records, Problem>> {
    let is_transcript = |text: &str| crate::json::is_json(text) || pasted::names_speaker(text);
    if lead.needs_speakers && !is_transcript(text::unfenced(&text::decode(bytes, unicode).ok()?)) {
        return None;
    }
    match read(bytes, unicode) {
        Err(problem) if lead.is_faulty_table && is_no_chat(&problem.cause) => None,
        contents => Some(contents.and_then(records_of_chats)),
    }
}

/// For a table read with [`Schema::NOTES`].
pub fn records_of_table(
    table: &Table,
    reading: &Reading,
) -> Result<Records, Vec<formats::Problem>> {
    at_once(notes_in(table, reading, &Progress::default()))
}

async fn notes_in(
    table: &Table,
    reading: &Reading,
    progress: &Progress,
) -> Result<Records, Vec<formats::Problem>> {
    let (records, notices) = read_notes_gradually(table, reading, progress).await?;
    if records.is_empty() {
        return Err(vec![formats::Problem { line: 1, cause: formats::Cause::Empty }]);
    }
    Ok(Records { records, notices, undated: 0 })
}

fn is_no_chat(cause: &Cause) -> bool {
    match cause {
        Cause::InItem(_, cause) => is_no_chat(cause),
        _ => matches!(cause, Cause::UnknownItem | Cause::Document),
    }
}

fn records_of_chats(contents: Contents) -> Result<Records, Problem> {
    let chats: Vec<Chat> = match contents {
        Contents::Chats(chats) => chats,
        // Several questions may come with the same conversations.
        Contents::Episodes(episodes) => {
            let mut seen = HashSet::new();
            let chats = episodes.iter().flat_map(|episode| &episode.chats);
            chats.filter(|&chat| seen.insert(chat)).cloned().collect()
        }
    };
    let dates = Vec::from_iter(chats.iter().map(|chat| Moment::parse(&chat.date)));
    let Moment(mut minutes) = *dates.iter().flatten().next().ok_or(Cause::Undated.at(1))?;
    let mut found = Records::default();
    for (chat, date) in chats.into_iter().zip(dates) {
        match date {
            Some(date) => minutes = date.0,
            None => found.undated += 1,
        }
        found.records.extend(chat.turns.into_iter().map(|turn| {
            let (author, text) = match turn {
                Turn::User(text) => ("user", text),
                Turn::Assistant(text) => ("assistant", text),
            };
            let record = Record::new(text, minutes * MICROSECONDS_A_MINUTE);
            Record { author: Some(author.into()), ..record }
        }));
    }
    if found.records.is_empty() { Err(Cause::Undated.at(1)) } else { Ok(found) }
}
