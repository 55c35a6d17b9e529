//! Keep everything, and choose when reading (Mem++, arXiv 2610.02002).
//!
//! A write appends a record and calls no model. A read first hides what had not yet happened, ranks
//! the rest three ways, and fuses the ranks:
//!
//! ```text
//!                          ┌ words (BM25) ─┐
//! records ─ date filter ───┼ tags ─────────┼─ Σ weight / (60 + rank) ─ the best, then the newest
//!                          └ vectors ──────┘
//! ```
//!
//! Times are only compared, so any unit will do; the rest of Palimpsest uses microseconds since
//! 1970. Text should be in NFC.
//!
//! ```
//! use palimpsest_recall::{Query, Record, Store};
//!
//! let mut store = Store::default();
//! let leeds = store.append(Record::new("I live in Leeds.", 2023))?;
//! store.append(Record::new("I am living in York now.", 2025))?;
//!
//! let found = store.search(&Query { as_of: Some(2024), ..Query::new("Where do I live?") })?;
//! assert_eq!(found.hits.iter().map(|hit| hit.id).collect::<Vec<_>>(), [leeds]);
//! assert!(!found.used_vectors());
//! # Ok::<(), palimpsest_recall::Error>(())
//! ```

#![warn(missing_docs)]

mod answer;
mod error;
mod found;
mod fusion;
mod index;
mod overwriting;
mod query;
mod search;
mod store;
mod tags;
mod vector;

pub use answer::{Answer, Doubt, Objection, Quote, Reason};
pub use error::Error;
pub use found::{Found, Hit, Scored};
pub use query::{Lists, Query, Settings};
pub use store::{Id, Record, Store};
