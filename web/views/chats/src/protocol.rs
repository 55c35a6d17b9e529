//! What crosses between a widget and the bundle that reads conversations and notes.

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::{Cause, Problem};
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::describe_problems;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Request {
    pub answers: Answers,
    /// For a file that is not UTF-8. Otherwise it is guessed.
    pub encoding: Option<String>,
}

/// What the reader has said of their text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub user: Option<String>,
    /// A place in `DateOrder::ALL`.
    pub date_order: Option<usize>,
    /// Of a table's times that have no offset.
    pub zone: Option<String>,
    pub blank_lines_divide: Option<bool>,
    /// For each of `Schema::NOTES`' fields, what was picked in place of what its header says.
    pub columns: [Option<Column>; 5],
}

/// Where a field of a table's notes comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    At(usize),
    Nowhere,
}

/// How files were understood, in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub summary: String,
    pub questions: Vec<Question>,
    /// The start of each conversation of a text, as lines with their classes.
    pub outline: Vec<(String, String)>,
}

/// A guess that the reader may overrule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub label: String,
    /// Each with what the answers become if it is chosen.
    pub options: Vec<(String, Answers)>,
    pub chosen: usize,
}

#[derive(Serialize, Deserialize)]
pub enum Conversations {
    Episodes(Vec<Episode>),
    Chats(Vec<Chat>),
}

/// Why files give recall no notes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub messages: Vec<String>,
    /// An answer to this would let them be read.
    pub open: Option<Open>,
    /// Of a table's columns.
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Open {
    DateOrder,
    /// With one of the file's times that has an offset.
    Zone(String),
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { messages: vec![message], open: None, questions: Vec::new() }
    }
}

impl Refusal {
    pub fn of(problems: &[Problem], lang: Language) -> Self {
        let open = problems.iter().find_map(|problem| match &problem.cause {
            Cause::MixedZones { zoned, .. } => Some(Open::Zone(zoned.clone())),
            Cause::AmbiguousDate { .. } => Some(Open::DateOrder),
            _ => None,
        });
        Self { messages: describe_problems(problems, lang), open, questions: Vec::new() }
    }
}

/// All that crosses for recall does so as bytes, whose reader weighs less than that of objects.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).expect("each list has a length")
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both bundles are of one build")
}

type Fields = (String, i64, i64, Option<String>, Vec<String>);

/// As bytes, notes cross several times as fast as they would as objects.
pub fn pack(notes: Vec<Record>) -> Vec<u8> {
    let fields =
        |it: Record| -> Fields { (it.text, it.occurred_at, it.recorded_at, it.author, it.tags) };
    to_bytes(&Vec::from_iter(notes.into_iter().map(fields)))
}

pub fn unpack(bytes: &[u8]) -> Vec<Record> {
    let notes: Vec<Fields> = from_bytes(bytes);
    let record = |(text, occurred_at, recorded_at, author, tags)| Record {
        text,
        occurred_at,
        recorded_at,
        author,
        tags,
        vector: None,
    };
    notes.into_iter().map(record).collect()
}
