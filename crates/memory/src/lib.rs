//! A bitemporal fact store.
//!
//! A fact is true for a stretch of *valid time* and believed for a stretch of *system time*, so
//! each row is a rectangle. A write never redraws the past: it closes the rows that it overlaps
//! and opens new ones, and whatever loses is kept in an audit row.
//!
//! ```text
//! system time
//!      ^  +--------------+-----------------
//!      |  |  penicillin  |  amoxicillin         a change, recorded on 15 April
//!      |  +--------------+-----------------
//!      |  |  penicillin                         recorded on 1 March
//!      |  +--------------------------------
//!      +--1 March-------10 April----------> valid time
//! ```
//!
//! ```
//! use palimpsest_memory::{Claim, Instant, Memory};
//!
//! let day = Instant::from_days;
//! let mut memory = Memory::new();
//! memory.write(&Claim::new("mina", "drink", "tea", day(1)), day(1))?;
//! memory.write(&Claim::new("mina", "drink", "coffee", day(10)), day(15))?;
//!
//! let drink = |valid, known| memory.read("mina", "drink", day(valid), day(known)).object();
//! assert_eq!(drink(12, 20), Some("coffee"));
//! assert_eq!(drink(12, 14), Some("tea")); // the change was not known yet
//! assert_eq!(drink(5, 20), Some("tea"));
//! # Ok::<(), palimpsest_memory::Error>(())
//! ```

#![warn(missing_docs)]

mod capacity;
mod claim;
mod decide;
mod error;
mod extent;
mod index;
mod journal;
mod lanes;
mod log;
mod memory;
mod names;
mod operator;
mod pending;
mod policy;
mod provenance;
mod read;
mod reconsider;
mod restate;
mod revise;
mod rows;
#[doc(hidden)]
pub mod staged;
mod stored;
mod time;
mod timeline;
mod tree;
mod write;

pub use claim::{Claim, End, Intent};
pub use decide::{Answers, Ask, Decision};
pub use error::Error;
pub use log::{Author, Candidate, LogEntry, Question, Verdict};
pub use memory::{Memory, Retention, Transaction};
pub use names::{plain_name, same_name};
pub use operator::{Level, Operator, Strategy};
pub use palimpsest_mvcc::Isolation;
pub use pending::Pending;
pub use policy::{Declaration, Preference, Rule};
pub use provenance::{Carrier, Polynomial, PolynomialError, PolynomialFault};
pub use rows::{Answer, AuditRow, Explanation, Fact, Row, Write};
pub use stored::{Changes, Erasing};
pub use time::{Instant, Period, Stamp};
