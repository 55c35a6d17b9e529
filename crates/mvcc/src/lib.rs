//! Transactions over versioned rows, with PostgreSQL's rules at its three isolation levels.
//!
//! A write never changes a row in place: it adds a version stamped with its transaction.
//! A reader holds a *snapshot*, the number of commits so far, and sees the newest version
//! committed by then, or its own.
//!
//! ```text
//! commits   1         2         3
//! key a     a1 ------------------a3 ---->     snapshot 2 sees a1 and b2
//! key b               b2 ------- deleted      snapshot 3 sees a3 alone
//! ```
//!
//! | Level | Snapshot | Writing a row that changed meanwhile | Also |
//! |---|---|---|---|
//! | none | none | goes ahead, without waiting | |
//! | read committed | one per statement | goes ahead, on the newest version | |
//! | snapshot | the first statement's | fails: the first updater wins | |
//! | serializable | the first statement's | fails | fails where reads and writes could form a cycle |
//!
//! Nothing here blocks. A write that meets another's lock returns [`Error::Wait`], and the
//! caller repeats it once that transaction has ended, so a caller can interleave sessions by hand.
//!
//! ```
//! use palimpsest_mvcc::{Isolation, Store};
//!
//! let mut store = Store::new();
//! let [reader, writer] = [(); 2].map(|()| store.begin(Isolation::Snapshot));
//! assert_eq!(store.get(reader, &"drink")?, None);
//! store.insert(writer, "drink", "tea")?;
//! store.commit(writer)?;
//! assert_eq!(store.get(reader, &"drink")?, None); // still in its snapshot
//! assert_eq!(store.committed().get(&"drink"), Some(&"tea"));
//! # Ok::<(), palimpsest_mvcc::Error>(())
//! ```

mod anomalies;
mod error;
mod graph;
mod history;
mod manual;
mod order;
mod read;
mod serializable;
mod store;
mod transaction;
mod versions;
mod write;

pub use anomalies::{Analysis, Anomaly, Phenomenon};
pub use error::Error;
pub use graph::{Dependency, Edge};
pub use history::Observation;
pub use order::Graph;
pub use read::View;
pub use store::Store;
pub use transaction::{Filter, Isolation, TxId};
pub use versions::Version;
