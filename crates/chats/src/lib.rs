//! Reads people's conversations, told apart by their content: LongMemEval's items, the exports of
//! ChatGPT, Claude and Open WebUI, ZIPs of those, and pasted text.
//!
//! [`read`] takes one file, a [`Collection`] any number, and [`stream_episodes`] one that is too
//! large to hold.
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

mod files;
mod json;
mod limits;
mod markers;
mod order;
mod padding;
mod pasted;
mod problem;
mod records;
mod remark;
mod signs;
mod speaker;
mod text;
mod turns;

pub use files::{Collected, Collection, Contents, Fault, File, is_worth_opening, read};
pub use json::{stream_episodes, to_longmemeval};
pub use limits::{MAX_HELD_BYTES, MAX_INFLATED_BYTES, MOST_MILLION_LINES, MOST_MILLION_PARTS};
pub use padding::pad;
pub use pasted::{Hints, OpenDate, Understanding};
pub use problem::{Cause, Problem, Shape};
pub use records::{
    Lead, NoTable, Records, Unreadable, read_records, read_table, read_table_records,
    records_of_chats, records_of_table,
};
pub use remark::Remark;
pub use signs::{HEAD_BYTES, is_export, is_streamable};
