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

#![warn(missing_docs)]

mod archive;
mod detect;
mod exports;
mod items;
mod json;
mod limits;
mod longmemeval;
mod messages;
mod order;
mod padding;
mod pasted;
mod problem;
mod records;
mod speaker;
mod text;

pub use detect::read;
pub use items::Contents;
pub use limits::{MAX_INFLATED_BYTES, MOST_MILLION_PARTS};
pub use longmemeval::to_longmemeval;
pub use padding::pad;
pub use problem::{Cause, Problem, Shape};
pub use records::{
    Lead, NoTable, Records, Unreadable, read_conversation_records, read_records,
    read_table_records, records_of_table,
};
