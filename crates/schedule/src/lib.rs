//! Scripts of interleaved transactions, run one step at a time and judged from their history.
//!
//! A script is SQL, textbook notation or agent steps. SQL runs on [`palimpsest_mvcc`], and agent
//! steps on [`palimpsest_memory`]'s own write path. `docs/scripts.md` has the language.
//!
//! ```
//! use palimpsest_mvcc::Isolation;
//! use palimpsest_schedule::{Code, Run, Script};
//!
//! let script = Script::parse("r1[x] w2[x=5] c2 w1[x=1] c1").unwrap();
//! let verdict = |level| Run::new(script.clone(), level).finish().verdict();
//! assert_eq!(verdict(Isolation::ReadCommitted).anomalies[0].code, Code::P4);
//! assert!(verdict(Isolation::Snapshot).anomalies.is_empty());
//! ```

mod agent;
mod database;
mod interleavings;
mod lock;
mod outcome;
mod parse;
mod psql;
mod run;
mod script;
mod sql;
mod value;
mod verdict;
mod world;
mod written;

pub use interleavings::{Interleavings, MOST_TRIED};
pub use lock::{Awaited, FalseAlarm, LockMode, PredicateLock, TableLockMode};
pub use outcome::{Failure, Finding, Outcome};
pub use parse::{Cause, Hint, MAX_BYTES, Problem, TYPE_NAMES};
pub use run::{Event, Happening, Repeat, Run, SessionState, Transaction};
pub use script::{Notation, Script, Session, Step};
pub use sql::{Column, Table};
pub use value::{Decimal, Row, Type, Value};
pub use verdict::{Anomaly, Code, Edge, Item, Link, Name, Verdict};
pub use world::{StoredVersion, Writer};
pub use written::{AsWritten, Property, Witness};
