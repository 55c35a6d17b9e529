//! The statements of a set-up that make tables and indexes.

use super::constraints::{self, Reference};
use super::scope::{new_column, table};
use super::types::shape;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::limits::MAX_CONSTRAINTS;
use crate::parse::{Cause, Hint};
use crate::sql::{Fill, Index};
use crate::{Column, Table};

/// Takes a statement that starts with `create`, `alter`, `drop`, `analyze` or `vacuum`, and says
/// whether a real database needs it too. `is_filled` says whether a table has been given rows.
pub(in crate::parse) fn define(
    cursor: &mut Cursor,
    tables: &mut Vec<Table>,
    is_filled: &dyn Fn(usize) -> bool,
) -> Parsed<bool> {
    let changed = match (cursor.peek(), cursor.peek_past(1)) {
        ("drop", _) => return drop_table(cursor, tables).map(|()| false),
        ("create", "table") => {
            let count = tables.len();
            create_table(cursor, tables).inspect_err(|_| tables.truncate(count))?
        }
        ("create", "index" | "unique") => create_index(cursor, tables, is_filled)?,
        ("alter", "table") => alter_table(cursor, tables, is_filled)?,
        ("analyze" | "vacuum", _) => return analyze(cursor, tables).map(|()| true),
        _ => {
            cursor.advance();
            return cursor.unsupported();
        }
    };
    let Table { indexes, checks, foreign_keys, .. } = &tables[changed];
    if indexes.len() + checks.len() + foreign_keys.len() > MAX_CONSTRAINTS {
        return Err(cursor.problem_at(0, Cause::TooComplex));
    }
    cursor.expect_end().map(|()| true)
}

/// Scripts often open by clearing away an earlier run. Here there is none.
fn drop_table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<()> {
    if !cursor.eat_all("drop table") {
        return cursor.unsupported();
    }
    cursor.eat_all("if exists");
    let names = cursor.list(|item| item.name(Ok))?;
    if tables.iter().any(|table| names.contains(&table.name)) {
        return Err(cursor
            .problem_at(0, Cause::Unsupported("drop".to_owned()))
            .hinting(Some(Hint::LeaveOut)));
    }
    cursor.eat("cascade");
    cursor.expect_end()
}

fn analyze(cursor: &mut Cursor, tables: &mut [Table]) -> Parsed<()> {
    cursor.eat("vacuum");
    cursor.eat("analyze");
    let named = if cursor.peek() == ";" {
        Vec::from_iter(0..tables.len())
    } else {
        cursor.list(|item| table(item, tables))?
    };
    named.into_iter().for_each(|at| tables[at].is_measured = true);
    cursor.expect_end()
}

fn create_table(cursor: &mut Cursor, tables: &mut Vec<Table>) -> Parsed<usize> {
    cursor.eat_all("create table");
    cursor.eat_all("if not exists");
    if cursor.peek_past(1) == "." {
        return cursor.instead(Hint::LeaveOut);
    }
    let name = cursor.name(|name| unused(name, tables.iter().map(|table| &table.name)))?;
    if cursor.peek() == "as" {
        return cursor.instead(Hint::Write("create table t (…); insert into t select …"));
    }
    // A constraint may name a later column, so the columns are read first.
    let mut columns: Vec<Column> = Vec::new();
    let rests = cursor.bracketed(|inside| {
        inside.list(|item| {
            let is_constraint =
                matches!(item.peek(), "constraint" | "check" | "foreign" | "unique")
                    || (item.peek(), item.peek_past(1)) == ("primary", "key");
            let owner = (!is_constraint).then_some(columns.len());
            if !is_constraint {
                columns.push(column(item, &columns)?);
            }
            let rest = item.clone();
            while !matches!(item.peek(), "," | ")" | ";") {
                item.skip();
            }
            Ok((rest, owner))
        })
    })?;
    if columns.is_empty() {
        return cursor.fail(Cause::ExpectedTerm(cursor.found()));
    }
    let (at, mut references) = (tables.len(), Vec::<Reference>::new());
    tables.push(Table { name, columns, ..Table::default() });
    for (mut rest, owner) in rests {
        constraints::read(&mut rest, tables, at, owner, &mut references)?;
    }
    if let Some(primary) = tables[at].indexes.iter().position(|index| index.is_primary) {
        tables[at].indexes[..=primary].rotate_right(1);
    }
    references.into_iter().try_for_each(|reference| reference.add(cursor, tables, at))?;
    cursor.expect_end().map(|()| at)
}

fn column(cursor: &mut Cursor, earlier: &[Column]) -> Parsed<Column> {
    cursor.has_room_after(earlier.len())?;
    let name = cursor.name(|name| unused(name, earlier.iter().map(|column| &column.name)))?;
    let (is_serial, shape) = (cursor.peek().contains("serial"), shape(cursor)?);
    let plain = Column { size: shape.size, ..Column::plain(&name, shape.kind) };
    Ok(if is_serial {
        Column { required: true, fill: Fill::Serial { always: false }, ..plain }
    } else {
        plain
    })
}

fn unused<'a>(name: String, mut taken: impl Iterator<Item = &'a String>) -> Result<String, Cause> {
    if taken.any(|other| *other == name) { Err(Cause::Repeated(name)) } else { Ok(name) }
}

fn create_index(
    cursor: &mut Cursor,
    tables: &mut [Table],
    is_filled: &dyn Fn(usize) -> bool,
) -> Parsed<usize> {
    cursor.advance();
    let is_unique = cursor.eat("unique");
    cursor.expect("index")?;
    cursor.eat_all("if not exists");
    if cursor.peek() != "on" {
        cursor.name(Ok)?;
    }
    cursor.expect("on")?;
    let (at, mut columns) = (table(cursor, tables)?, Vec::new());
    cursor.eat_all("using btree");
    cursor.bracketed(|inside| {
        inside.list(|item| {
            if item.peek_past(1) == "(" {
                return item.instead(Hint::Write("create index on t (a, b)"));
            }
            new_column(item, &tables[at], &mut columns).map(|_| item.eat("asc") || item.eat("desc"))
        })
    })?;
    let condition =
        if cursor.eat("where") { Some(constraints::condition(cursor, &tables[at])?) } else { None };
    tables[at].indexes.push(Index {
        name: String::new(),
        columns,
        is_unique,
        is_primary: false,
        condition,
    });
    // Building an index counts the rows.
    tables[at].is_measured |= is_filled(at);
    Ok(at)
}

fn alter_table(
    cursor: &mut Cursor,
    tables: &mut [Table],
    is_filled: &dyn Fn(usize) -> bool,
) -> Parsed<usize> {
    cursor.eat_all("alter table");
    cursor.eat("only");
    let (at, mut references) = (table(cursor, tables)?, Vec::new());
    let indexes = tables[at].indexes.len();
    cursor.list(|item| {
        if !item.eat("add")
            || !matches!(item.peek(), "constraint" | "check" | "foreign" | "unique" | "primary")
        {
            return item.instead(Hint::Write("create table t (…, name type)"));
        }
        constraints::read(item, tables, at, None, &mut references)
    })?;
    references.into_iter().try_for_each(|reference| reference.add(cursor, tables, at))?;
    tables[at].is_measured |= is_filled(at) && tables[at].indexes.len() > indexes;
    Ok(at)
}
