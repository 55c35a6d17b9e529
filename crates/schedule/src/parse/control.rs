//! Statements that begin, end and configure transactions.

use palimpsest_mvcc::Isolation;

use super::Hint;
use super::cursor::{Cursor, Parsed};
use super::tokens::Kind;
use crate::script::{Modes, Savepoint, Statement};

/// PostgreSQL accepts `read uncommitted`, and gives read committed.
const LEVELS: [(&str, Isolation); 4] = [
    ("read committed", Isolation::ReadCommitted),
    ("read uncommitted", Isolation::ReadCommitted),
    ("repeatable read", Isolation::Snapshot),
    ("serializable", Isolation::Serializable),
];
const LEVEL_NAMES: &str = "read committed, repeatable read, serializable";

/// `None`, with the cursor where it was, if the statement is of another kind.
pub(super) fn statement(cursor: &mut Cursor) -> Parsed<Option<Statement>> {
    if cursor.eat_all("set transaction") || cursor.eat_all("set session transaction") {
        return match modes(cursor)? {
            modes if modes == Modes::default() => {
                cursor.expected("isolation level, read only, read write")
            }
            modes => Ok(Some(Statement::SetModes(modes))),
        };
    }
    let statement = match (cursor.peek(), cursor.peek_past(1)) {
        ("begin", _) | ("start", "transaction") => Statement::Begin(Modes::default()),
        ("commit" | "end", _) => Statement::Commit,
        ("rollback" | "abort", _) => Statement::Rollback,
        _ => return Ok(None),
    };
    cursor.advance();
    let _ = cursor.eat("transaction") || cursor.eat("work");
    Ok(Some(match statement {
        Statement::Begin(_) => Statement::Begin(modes(cursor)?),
        _ => statement,
    }))
}

/// Like [`statement`], with those that agent steps lack.
pub(super) fn sql_statement(cursor: &mut Cursor) -> Parsed<Option<Statement>> {
    let act = if cursor.eat("savepoint") {
        Savepoint::Set
    } else if cursor.eat("release") {
        Savepoint::Release
    } else if cursor.eat_all("show transaction_isolation")
        || cursor.eat_all("show transaction isolation level")
    {
        return Ok(Some(Statement::ShowLevel));
    } else if cursor.eat_all("set session characteristics as transaction isolation level") {
        return Ok(Some(Statement::SetDefaultLevel(level(cursor)?)));
    } else if cursor.eat_all("set default_transaction_isolation") {
        cursor.one_of("=, to")?;
        return Ok(Some(Statement::SetDefaultLevel(level(cursor)?)));
    } else {
        match statement(cursor)? {
            Some(Statement::Rollback) if cursor.eat("to") => Savepoint::RollBack,
            other => return Ok(other),
        }
    };
    if cursor.peek_past(1) != ";" {
        cursor.eat("savepoint");
    }
    Ok(Some(Statement::Savepoint(act, cursor.name(Ok)?)))
}

fn modes(cursor: &mut Cursor) -> Parsed<Modes> {
    let mut modes = Modes::default();
    loop {
        if cursor.eat_all("isolation level") {
            modes.level = Some(level(cursor)?);
        } else if cursor.eat("read") {
            modes.is_read_only = Some(cursor.one_of("only, write")? == 0);
        } else if matches!(cursor.peek(), "serializable" | "isolation" | "repeatable") {
            return cursor.instead(Hint::Write("isolation level serializable"));
        } else if !cursor.eat_all("not deferrable") {
            return Ok(modes);
        }
        cursor.eat(",");
    }
}

fn level(cursor: &mut Cursor) -> Parsed<Isolation> {
    let is_quoted = |cursor: &mut Cursor, name: &str| {
        cursor.kind() == Some(Kind::Text) && cursor.eat(&format!("'{name}'"))
    };
    let named =
        LEVELS.into_iter().find(|(name, _)| cursor.eat_all(name) || is_quoted(cursor, name));
    named.map_or_else(|| cursor.expected(LEVEL_NAMES), |(_, level)| Ok(level))
}
