//! `insert`, `update` and `delete`.

use super::from::Joined;
use super::operators::IN;
use super::scope::{Field, Scope, column_list, new_column};
use super::typed::Typed;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::{Cause, Hint};
use crate::sql::{Action, Assignment, Expression, Fill, Index, Insert, OnConflict, Query, Rows};
use crate::{Column, Table, TableLockMode, Type, Value};

/// A run reads no clock, so that it always gives the same result.
const NOW: &str = "2000-01-01 00:00:00";

/// The action, and what `returning` gives.
type Write = (Action, Vec<Typed>);

impl Scope<'_> {
    pub fn insert(self, cursor: &mut Cursor) -> Parsed<Write> {
        cursor.advance();
        cursor.expect("into")?;
        let at = self.table(cursor)?;
        self.lock(at, TableLockMode::RowExclusive);
        let table = &self.tables[at];
        let fields = self.fields_of(
            table,
            &if cursor.eat("as") { cursor.name(Ok)? } else { table.name.clone() },
        );
        let names_targets = cursor.peek() == "(" && cursor.peek_past(1) != "select";
        let targets = if names_targets {
            column_list(cursor, table)?
        } else {
            Vec::from_iter(0..fields.len())
        };
        let whole_row = |cursor: &Cursor, start, values: Vec<Option<Typed>>| {
            if values.len() > targets.len() || (names_targets && values.len() < targets.len()) {
                return Err(cursor.problem_at(
                    start,
                    Cause::WrongCount { wanted: targets.len(), found: values.len() },
                ));
            }
            let mut row = vec![None; fields.len()];
            for (&column, value) in targets.iter().zip(values) {
                row[column] = assigned(cursor, value, &table.columns[column])?;
            }
            Ok(row)
        };
        let (start, mut query) = (cursor.position(), None);
        let rows = if cursor.eat_all("default values") {
            vec![vec![None; fields.len()]]
        } else if matches!(cursor.peek(), "select" | "(") {
            let (select, outputs) = if cursor.peek() == "(" {
                cursor.bracketed(|it| self.select(it))?
            } else {
                self.select(cursor)?
            };
            query = Some(self.register(cursor, select)?);
            // Quoted text takes its type from the column that it goes into.
            let read = |(at, output): (usize, Typed)| match output.value {
                Expression::Literal(_) => Some(output),
                _ => Some(Typed { value: Expression::Column(at), ..output }),
            };
            vec![whole_row(cursor, start, outputs.into_iter().enumerate().map(read).collect())?]
        } else {
            cursor.expect("values")?;
            cursor.list(|row| {
                let start = row.position();
                let values = row.bracketed(|inside| inside.list(|item| self.given(item, 0)))?;
                whole_row(row, start, values)
            })?
        };
        let on_conflict =
            if cursor.eat("on") { Some(self.on_conflict(cursor, table, &fields)?) } else { None };
        let returning = self.over(&fields).returning(cursor)?;
        Ok((Action::Insert(Insert { table: at, rows, query, on_conflict }), returning))
    }

    fn on_conflict(
        self,
        cursor: &mut Cursor,
        table: &Table,
        fields: &[Field],
    ) -> Parsed<OnConflict> {
        cursor.expect("conflict")?;
        let (at, mut indexes) = (cursor.position(), Vec::from_iter(0..table.indexes.len()));
        indexes.retain(|&index| table.indexes[index].is_unique);
        let unique = Vec::from_iter(indexes.iter().map(|&index| table.describe(index)));
        if cursor.eat_all("on constraint") {
            let name = cursor.name(Ok)?;
            indexes.retain(|&index| table.indexes[index].name == name);
        } else if cursor.peek() == "(" {
            let columns = column_list(cursor, table)?;
            let condition =
                if cursor.eat("where") { Some(self.over(fields).condition(cursor)?) } else { None };
            let fits = |index: &Index| {
                index.is_on(&columns) && (index.is_key() || index.condition == condition)
            };
            indexes.retain(|&index| fits(&table.indexes[index]));
        }
        let has_target = cursor.position() > at;
        cursor.expect("do")?;
        let updates = cursor.one_of("nothing, update")? == 1;
        if if has_target { indexes.is_empty() } else { updates } {
            let hint = Hint::among(&mut unique.iter().map(String::as_str));
            return Err(cursor.problem_at(at, Cause::NoSuchKey(table.name.clone())).hinting(hint));
        }
        let both = [fields, &self.fields_of(table, "excluded")].concat();
        let assignments =
            if updates { self.over(&both).assignments(cursor, table)? } else { Vec::new() };
        let condition = if updates && cursor.eat("where") {
            self.over(&both).condition(cursor)?
        } else {
            Expression::TRUE
        };
        Ok(OnConflict { indexes, assignments, condition })
    }

    /// An update or a delete.
    pub fn change(mut self, cursor: &mut Cursor) -> Parsed<Write> {
        self.level += 1;
        let is_delete = cursor.one_of("update, delete")? == 1;
        if is_delete {
            cursor.expect("from")?;
        }
        let (table, fields) = self.aliased_table(cursor, TableLockMode::RowExclusive)?;
        let mut joined = Joined::within(self);
        joined.add(Rows::Table(table), fields);
        let mut assignments = Vec::new();
        if !is_delete {
            let mut rest = self.after_from(cursor);
            rest.iter_mut().try_for_each(|rest| joined.read(rest, self))?;
            assignments = self.over(&joined.fields).assignments(cursor, &self.tables[table])?;
            if let Some(rest) = rest {
                cursor.expect("from")?;
                *cursor = rest;
            }
        } else if cursor.eat("using") {
            joined.read(cursor, self)?;
        }
        joined.filter(cursor, self)?;
        if matches!(cursor.peek(), "order" | "limit") {
            return cursor.instead(Hint::Write("where id = (select id from … order by … limit 1)"));
        }
        let returning = self.over(&joined.fields).returning(cursor)?;
        let query = self.register(cursor, joined.complete(Query::default()))?;
        Ok((Action::Change { table, query, assignments }, returning))
    }

    fn assignments(self, cursor: &mut Cursor, table: &Table) -> Parsed<Vec<Assignment>> {
        cursor.expect("set")?;
        let mut named = Vec::new();
        cursor.list(|item| {
            if item.peek() == "(" {
                return item.instead(Hint::Write("set a = …, b = …"));
            }
            let column = new_column(item, table, &mut named)?;
            item.expect("=")?;
            let value = self.given(item, 0)?;
            Ok(Assignment { column, value: assigned(item, value, &table.columns[column])? })
        })
    }

    fn returning(self, cursor: &mut Cursor) -> Parsed<Vec<Typed>> {
        if cursor.eat("returning") {
            self.outputs(cursor, &Vec::from_iter(0..self.fields.len()))
        } else {
            Ok(Vec::new())
        }
    }

    /// What follows `default` in a column's definition.
    pub fn default(self, cursor: &mut Cursor, column: &Column) -> Parsed<Expression> {
        let value = self.given(cursor, IN)?.map(|value| value.assigned(cursor, column.shape()));
        value.unwrap_or(Ok(Expression::Literal(Value::Null)))
    }

    /// A value for a column, or `None` for its default. Only here may the time be asked for, since
    /// a comparison with a clock that stands still would mislead.
    fn given(self, cursor: &mut Cursor, floor: u8) -> Parsed<Option<Typed>> {
        let at = cursor.position();
        if self.has_column(cursor) {
            return self.above(cursor, floor).map(Some);
        }
        if cursor.eat("default") {
            return Ok(None);
        }
        if !["now ( )", "current_timestamp", "current_date", "localtimestamp"]
            .iter()
            .any(|it| cursor.eat_all(it))
        {
            return self.above(cursor, floor).map(Some);
        }
        if matches!(cursor.peek(), "+" | "-") {
            return cursor.instead(Hint::Write("'2024-03-01'"));
        }
        Ok(Some(Typed::new(
            Expression::Literal(Value::Text(NOW.to_owned())),
            Some(Type::Timestamp),
            at,
        )))
    }
}

fn assigned(cursor: &Cursor, value: Option<Typed>, column: &Column) -> Parsed<Option<Expression>> {
    match value {
        Some(Typed { at, .. }) if column.fill == (Fill::Serial { always: true }) => Err(cursor
            .problem_at(at, Cause::AlwaysGenerated(column.name.clone()))
            .hinting(Some(Hint::Write("default")))),
        _ => value.map(|value| value.assigned(cursor, column.shape())).transpose(),
    }
}

impl Table {
    /// An index's columns, as `on conflict` and `references` name them.
    pub(super) fn describe(&self, index: usize) -> String {
        let index = &self.indexes[index];
        let columns =
            Vec::from_iter(index.columns.iter().map(|&column| self.columns[column].name.as_str()));
        format!(
            "({}){}",
            columns.join(", "),
            if index.condition.is_some() { " where …" } else { "" }
        )
    }
}
