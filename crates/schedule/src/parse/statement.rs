//! SQL that makes tables and changes rows.

use super::Cause;
use super::cursor::{Cursor, Parsed};
use super::expression::{Scope, Variable, check};
use super::select::select;
use crate::sql::{Action, Data, Expression};
use crate::{Column, Table, Type, Value};

/// Scripts often open by clearing away an earlier run. Here there is none.
pub(super) fn drop_table(cursor: &mut Cursor) -> Parsed<()> {
    if !cursor.eat_all(&["drop", "table"]) {
        return cursor.unsupported();
    }
    cursor.eat_all(&["if", "exists"]);
    cursor.list(|item| item.name(Ok))?;
    cursor.eat("cascade");
    cursor.expect_end()
}

pub(super) fn create_table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Table> {
    cursor.expect("create")?;
    if !cursor.eat("table") {
        return cursor.unsupported();
    }
    cursor.eat_all(&["if", "not", "exists"]);
    let name = cursor.name(|name| unused(name, tables.iter().map(|table| &table.name)))?;
    let mut columns: Vec<Column> = Vec::new();
    cursor.bracketed(|inside| inside.list(|item| element(item, &mut columns)))?;
    cursor.expect_end()?;
    Ok(Table { name, columns })
}

/// A column, or a key on one of the columns before it.
fn element(cursor: &mut Cursor, columns: &mut Vec<Column>) -> Parsed<()> {
    let (start, is_primary) = (cursor.clone(), cursor.eat_all(&["primary", "key"]));
    if !is_primary && !cursor.eat("unique") {
        return column(cursor, columns).map(|new| columns.push(new));
    }
    match cursor
        .bracketed(|inside| inside.list(|item| Scope::new(&[]).over(columns).column(item)))?[..]
    {
        [key] => {
            (columns[key].unique, columns[key].required) =
                (true, is_primary || columns[key].required)
        }
        _ => return start.fail(Cause::Unsupported("a key of several columns".to_owned())),
    }
    Ok(())
}

fn unused<'a>(name: String, mut taken: impl Iterator<Item = &'a String>) -> Result<String, Cause> {
    if taken.any(|other| *other == name) { Err(Cause::Repeated(name)) } else { Ok(name) }
}

fn column(cursor: &mut Cursor, earlier: &[Column]) -> Parsed<Column> {
    if matches!(cursor.peek(), "constraint" | "check" | "foreign") {
        return cursor.unsupported();
    }
    cursor.has_room_after(earlier.len())?;
    let name = cursor.name(|name| unused(name, earlier.iter().map(|column| &column.name)))?;
    let kind = cursor.name(|kind| match kind.as_str() {
        "int" | "integer" | "int4" => Ok(Type::Int),
        "text" => Ok(Type::Text),
        "bool" | "boolean" => Ok(Type::Bool),
        _ => Err(Cause::Unsupported(kind)),
    })?;
    let mut column = Column::plain(&name, kind);
    while !matches!(cursor.peek(), "," | ")" | ";") {
        if cursor.eat("primary") {
            cursor.expect("key")?;
            (column.unique, column.required) = (true, true);
        } else if cursor.eat("not") {
            cursor.expect("null")?;
            column.required = true;
        } else if cursor.eat("unique") {
            column.unique = true;
        } else {
            return cursor.unsupported();
        }
    }
    Ok(column)
}

/// A select, insert, update or delete, and the variables that it sets.
pub(super) fn data(
    cursor: &mut Cursor,
    tables: &[Table],
    scope: Scope,
) -> Parsed<(Data, Vec<Variable>)> {
    let start = cursor.clone();
    cursor.advance();
    let data = match start.peek() {
        "select" => return select(cursor, tables, scope),
        "insert" => insert(cursor, tables, scope)?,
        "update" => update(cursor, tables, scope)?,
        "delete" => {
            cursor.expect("from")?;
            let table = table(cursor, tables)?;
            Data {
                table,
                filter: filter(cursor, scope.over(&tables[table].columns))?,
                action: Action::Delete,
            }
        }
        "create" => return start.fail(Cause::Unsupported("create in a session".to_owned())),
        _ => return start.unsupported(),
    };
    Ok((data, Vec::new()))
}

pub(super) fn table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<usize> {
    if cursor.peek() == "(" {
        return cursor.fail(Cause::Unsupported("a subquery".to_owned()));
    }
    cursor.name(|name| {
        tables.iter().position(|table| table.name == name).ok_or(Cause::UnknownTable(name))
    })
}

pub(super) fn filter(cursor: &mut Cursor, scope: Scope) -> Parsed<Expression> {
    if cursor.eat("where") { scope.typed(cursor, Type::Bool) } else { Ok(Expression::TRUE) }
}

fn insert(cursor: &mut Cursor, tables: &[Table], scope: Scope) -> Parsed<Data> {
    cursor.expect("into")?;
    let table = table(cursor, tables)?;
    let columns = &tables[table].columns;
    let mut targets = Vec::new();
    let names_targets = cursor.peek() == "(";
    if names_targets {
        cursor.bracketed(|inside| inside.list(|item| target(item, columns, &mut targets)))?;
    } else {
        targets.extend(0..columns.len());
    }
    cursor.expect("values")?;
    let rows = cursor.list(|cursor| {
        let start = cursor.clone();
        let values =
            cursor.bracketed(|inside| inside.list(|item| Ok((item.clone(), scope.any(item)?))))?;
        if values.len() > targets.len() || (names_targets && values.len() < targets.len()) {
            return start.fail(Cause::WrongCount { wanted: targets.len(), found: values.len() });
        }
        let mut row = vec![Expression::Literal(Value::Null); columns.len()];
        for (&column, (at, (value, kind))) in targets.iter().zip(values) {
            check(&at, Some(columns[column].kind), kind)?;
            row[column] = value;
        }
        Ok(row)
    })?;
    Ok(Data { table, filter: Expression::TRUE, action: Action::Insert(rows) })
}

/// A column to be written, which must not be among those already `named`.
fn target(cursor: &mut Cursor, columns: &[Column], named: &mut Vec<usize>) -> Parsed<usize> {
    let start = cursor.clone();
    let column = Scope::new(&[]).over(columns).column(cursor)?;
    if named.contains(&column) {
        return start.fail(Cause::Repeated(columns[column].name.clone()));
    }
    named.push(column);
    Ok(column)
}

fn update(cursor: &mut Cursor, tables: &[Table], scope: Scope) -> Parsed<Data> {
    let table = table(cursor, tables)?;
    let columns = &tables[table].columns;
    cursor.expect("set")?;
    let mut named = Vec::new();
    let assignments = cursor.list(|item| {
        let column = target(item, columns, &mut named)?;
        item.expect("=")?;
        Ok((column, scope.over(columns).typed(item, columns[column].kind)?))
    })?;
    Ok(Data {
        table,
        filter: filter(cursor, scope.over(columns))?,
        action: Action::Update(assignments),
    })
}
