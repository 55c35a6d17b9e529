//! Reads people's conversations, told apart by their content: LongMemEval's items, ChatGPT's and
//! Claude's exports, a ZIP of either, and pasted text.
//!
//! ```
//! use palimpsest_chats::{Contents, read};
//! use palimpsest_formats::UnicodeTables;
//!
//! let pasted = "User: I live in Leeds.\nAI: Noted.\n---\nUser: I have moved to York.";
//! let Contents::Chats(chats) = read(pasted.as_bytes(), &UnicodeTables)? else { panic!() };
//! assert_eq!(chats[1].turns[0].text(), "I have moved to York.");
//! # Ok::<(), palimpsest_chats::Problem>(())
//! ```

mod archive;
mod exports;
mod items;
mod json;
mod longmemeval;
mod messages;
mod order;
mod padding;
mod pasted;
mod problem;
mod speaker;

use std::borrow::Cow;

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::Unicode;

pub use archive::MAX_INFLATED_BYTES;
pub use longmemeval::to_longmemeval;
pub use padding::pad;
pub use problem::{Cause, Problem, Shape};

use items::Found;

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Conversations that come with their questions.
    Episodes(Vec<Episode>),
    /// Oldest first if all are dated, and otherwise in the file's order.
    Chats(Vec<Chat>),
}

/// Reads any of the formats. What it gives is never empty, and its text is trimmed and in NFC.
pub fn read(bytes: &[u8], unicode: &dyn Unicode) -> Result<Contents, Problem> {
    let mut found = Found::default();
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        archive::read_conversations(bytes, &mut |file| {
            found.add_json(&decode(file, unicode)?, unicode)
        })?;
    } else {
        let text = decode(bytes, unicode)?;
        if is_document(&text) {
            return Err(Cause::Document.at(1));
        } else if json::is_json(&text) {
            found.add_json(&text, unicode)?;
        } else {
            found.chats = pasted::read(&unicode.nfc(&text));
        }
    }
    found.finish()
}

/// Borrows plain UTF-8, since a benchmark's file runs to hundreds of megabytes.
fn decode<'a>(bytes: &'a [u8], unicode: &dyn Unicode) -> Result<Cow<'a, str>, Problem> {
    let is_plain = !b"\0\r\x1a".iter().any(|byte| bytes.contains(byte));
    match std::str::from_utf8(bytes) {
        Ok(text) if is_plain => Ok(text.trim_start_matches('\u{feff}').into()),
        _ => palimpsest_formats::read_text(bytes, unicode).map(Cow::Owned).map_err(|problem| {
            let is_office = problem.cause == palimpsest_formats::Cause::Workbook;
            if is_office { Cause::Document } else { Cause::UnknownEncoding }.at(problem.line)
        }),
    }
}

/// These would otherwise pass for one long message from the user.
fn is_document(text: &str) -> bool {
    let text = text.trim_start();
    ["<!doctype html", "<html", "%pdf-", "{\\rtf"]
        .iter()
        .any(|mark| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark)))
}
