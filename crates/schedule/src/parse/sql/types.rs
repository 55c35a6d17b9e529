//! The names of types.

use crate::Type;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::label::is_among;
use crate::parse::{Cause, Hint};
use crate::value::{LONGEST_TEXT, Shape, Size};

/// The types that a column can have, each in its usual spelling.
pub const TYPE_NAMES: [&str; 13] = [
    "int",
    "bigint",
    "smallint",
    "serial",
    "bigserial",
    "numeric(p, s)",
    "text",
    "varchar(n)",
    "char(n)",
    "bool",
    "date",
    "time",
    "timestamp",
];
const SPELLINGS: [(&str, Type); 10] = [
    ("int integer int4 serial serial4", Type::Int),
    ("bigint int8 bigserial serial8", Type::BigInt),
    ("smallint int2 smallserial serial2", Type::SmallInt),
    ("numeric decimal dec", Type::Numeric),
    ("text varchar", Type::Text),
    ("char character", Type::Char),
    ("bool boolean", Type::Bool),
    ("date", Type::Date),
    ("time", Type::Time),
    ("timestamp", Type::Timestamp),
];
const MOST_DIGITS: usize = 38;

pub(super) fn named(word: &str) -> Option<Type> {
    SPELLINGS.iter().find(|(words, _)| is_among(words, word)).map(|&(_, kind)| kind)
}

pub(super) fn shape(cursor: &mut Cursor) -> Parsed<Shape> {
    let word = cursor.peek();
    let Some(mut kind) = named(word) else {
        let hint = Hint::in_place_of(word).unwrap_or_else(|| Hint::OneOf(TYPE_NAMES.join(", ")));
        return Err(cursor.problem(Cause::UnknownType(cursor.found())).hinting(Some(hint)));
    };
    cursor.advance();
    if kind == Type::Char && cursor.eat("varying") {
        kind = Type::Text;
    }
    if cursor.eat_all("without time zone") || cursor.peek() != "(" {
        let size = (kind == Type::Char).then_some(Size { length: 1, scale: 0 });
        return if cursor.peek() == "with" {
            cursor.instead(Hint::Write("timestamp"))
        } else {
            Ok(Shape { kind, size })
        };
    }
    let most = match kind {
        Type::Numeric => MOST_DIGITS,
        Type::Char => LONGEST_TEXT,
        Type::Text if word != "text" => 10_485_760,
        _ => return cursor.instead(Hint::Write(kind.name())),
    };
    let size = cursor.bracketed(|inside| {
        let length = count(inside, 1, most)?;
        let scale =
            if kind == Type::Numeric && inside.eat(",") { count(inside, 0, length)? } else { 0 };
        Ok(Size { length, scale: scale as i32 })
    })?;
    Ok(Shape { kind, size: Some(size) })
}

/// A whole number, written out.
pub(super) fn count(cursor: &mut Cursor, least: usize, most: usize) -> Parsed<usize> {
    let count = cursor.peek().parse().ok().filter(|count| (least..=most).contains(count));
    let count = count.map_or_else(|| cursor.fail(Cause::ExpectedCount { least, most }), Ok)?;
    cursor.advance();
    Ok(count)
}
