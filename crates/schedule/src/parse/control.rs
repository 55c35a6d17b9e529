//! Statements that begin, end and configure transactions.

use palimpsest_mvcc::Isolation;

use super::cursor::{Cursor, Parsed};
use crate::script::Statement;

/// `None`, with the cursor where it was, if the statement is of another kind.
pub(super) fn statement(cursor: &mut Cursor) -> Parsed<Option<Statement>> {
    if cursor.eat_all(&["set", "transaction"]) {
        return Ok(Some(Statement::SetLevel(level(cursor)?)));
    }
    let statement = match (cursor.peek(), cursor.peek_past(1)) {
        ("begin", _) | ("start", "transaction") => Statement::Begin(None),
        ("commit" | "end", _) => Statement::Commit,
        ("rollback" | "abort", _) => Statement::Rollback,
        _ => return Ok(None),
    };
    cursor.advance();
    let _ = cursor.eat("transaction") || cursor.eat("work");
    Ok(Some(match statement {
        Statement::Begin(_) if cursor.peek() == "isolation" => {
            Statement::Begin(Some(level(cursor)?))
        }
        _ => statement,
    }))
}

fn level(cursor: &mut Cursor) -> Parsed<Isolation> {
    if !cursor.eat_all(&["isolation", "level"]) {
        return cursor.unsupported();
    }
    let levels: [(&[&str], _); 4] = [
        (&["read", "committed"], Isolation::ReadCommitted),
        // PostgreSQL accepts the name, and gives read committed.
        (&["read", "uncommitted"], Isolation::ReadCommitted),
        (&["repeatable", "read"], Isolation::Snapshot),
        (&["serializable"], Isolation::Serializable),
    ];
    let named = levels.into_iter().find(|(words, _)| cursor.eat_all(words));
    named.map_or_else(
        || cursor.expected("read committed, repeatable read, serializable"),
        |(_, level)| Ok(level),
    )
}
