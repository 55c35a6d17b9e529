//! SQL tables on the versioned store, with PostgreSQL's locks.
//!
//! As in PostgreSQL, a row has a hidden identity, and a unique index is entries beside the rows.
//! A statement is a list of small tasks, any of which can stop to wait and be taken up again.

mod changes;
mod foreign_keys;
mod history;
mod inserts;
mod locking_reads;
mod locks;
mod planner;
mod predicate_locks;
mod scans;
mod statement;
mod world;

use std::ops::RangeInclusive;
use std::sync::Arc;

use locks::{RowLock, TableLock};
use palimpsest_mvcc::{Store, TxId, View};
pub(crate) use predicate_locks::Conflict;
use predicate_locks::Predicates;
use statement::Progress;

use crate::script::Head;
use crate::sql::{Columns, Table, Tuple, Variables};
use crate::{Notation, Row, Session};

/// The work that one run may do, in steps of about one operator on one row.
const ALLOWANCE: usize = 20_000_000;
/// Of the pairs of a search and a version, about one in this many is ever tested.
const PAIRS_PER_TEST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Row {
        table: usize,
        id: usize,
    },
    /// Of a unique index. It holds the version of the row that made it.
    Entry {
        table: usize,
        index: usize,
        key: Row,
    },
}

impl Key {
    fn rows_of(table: usize) -> RangeInclusive<Self> {
        Self::Row { table, id: 0 }..=Self::Row { table, id: usize::MAX }
    }
}

/// [`Store::view`] or [`Store::latest`].
type Sight = for<'a> fn(&'a Store<Key, Arc<Tuple>>, TxId) -> View<'a, Key, Arc<Tuple>>;

/// What belongs to a row, and not to one version of it.
struct Identity {
    table: usize,
    /// An edge calls the row by its key as it was inserted.
    inserted: Row,
    /// Those of transactions that have ended hold nothing, and say what was done to the row.
    locks: Vec<RowLock>,
    /// The versions that transactions were shown, and which columns of them.
    shown: Vec<(TxId, usize, Columns)>,
}

/// A statement that has begun.
struct Started {
    tx: TxId,
    step: usize,
    time: usize,
    /// How many writes its transaction had made.
    writes: usize,
    has_returned_rows: bool,
}

pub(crate) struct Database {
    head: Arc<Head>,
    store: Store<Key, Arc<Tuple>>,
    /// By [`Tuple::id`].
    rows: Vec<Identity>,
    table_locks: Vec<TableLock>,
    predicates: Predicates,
    /// The last number drawn for each column of each table. A rollback gives none back.
    sequences: Vec<Vec<i64>>,
    variables: [Variables; Session::LAST as usize + 1],
    /// Those of the running transactions.
    statements: Vec<Started>,
    /// The statements that are waiting, the first to wait first.
    suspended: Vec<Progress>,
    /// Orders statements, versions and locks.
    clock: usize,
    allowance: usize,
    /// For each table, the versions written and the size of the searches recorded. The verdict
    /// may have to hold each against each, which is paid for as they are made.
    upkeep: Vec<[usize; 2]>,
}

impl Database {
    pub fn new(head: Arc<Head>) -> Self {
        let (rows, table_locks, predicates, variables, statements, suspended) = Default::default();
        Self {
            store: Store::keeping_history(),
            sequences: head.tables.iter().map(|table| vec![0; table.columns.len()]).collect(),
            upkeep: vec![[0; 2]; head.tables.len()],
            head,
            rows,
            table_locks,
            predicates,
            variables,
            statements,
            suspended,
            clock: 0,
            allowance: ALLOWANCE,
        }
    }

    fn tick(&mut self) -> usize {
        self.clock += 1;
        self.clock
    }

    fn key_of(&self, id: usize) -> Key {
        Key::Row { table: self.rows[id].table, id }
    }

    /// What the key holds now, committed or not.
    fn newest(&self, key: &Key) -> Option<&Arc<Tuple>> {
        self.store.versions_of(key).next()?.row.as_ref()
    }

    /// A row and the index entry for its key get one name, and so count as one thing.
    fn name(&self, key: &Key) -> String {
        let (Key::Row { table, .. } | Key::Entry { table, .. }) = *key;
        let table @ Table { name, columns, indexes, .. } = &self.head.tables[table];
        let (index, key) = match key {
            Key::Entry { index, key, .. } => (*index, key.clone()),
            Key::Row { id, .. } => {
                let keyed =
                    |index| Some((index, table.unique_key(index, &self.rows[*id].inserted)?));
                match (0..indexes.len()).filter(|&index| indexes[index].is_key()).find_map(keyed) {
                    Some(key) => key,
                    None => return format!("{name}[#{}]", id + 1),
                }
            }
        };
        if self.head.notation == Notation::Textbook {
            return key[0].to_string();
        }
        let parts = indexes[index].columns.iter().zip(key);
        let parts =
            Vec::from_iter(parts.map(|(&at, value)| format!("{} = {value}", columns[at].name)));
        format!("{name}[{}]", parts.join(", "))
    }
}

fn tuples(view: View<'_, Key, Arc<Tuple>>, table: usize) -> impl Iterator<Item = &Arc<Tuple>> {
    view.range(Key::rows_of(table)).map(|(_, tuple)| tuple)
}
