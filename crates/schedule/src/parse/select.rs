use super::Cause;
use super::cursor::{Cursor, Parsed};
use super::expression::{Scope, Variable};
use super::statement::{filter, table};
use super::tokens::Kind;
use crate::sql::{Action, Aggregate, Data, Expression, Output, Select, Sort};
use crate::{Table, Type};

/// What follows `select`, and the variables that its columns become.
pub(super) fn select(
    cursor: &mut Cursor,
    tables: &[Table],
    scope: Scope,
) -> Parsed<(Data, Vec<Variable>)> {
    // The table is named after the columns, but is needed to resolve them.
    let mut ahead = cursor.clone();
    while !matches!(ahead.peek(), "from" | ";") {
        ahead.advance();
    }
    if !ahead.eat("from") {
        return cursor.fail(Cause::Unsupported("select without from".to_owned()));
    }
    let at = table(&mut ahead, tables)?;
    if ahead.token().is_some() && !matches!(ahead.peek(), "where" | "order") {
        return ahead.unsupported();
    }
    let (columns, start) = (&tables[at].columns, cursor.clone());
    let scope = scope.over(columns);
    let (outputs, variables): (Vec<Output>, Vec<Variable>) = if cursor.eat("*") {
        let plain = |at| Output { aggregate: None, value: Expression::Column(at) };
        columns
            .iter()
            .enumerate()
            .map(|(at, column)| (plain(at), (column.name.clone(), Some(column.kind))))
            .unzip()
    } else {
        cursor.columns(|item| output(item, scope))?.into_iter().unzip()
    };
    let aggregates = outputs.iter().filter(|output| output.aggregate.is_some()).count();
    if aggregates != 0 && aggregates != outputs.len() {
        return start.fail(Cause::Unsupported("a column beside an aggregate".to_owned()));
    }
    cursor.expect("from")?;
    cursor.advance();
    let filter = filter(cursor, scope)?;
    let mut select = Select {
        outputs,
        names: variables.iter().map(|(name, _)| name.clone()).collect(),
        order: Vec::new(),
    };
    if aggregates == 0 && cursor.eat_all(&["order", "by"]) {
        select.order = cursor.columns(|item| sort(item, &select, scope))?;
    }
    Ok((Data { table: at, filter, action: Action::Select(select) }, variables))
}

fn output(cursor: &mut Cursor, scope: Scope) -> Parsed<(Output, Variable)> {
    let aggregates = [
        ("count", Aggregate::Count),
        ("sum", Aggregate::Sum),
        ("min", Aggregate::Min),
        ("max", Aggregate::Max),
    ];
    let named = aggregates
        .into_iter()
        .find(|(name, _)| (cursor.peek(), cursor.peek_past(1)) == (name, "("));
    let (first, aggregate) = (cursor.peek(), named.map(|(_, aggregate)| aggregate));
    let (value, kind) = match aggregate {
        None => scope.any(cursor)?,
        Some(aggregate) => {
            cursor.advance();
            cursor.bracketed(|inside| match aggregate {
                Aggregate::Count if inside.eat("*") => Ok((Expression::TRUE, Some(Type::Int))),
                Aggregate::Count => Ok((scope.any(inside)?.0, Some(Type::Int))),
                Aggregate::Sum => Ok((scope.typed(inside, Type::Int)?, Some(Type::Int))),
                Aggregate::Min | Aggregate::Max => scope.any(inside),
            })?
        }
    };
    let has_own_name = aggregate.is_some() || matches!(value, Expression::Column(_));
    let name = if cursor.eat("as") {
        cursor.name(Ok)?
    } else {
        if has_own_name { first } else { "" }.to_owned()
    };
    if !matches!(cursor.peek(), "," | "from") {
        return cursor.unsupported();
    }
    Ok((Output { aggregate, value }, (name, kind)))
}

/// By an output's position or name, or else by an expression over the row.
fn sort(cursor: &mut Cursor, select: &Select, scope: Scope) -> Parsed<Sort> {
    let stands_alone = matches!(cursor.peek_past(1), "," | ";" | "asc" | "desc" | "nulls");
    let is_position =
        stands_alone && cursor.token().is_some_and(|token| token.kind == Kind::Number);
    let mut outputs = (1..).zip(&select.names).zip(&select.outputs);
    let named = outputs.find(|((position, name), _)| {
        stands_alone && [&usize::to_string(position), *name].contains(&&cursor.peek().to_owned())
    });
    let by = match named {
        Some((_, output)) => {
            cursor.advance();
            output.value.clone()
        }
        None if is_position => return cursor.fail(Cause::UnknownColumn(cursor.found())),
        None => scope.any(cursor)?.0,
    };
    let descending = !cursor.eat("asc") && cursor.eat("desc");
    let nulls_first =
        if cursor.eat("nulls") { cursor.one_of("first, last")? == 0 } else { descending };
    Ok(Sort { by, descending, nulls_first })
}
