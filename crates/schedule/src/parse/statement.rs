use super::Cause;
use super::cursor::{Cursor, Parsed};
use super::expression::{Scope, check};
use crate::expression::Expression;
use crate::script::{Action, Aggregate, Data, Statement};
use crate::{Column, Table, Type, Value};

/// What follows `create`.
pub(super) fn create_table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Table> {
    if !cursor.eat("table") {
        return cursor.unsupported();
    }
    let name = cursor.name(|name| unused(name, tables.iter().map(|table| &table.name)))?;
    let mut columns: Vec<Column> = Vec::new();
    cursor.bracketed(|inside| {
        inside.list(|item| column(item, &columns).map(|new| columns.push(new)))
    })?;
    cursor.expect_end()?;
    Ok(Table { name, columns })
}

fn unused<'a>(name: String, mut taken: impl Iterator<Item = &'a String>) -> Result<String, Cause> {
    if taken.any(|other| *other == name) { Err(Cause::Repeated(name)) } else { Ok(name) }
}

fn column(cursor: &mut Cursor, earlier: &[Column]) -> Parsed<Column> {
    if matches!(cursor.peek(), "primary" | "unique" | "constraint" | "check" | "foreign") {
        return cursor.unsupported();
    }
    let name = cursor.name(|name| unused(name, earlier.iter().map(|column| &column.name)))?;
    let kind = cursor.name(|kind| match kind.as_str() {
        "int" | "integer" => Ok(Type::Int),
        "text" => Ok(Type::Text),
        "bool" | "boolean" => Ok(Type::Bool),
        _ => Err(Cause::Unsupported(kind)),
    })?;
    let mut column = Column { name, kind, unique: false, required: false };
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

pub(super) fn statement(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Statement> {
    let start = cursor.clone();
    cursor.advance();
    let statement = match start.peek() {
        "begin" => Statement::Begin,
        "commit" => Statement::Commit,
        "rollback" | "abort" => Statement::Rollback,
        "select" => Statement::Data(select(cursor, tables)?),
        "insert" => Statement::Data(insert(cursor, tables)?),
        "update" => Statement::Data(update(cursor, tables)?),
        "delete" => Statement::Data(from(cursor, tables, Action::Delete)?),
        _ => return start.unsupported(),
    };
    cursor.expect_end()?;
    Ok(statement)
}

fn table(cursor: &mut Cursor, tables: &[Table]) -> Parsed<usize> {
    cursor.name(|name| {
        tables.iter().position(|table| table.name == name).ok_or(Cause::UnknownTable(name))
    })
}

fn filter(cursor: &mut Cursor, table: &Table) -> Parsed<Expression> {
    if cursor.eat("where") {
        Scope::of(&table.columns).typed(cursor, Type::Bool)
    } else {
        Ok(Expression::TRUE)
    }
}

fn from(cursor: &mut Cursor, tables: &[Table], action: Action) -> Parsed<Data> {
    cursor.expect("from")?;
    let table = table(cursor, tables)?;
    Ok(Data { table, filter: filter(cursor, &tables[table])?, action })
}

fn select(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Data> {
    // The table is named after the columns, but is needed to resolve them.
    let mut ahead = cursor.clone();
    while !matches!(ahead.peek(), "from" | ";") {
        ahead.advance();
    }
    ahead.expect("from")?;
    let columns = &tables[table(&mut ahead, tables)?].columns;
    let scope = Scope::of(columns);
    let action = if cursor.eat("*") {
        Action::Select((0..columns.len()).map(Expression::Column).collect())
    } else if aggregate_named(cursor).is_some() {
        Action::Aggregate(cursor.list(|item| aggregate(item, scope))?)
    } else {
        Action::Select(cursor.list(|item| Ok(scope.any(item)?.0))?)
    };
    from(cursor, tables, action)
}

fn aggregate_named(cursor: &Cursor) -> Option<Aggregate> {
    match (cursor.peek(), cursor.peek_past(1)) {
        ("count", "(") => Some(Aggregate::Count),
        ("sum", "(") => Some(Aggregate::Sum),
        ("min", "(") => Some(Aggregate::Min),
        ("max", "(") => Some(Aggregate::Max),
        _ => None,
    }
}

fn aggregate(cursor: &mut Cursor, scope: Scope) -> Parsed<(Aggregate, Expression)> {
    let Some(aggregate) = aggregate_named(cursor) else { return cursor.unsupported() };
    cursor.advance();
    let operand = cursor.bracketed(|inside| match aggregate {
        Aggregate::Count if inside.eat("*") => Ok(Expression::TRUE),
        Aggregate::Sum => scope.typed(inside, Type::Int),
        _ => Ok(scope.any(inside)?.0),
    })?;
    Ok((aggregate, operand))
}

fn insert(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Data> {
    cursor.expect("into")?;
    let table = table(cursor, tables)?;
    let columns = &tables[table].columns;
    let mut targets = Vec::new();
    if cursor.peek() == "(" {
        cursor.bracketed(|inside| inside.list(|item| target(item, columns, &mut targets)))?;
    } else {
        targets.extend(0..columns.len());
    }
    cursor.expect("values")?;
    let rows = cursor.list(|cursor| {
        let start = cursor.clone();
        let values = cursor.bracketed(|inside| {
            inside.list(|item| Ok((item.clone(), Scope::of(&[]).any(item)?)))
        })?;
        if values.len() != targets.len() {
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
    let column = Scope::of(columns).column(cursor)?;
    if named.contains(&column) {
        return start.fail(Cause::Repeated(columns[column].name.clone()));
    }
    named.push(column);
    Ok(column)
}

fn update(cursor: &mut Cursor, tables: &[Table]) -> Parsed<Data> {
    let table = table(cursor, tables)?;
    let columns = &tables[table].columns;
    cursor.expect("set")?;
    let mut named = Vec::new();
    let assignments = cursor.list(|item| {
        let column = target(item, columns, &mut named)?;
        item.expect("=")?;
        Ok((column, Scope::of(columns).typed(item, columns[column].kind)?))
    })?;
    Ok(Data { table, filter: filter(cursor, &tables[table])?, action: Action::Update(assignments) })
}
