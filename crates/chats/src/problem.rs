//! What stops a file from being read.

use crate::limits::{MAX_HELD_BYTES, MAX_INFLATED_BYTES, MOST_MILLION_LINES, MOST_MILLION_PARTS};

const LIMIT_MIB: u64 = MAX_INFLATED_BYTES >> 20;

/// Why a file cannot be read, and where.
/// `Display` gives the cause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    /// Counted from 1. In a ZIP, a line of the file that the cause names.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a file.
/// Items count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// It holds no conversation.
    #[error("there is no conversation in this")]
    Empty,
    /// Nor does any of several files.
    #[error("none of these files holds a conversation; a table of notes must be given alone")]
    NoneOfThem,
    /// It lists an export's files, of which these hold the conversations.
    #[error(
        "this only lists the export's files; give {} instead (Claude's are downloaded from the export_url beside each name)",
        if .0.is_empty() { "the files of conversations".into() } else { .0.join(", ") }
    )]
    Manifest(Vec<String>),
    /// The user was said to go by a name that is none of these speakers'.
    #[error("nobody is called \"{0}\" here; the speakers are {names}", names = .1.join(", "))]
    NoSuchSpeaker(String, Vec<String>),
    /// Episodes were wanted.
    #[error("these are conversations with no question; eval needs LongMemEval's format")]
    NoQuestions,
    /// Its bytes could not be had, for this reason.
    #[error("cannot read the file: {0}")]
    Unreadable(String),
    /// It is not UTF-8 text.
    #[error("this cannot be read as text; save it as UTF-8")]
    UnknownEncoding,
    /// It is a web page or a word processor's file.
    #[error(
        "this is a web page or a document; give the export's conversations.json, or paste the text"
    )]
    Document,
    /// The JSON has a mistake of syntax.
    #[error("invalid JSON at column {column}, at `{found}`: {detail}")]
    Json {
        /// Counted from 1.
        column: usize,
        /// The text that starts there.
        found: String,
        /// What the parser made of it, in English.
        detail: String,
    },
    /// A comma comes before the closing bracket at this column.
    #[error("JSON allows no comma after the last item; remove the one before column {0}")]
    TrailingComma(usize),
    /// The JSON stops before its end.
    #[error("the JSON stops before its end; the file may have been cut short")]
    Truncated,
    /// An item is neither a conversation nor a question.
    #[error(
        "expected a conversation or a question, with one of haystack_sessions, mapping, chat_messages, history, messages or turns"
    )]
    UnknownItem,
    /// It has both questions and plain conversations.
    #[error("questions and plain conversations are mixed; keep them in separate files")]
    Mixed,
    /// This field is needed and absent.
    #[error("{0} is missing")]
    Missing(&'static str),
    /// A field holds the wrong kind of value.
    #[error("{field} must be {}", .expected.name())]
    WrongShape {
        /// Its name.
        field: &'static str,
        /// What it should have held.
        expected: Shape,
    },
    /// A list that should have one entry for each session does not.
    #[error("{field} has {found} entries but haystack_sessions has {expected}")]
    Uneven {
        /// The list's name.
        field: &'static str,
        /// Its length.
        found: usize,
        /// The number of sessions.
        expected: usize,
    },
    /// A message has this role, which is no speaker's.
    #[error("the role \"{0}\" is neither user nor assistant")]
    UnknownRole(String),
    /// ChatGPT's tree loops back to the message with this id.
    #[error("mapping leads back to the message \"{0}\" in a loop")]
    BrokenBranch(String),
    /// The ZIP is cut short, or fails its checksum.
    #[error("the ZIP is damaged or incomplete; download it again")]
    DamagedArchive,
    /// The ZIP is encrypted, or is neither stored nor deflated.
    #[error(
        "the ZIP has a password or an unusual compression; unzip it and give conversations.json"
    )]
    UnsupportedArchive,
    /// The ZIP has no `conversations.json`.
    #[error("the ZIP has no conversations.json; unzip it and give the file of conversations")]
    NoConversationsFile,
    /// The ZIP holds more than [`MAX_INFLATED_BYTES`].
    #[error(
        "the ZIP's conversations come to more than {LIMIT_MIB} MiB; unzip it and give its files"
    )]
    TooLarge,
    /// A text, or one item, has more than [`MAX_HELD_BYTES`].
    #[error("a text, or one item of a JSON file, may be {} MiB at most; split it", MAX_HELD_BYTES >> 20)]
    TooLong,
    /// It has more than [`MOST_MILLION_PARTS`] million lines and values.
    #[error(
        "a text or an item may have {MOST_MILLION_PARTS} million lines and values at most; split it"
    )]
    TooManyParts,
    /// A text has more than [`MOST_MILLION_LINES`] million lines.
    #[error("a text may have {MOST_MILLION_LINES} million lines at most; split it")]
    TooManyLines,
    /// In this item of a list.
    #[error("item {0}: {1}")]
    InItem(usize, Box<Cause>),
    /// In the named file of a ZIP.
    #[error("{0}: {1}")]
    InFile(String, Box<Cause>),
}

/// A kind of JSON value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A string, or a value that is read as one.
    Text,
    /// An array.
    List,
    /// Named fields.
    Object,
}

impl Shape {
    fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::List => "a list",
            Self::Object => "an object",
        }
    }
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Problem {
        Problem { line, cause: self }
    }

    /// Whether the file is something else altogether, as opposed to conversations with a fault.
    pub(crate) fn means_no_conversations(&self) -> bool {
        match self {
            Self::InItem(1, cause) => **cause == Self::UnknownItem,
            _ => matches!(
                self,
                Self::Empty | Self::Document | Self::NoConversationsFile | Self::Manifest(_)
            ),
        }
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
