//! Agent steps and their settings.

use super::cursor::{Cursor, Parsed};
use super::tagged::Speaker;
use super::tokens::Kind;
use super::{Cause, Hint};
use crate::agent::{Act, AgentStep, Key, Log, Settings};
use crate::script::{Statement, Work};

const VERBS: [&str; 10] = [
    "read",
    "write",
    "ask",
    "callback",
    "confidence",
    "weigh",
    "resolve",
    "audit",
    "crash",
    "replay",
];
const SETTINGS: [&str; 4] = ["log", "audit", "judge", "serializable"];

/// The question that a session has raised, which its `callback` and `resolve` are about.
pub(super) struct Asked {
    key: Key,
    of_a_person: bool,
}

pub(super) fn starts_step(cursor: &Cursor) -> bool {
    VERBS.contains(&cursor.peek())
        || (cursor.peek() == "set" && SETTINGS.contains(&cursor.peek_past(1)))
}

pub(super) fn step(
    cursor: &mut Cursor,
    speaker: &mut Speaker,
    settings: &mut Settings,
) -> Parsed<Statement> {
    let start = cursor.clone();
    let asked = || speaker.asked.as_ref().map_or_else(|| start.fail(Cause::NothingAsked), Ok);
    cursor.advance();
    let (key, act) = match start.peek() {
        "crash" => return Ok(Statement::Crash),
        "replay" => return Ok(Statement::Replay),
        "read" => (key(cursor)?, Act::Read),
        "audit" => (key(cursor)?, Act::Audit),
        "write" => (key(cursor)?, Act::Write(assigned(cursor)?)),
        "resolve" => (asked()?.key.clone(), Act::Resolve),
        "callback" if cursor.token().is_none() && !asked()?.of_a_person => {
            (asked()?.key.clone(), Act::Callback(None))
        }
        "callback" => (asked()?.key.clone(), Act::Callback(Some(value(cursor)?))),
        "ask" => {
            let of_a_person = cursor.one_of("judge, person")? == 1;
            let key = key(cursor)?;
            speaker.asked = Some(Asked { key: key.clone(), of_a_person });
            (key, Act::Ask(assigned(cursor)?))
        }
        "weigh" => {
            let key = key(cursor)?;
            speaker.asked = Some(Asked { key: key.clone(), of_a_person: false });
            (key, Act::Weigh)
        }
        "confidence" => {
            let about = (key(cursor)?, value(cursor)?);
            if !settings.candidates.contains(&about) {
                settings.candidates.push(about.clone());
            }
            (about.0, Act::Confidence { candidate: about.1, confidence: confidence(cursor)? })
        }
        "select" | "insert" | "update" | "delete" | "create" => return start.fail(Cause::Mixed),
        _ => return start.instead(Hint::OneOf(VERBS.join(", "))),
    };
    Ok(Statement::Work(Work::Agent(AgentStep { key, act })))
}

pub(super) fn setting(cursor: &mut Cursor, settings: &mut Settings) -> Parsed<()> {
    cursor.expect("set")?;
    let setting = SETTINGS[cursor.one_of("log, audit, judge, serializable")?];
    cursor.eat("key");
    cursor.expect("=")?;
    match setting {
        "log" => {
            settings.log =
                [Log::None, Log::Unkeyed, Log::Keyed][cursor.one_of("none, unkeyed, keyed")?]
        }
        "audit" => settings.audits = cursor.one_of("on, off")? == 0,
        "judge" => settings.judge = cursor.list(|item| Ok(item.one_of("new, old")? == 0))?,
        _ if cursor.peek_past(1) != "." && cursor.eat("none") => settings.serializable_keys.clear(),
        _ => settings.serializable_keys = cursor.list(key)?,
    }
    cursor.expect_end()
}

fn key(cursor: &mut Cursor) -> Parsed<Key> {
    let subject = cursor.word()?;
    cursor.expect(".")?;
    Ok(Key { subject, predicate: cursor.word()? })
}

fn assigned(cursor: &mut Cursor) -> Parsed<String> {
    cursor.expect("=")?;
    value(cursor)
}

/// Quoted text, or a single word or number.
fn value(cursor: &mut Cursor) -> Parsed<String> {
    let value = match cursor.token() {
        Some(token) if token.kind == Kind::Text => token.unquoted(),
        Some(token) if matches!(token.kind, Kind::Word | Kind::Number) => token.text.to_owned(),
        Some(token) if token.text == "'" => return cursor.fail(Cause::UnclosedQuote),
        _ => String::new(),
    };
    if value.trim().is_empty() {
        return cursor.fail(Cause::ExpectedTerm(cursor.found()));
    }
    cursor.advance();
    Ok(value)
}

/// In its shortest spelling, such as `0.8` or `1`.
fn confidence(cursor: &mut Cursor) -> Parsed<String> {
    cursor.expect("=")?;
    let (whole, decimals) = cursor.peek().split_once('.').unwrap_or((cursor.peek(), ""));
    let shortest = match (whole, decimals.trim_end_matches('0')) {
        ("0" | "1", "") => whole.to_owned(),
        ("0", decimals) => format!("0.{decimals}"),
        _ => return cursor.fail(Cause::BadConfidence),
    };
    cursor.advance();
    Ok(shortest)
}
