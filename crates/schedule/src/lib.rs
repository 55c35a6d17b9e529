//! Interleaved SQL scripts, run one step at a time on [`palimpsest_mvcc`].
//!
//! Untagged statements set up the tables. After them, a comment such as `-- T1` gives each
//! statement to a session, and the order of the lines is the order of events.
//!
//! ```
//! use palimpsest_mvcc::Isolation;
//! use palimpsest_schedule::{Run, Script, Verdict};
//!
//! let script = Script::parse(
//!     "create table t (n int); insert into t values (1);
//!      begin; select n from t; -- T1
//!      update t set n = 2;     -- T2
//!      select n from t; commit; -- T1",
//! )
//! .unwrap();
//! let verdict = |level| Run::new(script.clone(), level).finish().verdict();
//! assert!(matches!(verdict(Isolation::ReadCommitted), Verdict::NotSerial(_)));
//! assert!(matches!(verdict(Isolation::Snapshot), Verdict::Serial(_)));
//! ```

mod expression;
mod outcome;
mod parse;
mod run;
mod script;
mod value;
mod verdict;

pub use outcome::{Failure, Outcome};
pub use parse::{Cause, Problem};
pub use run::{Event, Happening, Run, SessionState, StoredVersion, Transaction, Writer};
pub use script::{Column, Script, Session, Step, Table};
pub use value::{Row, Type, Value};
pub use verdict::{Difference, Mismatch, Verdict};
