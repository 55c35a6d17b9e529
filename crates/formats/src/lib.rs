//! Reads and writes files of facts as people save them.
//!
//! ```text
//! bytes -> UTF-8 -> Table -> Columns -> Records -> Memory
//!   to_utf8   CSV, TSV,   header names,   dates, keys,
//!             JSON, JSONL  or a picker     ends and order
//! ```
//!
//! The file decides what it can. What has two honest readings comes back as a [`Problem`] with its
//! line, for a [`Reading`] to settle. Normalising is passed in as [`Unicode`], because browsers
//! have it built in and its tables would add much to a widget's weight.

mod beliefs;
mod cells;
mod columns;
mod dates;
#[cfg(feature = "decoding")]
mod decoding;
mod export;
mod facts;
mod headers;
mod notes;
mod problem;
mod progress;
mod queries;
mod reading;
mod replay;
mod table;
mod text;
#[cfg(feature = "unicode-tables")]
mod unicode_tables;

pub use beliefs::read_export;
pub use cells::is_placeholder;
pub use columns::{Columns, Field, Schema};
pub use dates::{Date, DateOrder, end_at, format_cutoff, format_instant, parse_instant};
#[cfg(feature = "decoding")]
pub use decoding::{Decoded, Encoding, to_utf8};
pub use export::{to_csv, to_json};
pub use facts::{Record, read_records, read_records_gradually};
pub use notes::{read_notes, read_notes_gradually, split_tags};
pub use problem::{Cause, Doubt, Notice, Problem};
pub use progress::{Progress, at_once};
pub use queries::{Query, read_queries};
pub use reading::{Ends, Keys, Reading};
pub use replay::{RowLimit, record_now, replay, replay_gradually};
pub use table::Table;
pub use text::{Unicode, is_archive, read_text};
#[cfg(feature = "unicode-tables")]
pub use unicode_tables::UnicodeTables;
