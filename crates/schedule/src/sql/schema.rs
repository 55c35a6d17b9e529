//! Tables and their constraints.

use super::{Expression, Known};
use crate::value::{Shape, Size};
use crate::{Failure, Row, Type, Value};

/// Some of a table's columns, a bit for each.
pub(crate) type Columns = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// In the order in which PostgreSQL checks them.
    pub(crate) indexes: Vec<Index>,
    pub(crate) checks: Vec<Expression>,
    pub(crate) foreign_keys: Vec<ForeignKey>,
    /// PostgreSQL has counted its rows, and so knows that an index is not worth using.
    pub(crate) is_measured: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub kind: Type,
    pub(crate) size: Option<Size>,
    pub(crate) required: bool,
    pub(crate) fill: Fill,
}

/// What a column holds when it is given nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fill {
    Value(Expression),
    /// The next number of its sequence. With `always`, it may be given nothing else.
    Serial {
        always: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Index {
    /// That of its constraint.
    pub name: String,
    pub columns: Vec<usize>,
    pub is_unique: bool,
    pub is_primary: bool,
    /// A partial index holds only the rows that pass this.
    pub condition: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ForeignKey {
    /// In the order of the parent's index.
    pub columns: Vec<usize>,
    pub parent: usize,
    pub index: usize,
    pub on_delete: Reaction,
    pub on_update: Reaction,
}

/// What becomes of a row when the key that it refers to goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    NoAction,
    Restrict,
    Cascade,
    SetNull,
}

impl Column {
    pub(crate) fn plain(name: &str, kind: Type) -> Self {
        let fill = Fill::Value(Expression::Literal(Value::Null));
        Self { name: name.to_owned(), kind, size: None, required: false, fill }
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape { kind: self.kind, size: self.size }
    }
}

impl Table {
    /// The rules that a row can break all by itself.
    pub(crate) fn check(&self, row: &[Value]) -> Result<(), Failure> {
        if self
            .columns
            .iter()
            .zip(row)
            .any(|(column, cell)| column.required && *cell == Value::Null)
        {
            return Err(Failure::NotNull);
        }
        for check in &self.checks {
            if check.evaluate(row, &mut &Known::default())? == Value::Bool(false) {
                return Err(Failure::CheckViolated);
            }
        }
        Ok(())
    }

    /// The values of these columns as they are compared, unless one is null.
    pub(crate) fn key(&self, columns: &[usize], row: &[Value]) -> Option<Row> {
        let part = |&column: &usize| match (&row[column], self.columns[column].kind) {
            (Value::Null, _) => None,
            (Value::Text(text), Type::Char) => {
                Some(Value::Text(text.trim_end_matches(' ').to_owned()))
            }
            (value, _) => Some(value.clone()),
        };
        columns.iter().map(part).collect()
    }

    /// The key that no other row may have in this index, if the row has one.
    pub(crate) fn unique_key(&self, index: usize, row: &[Value]) -> Option<Row> {
        let Index { columns, is_unique, condition, .. } = &self.indexes[index];
        let holds =
            |condition: &Expression| condition.holds(row, &mut &Known::default()) == Ok(true);
        self.key(columns, row).filter(|_| *is_unique && condition.as_ref().is_none_or(holds))
    }

    /// Whether a foreign key could refer to the column.
    pub(crate) fn is_key(&self, column: usize) -> bool {
        self.indexes.iter().any(|index| index.is_key() && index.columns.contains(&column))
    }

    /// Whether an update must add entries to the indexes, which it then does to them all.
    pub(crate) fn moves_in_indexes(&self, old: &[Value], new: &[Value]) -> bool {
        let is_indexed = |column| {
            self.indexes.iter().any(|index| {
                index.columns.contains(&column)
                    || index.condition.iter().any(|it| it.mentions(column))
            })
        };
        (0..old.len()).any(|column| old[column] != new[column] && is_indexed(column))
    }
}

impl Index {
    pub fn is_key(&self) -> bool {
        self.is_unique && self.condition.is_none()
    }

    pub fn is_on(&self, columns: &[usize]) -> bool {
        self.columns.len() == columns.len() && self.columns.iter().all(|it| columns.contains(it))
    }
}
