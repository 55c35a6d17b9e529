//! Any file that recall can search: a table of dated notes, or conversations, a record to a turn.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use palimpsest_agent::{Chat, Turn, timeline};
use palimpsest_formats::{
    self as formats, Notice, Progress, Reading, Schema, Table, Unicode, at_once,
    read_notes_gradually,
};
use palimpsest_recall::Record;

use crate::{Cause, Collected, Collection, Contents, Hints, OpenDate, Problem, Remark, signs};

const MICROSECONDS_A_SECOND: i64 = 1_000_000;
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
    /// What was assumed in reading conversations.
    pub remarks: Vec<Remark>,
}

/// Why a file gives no records, by what it was taken for.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    /// As a table of notes.
    Table(Vec<formats::Problem>),
    /// As conversations.
    Chats(Problem),
    /// As conversations, whose dates can be read in two ways.
    OpenDate(OpenDate),
}

/// Why a file was not read as a table of notes.
#[derive(Clone, Debug, PartialEq)]
pub struct NoTable {
    /// Empty for a sound table whose rows are conversations.
    pub problems: Vec<formats::Problem>,
    /// Given if it is worth reading as conversations.
    pub lead: Option<Lead>,
}

/// What reading a file as a table showed of whether it holds conversations.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lead {
    is_faulty_table: bool,
    /// Any text at all passes for a pasted message, so this one must show that it is no faulty table.
    needs_signs: bool,
}

impl NoTable {
    fn of(problems: Vec<formats::Problem>, holds_chats: bool) -> Self {
        use formats::Cause::{
            AboveHeader, BrokenQuote, MissingColumns, NotAnObject, OtherSeparator, TooManyCells,
            Workbook,
        };
        let needs_signs = match problems.first().map(|problem| &problem.cause) {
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
        let lead = needs_signs.map(|needs_signs| Lead { is_faulty_table, needs_signs });
        Self { problems, lead }
    }
}

impl Lead {
    /// Whether to believe what came of reading the file as conversations. If not, it is a faulty table.
    pub fn admits(self, read: Result<&Collected, &Problem>) -> bool {
        match read {
            Err(problem) => !(self.is_faulty_table && is_no_chat(&problem.cause)),
            Ok(Collected { understanding: Some(text), .. }) => {
                !self.needs_signs || text.is_transcript || text.is_prose
            }
            Ok(_) => true,
        }
    }
}

/// Tells the two kinds apart by content. `reading` is for a table, and `hints` for pasted text.
pub fn read_records(
    bytes: &[u8],
    reading: &Reading,
    hints: &Hints,
    unicode: &dyn Unicode,
) -> Result<Records, Unreadable> {
    let progress = Progress::default();
    let table = at_once(read_table(bytes, unicode, &progress));
    let read = table.and_then(|table| at_once(read_table_records(&table, reading, &progress)));
    read.or_else(|NoTable { problems, lead }| {
        let read = lead.and_then(|lead| read_conversation_records(bytes, lead, hints, unicode));
        read.unwrap_or(Err(Unreadable::Table(problems)))
    })
}

/// The first step of [`read_records`], with the pauses that [`Progress`] describes.
pub async fn read_table(
    bytes: &[u8],
    unicode: &dyn Unicode,
    progress: &Progress,
) -> Result<Table, NoTable> {
    if signs::is_export(bytes) {
        return Err(NoTable { problems: Vec::new(), lead: Some(Lead::default()) });
    }
    let table = Table::read_gradually(bytes, Schema::NOTES, unicode, progress).await;
    table.map_err(|problems| NoTable::of(problems, false))
}

/// The second step, likewise.
pub async fn read_table_records(
    table: &Table,
    reading: &Reading,
    progress: &Progress,
) -> Result<Records, NoTable> {
    // Under such a name, plain text is only a cell.
    let is_conversation = |(column, name): (usize, &String)| {
        CONVERSATION_FIELDS.contains(&name.as_str()) && table.sample(column).is_none()
    };
    let holds_chats = table.header().iter().enumerate().any(is_conversation);
    match notes_in(table, reading, progress).await {
        Ok(records) if !holds_chats => Ok(records),
        other => Err(NoTable::of(other.err().unwrap_or_default(), holds_chats)),
    }
}

/// The last step of [`read_records`]. `None` if the file is a faulty table after all.
fn read_conversation_records(
    bytes: &[u8],
    lead: Lead,
    hints: &Hints,
    unicode: &dyn Unicode,
) -> Option<Result<Records, Unreadable>> {
    let read = Collection::of_one(bytes, hints, unicode);
    lead.admits(read.as_ref()).then(|| records_of_chats(read.map_err(Unreadable::Chats)?))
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
    Ok(Records { records, notices, remarks: Vec::new() })
}

fn is_no_chat(cause: &Cause) -> bool {
    match cause {
        Cause::InItem(_, cause) => is_no_chat(cause),
        _ => matches!(cause, Cause::UnknownItem | Cause::Document | Cause::Empty),
    }
}

/// A record for each turn, at the time when it was said.
pub fn records_of_chats(collected: Collected) -> Result<Records, Unreadable> {
    let Collected { contents, understanding, mut remarks } = collected;
    if let Some(text) = understanding {
        if let Some(open) = text.open_date.filter(|open| !open.is_settled) {
            return Err(Unreadable::OpenDate(open));
        }
        remarks.extend(text.user.filter(|_| text.is_user_guessed).map(Remark::User));
    }
    let chats: Vec<Chat> = match contents {
        Contents::Chats(chats) => chats,
        // Several questions may come with the same conversations.
        Contents::Episodes(episodes) => {
            let (mut seen, hasher) =
                (HashSet::new(), BuildHasherDefault::<DefaultHasher>::default());
            let chats = episodes.into_iter().flat_map(|episode| episode.chats);
            chats
                .filter(|chat| !chat.turns.is_empty() && seen.insert(hasher.hash_one(chat)))
                .collect()
        }
    };
    match chats.iter().filter(|chat| chat.said_at(0).is_none()).count() {
        _ if chats.is_empty() => return Err(Unreadable::Chats(Cause::Empty.at(1))),
        0 => {}
        count if count == chats.len() => remarks.push(Remark::NoDates),
        count => remarks.push(Remark::Undated(count)),
    }
    let times = timeline(&chats).into_iter().flatten();
    let record = |(turn, seconds): (Turn, i64)| {
        let (author, text) = match turn {
            Turn::User(text) => ("user", text),
            Turn::Assistant(text) => ("assistant", text),
        };
        Record { author: Some(author.into()), ..Record::new(text, seconds * MICROSECONDS_A_SECOND) }
    };
    let records = chats.into_iter().flat_map(|chat| chat.turns).zip(times).map(record).collect();
    Ok(Records { records, notices: Vec::new(), remarks })
}
