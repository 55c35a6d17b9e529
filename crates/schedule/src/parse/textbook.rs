//! Schedules such as `r1[x] w2[x=5] c2 a1`. Each operation stands for a statement on one table.

use super::cursor::{Cursor, Parsed};
use super::label::is_among;
use super::limits::{MAX_ROWS, MAX_STATEMENTS};
use super::operation::{closer_of, heads, speaker, verb};
use super::tagged::Speaker;
use super::tokens::{Kind, Token, tokenize};
use super::{Cause, Parts, Problem, opening};
use crate::written::Access;
use crate::{Notation, Session, Step};

/// What a statement in either other notation begins with.
const STATEMENT_STARTS: &str =
    "create drop select insert update delete set write read ask weigh audit confidence";
const SEPARATORS: [&str; 13] = [",", ";", ".", "…", "→", "-", ">", "<", "{", "}", "$", "，", "、"];

struct Item {
    name: String,
    initial: Option<i32>,
    is_written: bool,
}

struct Operation {
    session: Session,
    text: String,
    sql: String,
    access: Option<Access>,
    span: std::ops::Range<usize>,
}

pub(super) fn is_textbook(tokens: &[Token]) -> bool {
    let code = Vec::from_iter(tokens.iter().filter(|token| token.is_code()));
    let (mut depth, mut has_operation) = (0_usize, false);
    for (at, token) in code.iter().enumerate() {
        let next = code.get(at + 1).map_or(";", |next| next.text);
        let has_operand = closer_of(next).is_some();
        match token.text {
            opener if closer_of(opener).is_some() => depth += 1,
            ")" | "]" | "）" => depth = depth.saturating_sub(1),
            word if depth == 0
                && is_among(STATEMENT_STARTS, word)
                && !has_operand
                && next != "=" =>
            {
                return false;
            }
            _ if token.kind == Kind::Word => {
                let is_verb = verb(&token.folded).is_some() && (has_operand || next == "{");
                has_operation |= is_verb || heads(&token.folded).is_some();
            }
            _ => {}
        }
    }
    has_operation
}

pub(super) fn parse(text: &str, all: &[Token]) -> Result<Parts, Vec<Problem>> {
    let tokens = Vec::from_iter(all.iter().filter(|token| token.is_code()).cloned());
    let (mut cursor, mut items) = (Cursor::new(text, &tokens), Vec::new());
    skip_title(&mut cursor);
    let mut speaking = None;
    let (mut operations, mut problems) = (Vec::new(), Vec::new());
    while cursor.token().is_some()
        && operations.len() <= MAX_STATEMENTS
        && items.len() <= MAX_ROWS
        && problems.len() <= MAX_STATEMENTS
    {
        if SEPARATORS.contains(&cursor.peek()) {
            cursor.advance();
        } else if let Some(number) = speaker(cursor.peek()).filter(|_| cursor.peek_past(1) != "=") {
            speaking = Some(number);
            cursor.advance();
            cursor.eat(":");
        } else if let Err(problem) = next(&mut cursor, speaking, &mut items, &mut operations) {
            problems.push(problem);
            cursor.advance();
            while cursor.token().is_some()
                && heads(cursor.peek()).is_none()
                && speaker(cursor.peek()).is_none()
            {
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
    parts.head.margins = [opening(&margin), "\n".to_owned()];

    let mut speakers: [Speaker; Session::LAST as usize] = Default::default();
    for Operation { session, text: written, sql, access, span } in operations {
        match parts.statement(
            &mut Cursor::new(&sql, &tokenize(&sql)),
            &mut speakers[usize::from(session.0) - 1],
        ) {
            Ok(statement) => {
                parts.steps.push(Step { sql, access, ..Step::plain(session, &written, statement) })
            }
            // The read may be among the operations that were refused.
            Err(Problem { cause: Cause::UnknownVariable(name), .. })
                if !problems.is_empty()
                    && items.iter().any(|item| item.name.eq_ignore_ascii_case(&name)) => {}
            Err(problem) => problems.push(problem.cause.at(text, span)),
        }
    }
    if problems.is_empty() { Ok(parts) } else { Err(problems) }
}

/// Passes a name for the schedule, as in `H1:`, `S' =` or `Schedule 2:`.
fn skip_title(cursor: &mut Cursor) {
    let Some(mark) = (1..=3).find(|&at| matches!(cursor.peek_past(at), ":" | "=")) else { return };
    let is_value = cursor.peek_past(mark) == "="
        && cursor.peek_past(mark + 1).starts_with(|c: char| c == '-' || c.is_ascii_digit());
    let is_title = speaker(cursor.peek_past(mark - 1)).is_none() || cursor.peek_past(mark) == "=";
    if is_title && !is_value && (0..mark).all(|at| closer_of(cursor.peek_past(at)).is_none()) {
        (0..=mark).for_each(|_| cursor.advance());
    }
}

/// Reads one word's operations, or a starting value such as `x=50`.
fn next(
    cursor: &mut Cursor,
    speaking: Option<u8>,
    items: &mut Vec<Item>,
    operations: &mut Vec<Operation>,
) -> Parsed<()> {
    if cursor.peek_past(1) == "=" && operations.is_empty() {
        let item = item(cursor, items)?;
        cursor.advance();
        item.initial = Some(number(cursor)?);
        return Ok(());
    }
    let start = cursor.clone();
    let (mut after, mut inside) = (cursor.clone(), None);
    after.advance();
    // The number may stand apart from the verb: `r_{1}(x)`, `read(T1, x)`, or `T1: R(x)`.
    let apart = verb(cursor.peek()).and_then(|letter| {
        let number = if let (Some(closer), Some(number), "," | ")") =
            (closer_of(after.peek()), speaker(after.peek_past(1)), after.peek_past(2))
        {
            inside = Some(closer);
            number
        } else if let ("{", Ok(number), "}") =
            (after.peek(), after.peek_past(1).parse(), after.peek_past(2))
        {
            number
        } else {
            return Some(vec![(letter, speaking?)]);
        };
        (0..3).for_each(|_| after.advance());
        Some(vec![(letter, number)])
    });
    let Some(heads) = apart.or_else(|| heads(cursor.peek())) else {
        return cursor.fail(Cause::BadOperation(cursor.found()));
    };
    if heads.iter().any(|(_, number)| !(1..=Session::LAST).contains(number)) {
        return cursor.fail(Cause::BadSession(Session::LAST));
    }
    *cursor = after;
    for (letter, number) in heads {
        let operand_start = cursor.offset();
        let (sql, access) = match letter {
            'b' => ("begin".to_owned(), None),
            'c' => ("commit".to_owned(), None),
            'a' => ("rollback".to_owned(), None),
            _ => access(cursor, inside, letter, number, items).map(|(sql, it)| (sql, Some(it)))?,
        };
        let opener = if inside.is_some() { start.peek_past(1) } else { "" };
        let operand = format!("{opener}{}", cursor.since(operand_start));
        let text = format!("{letter}{number}{}", if access.is_some() { &operand } else { "" });
        let span = start.offset()..start.offset() + cursor.since(start.offset()).len();
        operations.push(Operation { session: Session(number), text, sql, access, span });
    }
    Ok(())
}

/// The brackets of a read or a write, as SQL. `closer` is given if they are already open.
fn access(
    cursor: &mut Cursor,
    closer: Option<&'static str>,
    letter: char,
    session: u8,
    items: &mut Vec<Item>,
) -> Parsed<(String, Access)> {
    let closer = match (closer, closer_of(cursor.peek())) {
        (Some(closer), _) => closer,
        (None, Some(closer)) => {
            cursor.advance();
            closer
        }
        (None, None) => cursor.expect("[").map(|()| "]")?,
    };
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
    Ok((sql, Access { item: name, writes: letter == 'w' }))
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
    let name = cursor.word()?;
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
