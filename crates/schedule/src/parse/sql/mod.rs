//! Parses SQL, checking names and types on the way.

mod calls;
mod constraints;
mod definitions;
mod from;
mod operators;
mod query;
mod scope;
mod terms;
mod typed;
mod types;
mod writes;

pub(super) use definitions::define;
use scope::{Gathered, Scope};
pub use types::TYPE_NAMES;

use super::Hint;
use super::cursor::{Cursor, Parsed};
use crate::sql::{Action, Data, Patience};
use crate::{Table, TableLockMode, Type};

/// A column of an earlier result, which the session can use as `:name`. `null` has no type.
pub(super) type Variable = (String, Option<Type>);

/// A statement that reads, writes or locks, and the variables that it sets.
pub(super) fn data(
    cursor: &mut Cursor,
    tables: &[Table],
    variables: &[Variable],
) -> Parsed<(Data, Vec<Variable>)> {
    let gathered = Gathered::default();
    let scope = Scope::new(tables, variables, &gathered);
    let (action, outputs) = match cursor.peek() {
        "select" => {
            let (mut query, outputs) = scope.select(cursor)?;
            query.is_shown = true;
            (Action::Select(scope.register(cursor, query)?), outputs)
        }
        "insert" => scope.insert(cursor)?,
        "update" | "delete" => scope.change(cursor)?,
        "lock" => (lock_tables(cursor, scope)?, Vec::new()),
        "create" | "alter" | "drop" | "analyze" => return cursor.instead(Hint::MoveToSetUp),
        "use" => return cursor.unsupported(),
        "set" => {
            cursor.advance();
            return cursor.unsupported();
        }
        word => return cursor.instead(Hint::in_place_of(word).unwrap_or_else(Hint::statements)),
    };
    let variables =
        Vec::from_iter(outputs.iter().map(|output| (output.name.clone(), output.settled_kind())));
    let names = variables.iter().map(|(name, _)| name.clone()).collect();
    let returned = outputs.into_iter().filter(|_| !matches!(action, Action::Select(_)));
    let returning = returned.map(|output| output.value).collect();
    let (queries, tables) = (gathered.queries.take(), gathered.tables.take());
    Ok((Data { action, returning, names, queries, tables }, variables))
}

fn lock_tables(cursor: &mut Cursor, scope: Scope) -> Parsed<Action> {
    cursor.advance();
    cursor.eat("table");
    let tables = cursor.list(|item| scope.table(item))?;
    let mut mode = TableLockMode::AccessExclusive;
    if cursor.eat("in") {
        let named = TableLockMode::ALL
            .into_iter()
            .find(|mode| cursor.eat_all(&format!("{} mode", mode.name())));
        mode = named.map_or_else(
            || cursor.expected("share mode, exclusive mode, access exclusive mode"),
            Ok,
        )?;
    }
    tables.into_iter().for_each(|table| scope.lock(table, mode));
    Ok(Action::LockTables(if cursor.eat("nowait") { Patience::NoWait } else { Patience::Wait }))
}
