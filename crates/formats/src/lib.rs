//! Reads and writes files of facts as people save them.
//!
//! ```text
//! bytes -> text -> Table -> Columns -> Records -> Memory
//!   encoding   CSV, TSV,   header names,   dates and
//!              JSON, JSONL  or a picker     keywords
//! ```
//!
//! Nothing is guessed where a wrong guess would go unnoticed: what is ambiguous comes back as a
//! [`Problem`] with its line. Decoding and normalising are passed in as [`Unicode`], because
//! browsers have them built in and their tables would double a widget's weight.

mod cells;
mod columns;
mod dates;
mod export;
mod notes;
mod problem;
mod progress;
mod queries;
mod records;
mod table;
mod text;
#[cfg(feature = "unicode-tables")]
mod unicode_tables;

pub use columns::{Columns, Field, Schema};
pub use dates::{DateOrder, calendar, format_instant, parse_instant};
pub use export::{to_csv, to_json};
pub use notes::{read_notes, read_notes_gradually, split_tags};
pub use problem::{Cause, Notice, Problem};
pub use progress::{Progress, at_once};
pub use queries::{Query, read_queries};
pub use records::{Reading, Record, read_records, record_now, replay, write_all};
pub use table::Table;
pub use text::{Encoding, Unicode, read_text};
#[cfg(feature = "unicode-tables")]
pub use unicode_tables::UnicodeTables;
