//! SQL statements with their names resolved, and what they work out from rows that they are given.
//!
//! Nothing here knows of transactions. [`crate::database`] runs the statements.

mod evaluate;
mod expression;
mod functions;
mod query;
mod reader;
mod results;
mod schema;

use std::sync::Arc;

pub(crate) use evaluate::{Context, Known};
pub(crate) use expression::{Aggregate, Arithmetic, Comparison, Expression, Function};
pub(crate) use query::{Locking, Patience, Query, Rows, Sort, Source};
pub(crate) use reader::{Combination, Reader, Scan, Tuple};
pub(crate) use results::Line;
pub use schema::{Column, Table};
pub(crate) use schema::{Columns, Fill, ForeignKey, Index, Reaction};

use crate::{Row, TableLockMode, Value};

/// A statement that reads, writes or locks.
#[derive(Debug, PartialEq)]
pub(crate) struct Data {
    pub action: Action,
    /// What a write gives back, over the row as it leaves it.
    pub returning: Vec<Expression>,
    /// Of the columns that it gives back, if it gives any.
    pub names: Vec<String>,
    /// Every query in it, each after those within it. [`Query::id`] is a position here.
    pub queries: Vec<Arc<Query>>,
    /// The tables that it names, and the lock that it takes on each.
    pub tables: Vec<(usize, TableLockMode)>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Select(Arc<Query>),
    Insert(Insert),
    /// An update or, with no assignments, a delete. The table's columns come first in the query.
    Change {
        table: usize,
        query: Arc<Query>,
        assignments: Vec<Assignment>,
    },
    LockTables(Patience),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Insert {
    pub table: usize,
    /// Whole rows, with `None` for a default.
    pub rows: Vec<Vec<Option<Expression>>>,
    /// If there is one, `rows` is worked out over each row that it returns.
    pub query: Option<Arc<Query>>,
    pub on_conflict: Option<OnConflict>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct OnConflict {
    /// The unique indexes that it is about.
    pub indexes: Vec<usize>,
    /// Over the row in place followed by the `excluded` one. None for `do nothing`.
    pub assignments: Vec<Assignment>,
    pub condition: Expression,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Assignment {
    pub column: usize,
    /// `None` for the default.
    pub value: Option<Expression>,
}

impl Data {
    pub fn is_ordered(&self) -> bool {
        matches!(&self.action, Action::Select(query) if !query.order.is_empty())
    }

    /// Whether a read-only transaction must refuse it.
    pub fn writes_or_locks_rows(&self) -> bool {
        matches!(self.action, Action::Insert(_) | Action::Change { .. })
            || self.queries.iter().any(|query| query.locking.is_some())
    }
}

/// What one session last read, by column name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables(Vec<(String, Value)>);

impl Variables {
    pub fn get(&self, name: &str) -> Value {
        self.0
            .iter()
            .find(|(known, _)| known == name)
            .map_or(Value::Null, |(_, value)| value.clone())
    }

    /// Keeps a result's first row, or nulls if it has none.
    pub fn learn(&mut self, names: &[String], first: Option<&Row>) {
        for (column, name) in names.iter().enumerate() {
            self.0.retain(|(known, _)| known != name);
            self.0.push((name.clone(), first.map_or(Value::Null, |row| row[column].clone())));
        }
    }
}
