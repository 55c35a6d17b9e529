//! Schedules such as `r1[x] w2[x=5] c2 a1`. Each operation stands for a statement on one table.

use super::cursor::{Cursor, Parsed};
use super::limits::{MAX_ROWS, MAX_STATEMENTS};
use super::tagged::Speaker;
use super::tokens::{Kind, Token, tokenize};
use super::{Cause, Parts, Problem, opening};
use crate::{Notation, Session, Step};

/// What a script in either other notation begins with.
const STATEMENT_STARTS: [&str; 9] =
    ["create", "drop", "begin", "select", "insert", "update", "set", "write", "read"];
const SEPARATORS: [&str; 7] = [",", ";", ".", "…", "→", "-", ">"];

struct Item {
    name: String,
    initial: Option<i32>,
    is_written: bool,
}

struct Operation {
    session: Session,
    text: String,
    sql: String,
    span: std::ops::Range<usize>,
}

pub(super) fn is_textbook(tokens: &[Token]) -> bool {
    let mut words = tokens.iter().filter(|token| token.kind == Kind::Word).peekable();
    words.peek().is_some_and(|first| !STATEMENT_STARTS.contains(&first.folded.as_str()))
        && words.any(|word| heads(&word.folded).is_some())
}

pub(super) fn parse(text: &str, all: &[Token]) -> Result<Parts, Vec<Problem>> {
    let tokens: Vec<Token> = all
        .iter()
        .filter(|token| !matches!(token.kind, Kind::Comment | Kind::LineEnd))
        .cloned()
        .collect();
    let (mut cursor, mut items) = (Cursor::new(text, &tokens), Vec::new());
    // A name for the schedule, as in `H1:` or `S =`.
    let names_it = cursor.peek_past(1) == ":"
        || (cursor.peek_past(1) == "=" && heads(cursor.peek_past(2)).is_some());
    (0..if names_it { 2 } else { 0 }).for_each(|_| cursor.advance());
    let (mut operations, mut problems) = (Vec::new(), Vec::new());
    while cursor.token().is_some()
        && operations.len() <= MAX_STATEMENTS
        && items.len() <= MAX_ROWS
        && problems.len() <= MAX_STATEMENTS
    {
        if SEPARATORS.contains(&cursor.peek()) {
            cursor.advance();
        } else if let Err(problem) = next(&mut cursor, &mut items, &mut operations) {
            problems.push(problem);
            cursor.advance();
            while cursor.token().is_some() && heads(cursor.peek()).is_none() {
                cursor.advance();
            }
        }
    }
    problems.extend(
        operations
            .get(MAX_STATEMENTS)
            .map(|extra: &Operation| Cause::TooLong(MAX_STATEMENTS).at(text, extra.span.clone())),
    );
    let mut parts = Parts::default();
    parts.head.notation = Notation::Textbook;
    let rows = items.iter().map(|item| {
        format!("insert into items values ('{}', {});", item.name, item.initial.unwrap_or(0))
    });
    let setup = String::from_iter(rows);
    let setup = format!("create table items (name text primary key, value int);{setup}");
    // Its place is in the SQL that stands for the text, and so means nothing to the reader.
    problems.extend(parts.set_up(&setup).err().map(|problem| problem.cause.at(text, 0..0)));

    let comments = all
        .iter()
        .filter(|token| token.kind == Kind::Comment)
        .map(|comment| format!("{}\n", comment.text.trim_end()));
    let initials =
        items.iter().filter_map(|item| Some(format!("{}={} ", item.name, item.initial?)));
    let margin = String::from_iter(comments.chain(initials));
    parts.head.margins = [opening(&margin, margin.len()), "\n".to_owned()];

    let mut speakers: [Speaker; Session::LAST as usize] = Default::default();
    for Operation { session, text: written, sql, span } in operations {
        match parts.statement(
            &mut Cursor::new(&sql, &tokenize(&sql)),
            &mut speakers[usize::from(session.0) - 1],
        ) {
            Ok(statement) => parts.steps.push(Step {
                session,
                text: written,
                remark: String::new(),
                sql,
                notes: String::new(),
                statement,
            }),
            Err(problem) => problems.push(problem.cause.at(text, span)),
        }
    }
    if problems.is_empty() { Ok(parts) } else { Err(problems) }
}

/// Reads one word's operations, or a starting value such as `x=50`.
fn next(cursor: &mut Cursor, items: &mut Vec<Item>, operations: &mut Vec<Operation>) -> Parsed<()> {
    if cursor.peek_past(1) == "=" && operations.is_empty() {
        let item = item(cursor, items)?;
        cursor.advance();
        item.initial = Some(number(cursor)?);
        return Ok(());
    }
    let start = cursor.clone();
    let Some(heads) = heads(cursor.peek()) else {
        return cursor.fail(Cause::BadOperation(cursor.found()));
    };
    for (at, &(letter, number)) in heads.iter().enumerate() {
        if !(1..=Session::LAST).contains(&number) {
            return cursor.fail(Cause::BadSession(Session::LAST));
        }
        if at + 1 == heads.len() {
            cursor.advance();
        }
        let operand_start = cursor.offset();
        let sql = match letter {
            'b' => "begin".to_owned(),
            'c' => "commit".to_owned(),
            'a' => "rollback".to_owned(),
            _ => access(cursor, letter, number, items)?,
        };
        let text = format!("{letter}{number}{}", cursor.since(operand_start));
        let span = start.offset()..start.offset() + cursor.since(start.offset()).len();
        operations.push(Operation { session: Session(number), text, sql, span });
    }
    Ok(())
}

/// The brackets of a read or a write, as SQL.
fn access(cursor: &mut Cursor, letter: char, session: u8, items: &mut Vec<Item>) -> Parsed<String> {
    let closer = if cursor.eat("(") { ")" } else { cursor.expect("[").map(|()| "]")? };
    let item = item(cursor, items)?;
    let (name, has_value) = (item.name.clone(), cursor.eat("=") || cursor.eat(","));
    let sql = if letter == 'r' {
        // What a book says was read is only a claim, unless it can be where the item started.
        let claimed = if has_value { Some(number(cursor)?) } else { None };
        item.initial = item.initial.or(claimed.filter(|_| !item.is_written));
        format!("select value as {name} from items where name = '{name}'")
    } else {
        item.is_written = true;
        let value = if has_value { formula(cursor, closer)? } else { session.to_string() };
        format!("update items set value = {value} where name = '{name}'")
    };
    cursor.expect(closer)?;
    Ok(sql)
}

/// Arithmetic, in which an item stands for the value that this transaction last read.
fn formula(cursor: &mut Cursor, closer: &str) -> Parsed<String> {
    let mut terms = Vec::new();
    while let Some(token) = cursor.token().filter(|token| token.text != closer || terms.is_empty())
    {
        terms.push(match token.kind {
            Kind::Word if heads(&token.folded).is_none() => format!(":{}", token.text),
            Kind::Number => token.text.to_owned(),
            _ if ["+", "-", "*", "/"].contains(&token.text) => token.text.to_owned(),
            _ if terms.is_empty() => return cursor.fail(Cause::ExpectedTerm(cursor.found())),
            _ => break,
        });
        cursor.advance();
    }
    Ok(terms.join(" "))
}

fn item<'a>(cursor: &mut Cursor, items: &'a mut Vec<Item>) -> Parsed<&'a mut Item> {
    let name = cursor.found();
    cursor.name(Ok)?;
    let at =
        items.iter().position(|item| item.name.eq_ignore_ascii_case(&name)).unwrap_or(items.len());
    if at == items.len() {
        items.push(Item { name, initial: None, is_written: false });
    }
    Ok(&mut items[at])
}

fn number(cursor: &mut Cursor) -> Parsed<i32> {
    let sign = if cursor.eat("-") { -1 } else { 1 };
    let number = cursor.int()?;
    Ok(sign * number)
}

/// The letter and transaction of each operation in a word such as `r1`, `w_2`, `c₁` or `c1r2`.
fn heads(word: &str) -> Option<Vec<(char, u8)>> {
    let mut heads: Vec<(char, Option<u8>)> = Vec::new();
    for c in word.chars().filter(|&c| c != '_') {
        let digit = c.to_digit(10).or(('₀'..='₉').contains(&c).then(|| c as u32 - '₀' as u32));
        match (digit, heads.last_mut()) {
            (Some(digit), Some((_, number))) => {
                *number = Some(number.unwrap_or(0).saturating_mul(10).saturating_add(digit as u8))
            }
            // Only the last can be followed by brackets.
            (None, None | Some(('b' | 'c' | 'a', _))) if "rwbca".contains(c) => {
                heads.push((c, None))
            }
            _ => return None,
        }
    }
    heads
        .into_iter()
        .map(|(letter, number)| Some((letter, number?)))
        .collect::<Option<Vec<_>>>()
        .filter(|heads| !heads.is_empty())
}
