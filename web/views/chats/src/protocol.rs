//! What crosses between a widget and the bundle that reads conversations.

use palimpsest_agent::{Chat, Episode};
use palimpsest_chats::OpenDate;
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
    pub blank_lines_divide: Option<bool>,
}

/// How conversations were understood, in the reader's language.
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

/// A turn as recall takes it: text, seconds since 1970, and author.
pub type Note = (String, i64, Option<String>);

/// What came of reading files for recall.
#[derive(Serialize, Deserialize)]
pub enum NotesRead<T> {
    Read(T),
    Refused(String),
    OpenDate(OpenDate),
    /// The file is a faulty table.
    NoConversations,
}
