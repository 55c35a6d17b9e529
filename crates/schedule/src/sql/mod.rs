//! SQL statements that read and write rows, and the tables that they run on.

mod database;
mod expression;
mod select;

pub(crate) use database::Database;
pub(crate) use expression::{Expression, Operator};
pub(crate) use select::{Aggregate, Output, Select, Sort};

use crate::Value;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Data {
    pub table: usize,
    pub filter: Expression,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Select(Select),
    /// Whole rows, with null where a column was left out.
    Insert(Vec<Vec<Expression>>),
    Update(Vec<(usize, Expression)>),
    Delete,
}

/// What one session has read, by column name, the latest last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables(Vec<(String, Value)>);

impl Variables {
    pub fn get(&self, name: &str) -> Value {
        self.0
            .iter()
            .rfind(|(known, _)| known == name)
            .map_or(Value::Null, |(_, value)| value.clone())
    }

    /// Keeps a select's first row, or nulls if it found none.
    pub fn learn(&mut self, select: &Select, first: Option<&crate::Row>) {
        let value = |column: usize| first.map_or(Value::Null, |row| row[column].clone());
        self.0.extend(
            select.names.iter().enumerate().map(|(column, name)| (name.clone(), value(column))),
        );
    }
}

impl Data {
    /// The statement with its variables filled in, as the session would send it.
    fn bound(&self, variables: &Variables) -> Self {
        let mut data = self.clone();
        let bind = |expression: &mut Expression| expression.bind(variables);
        bind(&mut data.filter);
        match &mut data.action {
            Action::Select(select) => select.expressions().for_each(bind),
            Action::Insert(rows) => rows.iter_mut().flatten().for_each(bind),
            Action::Update(assignments) => {
                assignments.iter_mut().map(|(_, value)| value).for_each(bind)
            }
            Action::Delete => {}
        }
        data
    }
}
