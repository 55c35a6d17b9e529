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
mod records;
mod speaker;
mod text;

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::Unicode;

pub use archive::MAX_INFLATED_BYTES;
pub use longmemeval::to_longmemeval;
pub use padding::pad;
pub use problem::{Cause, Problem, Shape};
pub use records::{Records, Unreadable, read_records, read_records_gradually, records_of_table};

use items::Found;
use text::{clean, decode, is_document, unfenced};

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Conversations that come with their questions.
    Episodes(Vec<Episode>),
    /// Oldest first if all are dated, and otherwise in the file's order.
    Chats(Vec<Chat>),
}

/// Reads any of the formats, in UTF-8. What it gives is never empty, and its text is trimmed and in NFC.
pub fn read(bytes: &[u8], unicode: &dyn Unicode) -> Result<Contents, Problem> {
    let mut found = Found::default();
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        archive::read_conversations(bytes, &mut |file| {
            found.add_json(&decode(file, unicode)?, unicode)
        })?;
    } else {
        let text = decode(bytes, unicode)?;
        let text = unfenced(&text);
        if is_document(text) {
            return Err(Cause::Document.at(1));
        }
        // Behind a comment or a title, JSON should be refused as JSON, not pass for a message.
        if json::is_json(text) || (items::has_known_field(text) && !pasted::names_speaker(text)) {
            found.add_json(text, unicode)?;
        } else {
            found.chats = pasted::read(&clean(text, unicode));
        }
    }
    found.finish()
}
