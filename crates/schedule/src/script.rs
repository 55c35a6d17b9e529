//! A parsed script. Names are already resolved to positions.

use std::sync::Arc;

use crate::Type;
use crate::expression::Expression;

/// Tables, the statements that fill them, and the interleaved steps. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub(crate) tables: Arc<[Table]>,
    pub(crate) setup: Arc<[Data]>,
    pub(crate) steps: Arc<[Step]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub kind: Type,
    pub(crate) unique: bool,
    pub(crate) required: bool,
}

/// The n in `Tn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Session(pub u8);

/// One tagged statement.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub session: Session,
    /// The statement as written, without its semicolon.
    pub sql: String,
    /// What follows the tag in the comment.
    pub remark: String,
    pub(crate) statement: Statement,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Statement {
    Begin,
    Commit,
    Rollback,
    Data(Data),
}

/// A statement that reads or writes rows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Data {
    pub table: usize,
    pub filter: Expression,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Vec<Expression>),
    Aggregate(Vec<(Aggregate, Expression)>),
    /// Whole rows, with null where a column was left out.
    Insert(Vec<Vec<Expression>>),
    Update(Vec<(usize, Expression)>),
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aggregate {
    Count,
    Sum,
    Min,
    Max,
}

impl Script {
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The sessions that have steps, in order.
    pub fn sessions(&self) -> Vec<Session> {
        let mut sessions: Vec<Session> = self.steps.iter().map(|step| step.session).collect();
        sessions.sort();
        sessions.dedup();
        sessions
    }
}

impl std::fmt::Display for Session {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "T{}", self.0)
    }
}
