//! Functions and aggregates.

use std::cmp::Ordering;

use super::scope::Scope;
use super::terms::{negative, whole};
use super::typed::{Typed, all_as, common_kind, compare, numbers};
use super::types::shape;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::{Cause, Hint};
use crate::sql::{Aggregate, Comparison, Expression, Function};
use crate::{Type, Value};

const FUNCTIONS: &str = "count, sum, avg, min, max, coalesce, nullif, greatest, least, abs, round, \
    lower, upper, length, cast";

impl Scope<'_> {
    pub fn call(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let (name, at) = (cursor.peek(), cursor.position());
        let is_aggregate = matches!(name, "count" | "sum" | "avg" | "min" | "max");
        if !FUNCTIONS.split(", ").any(|known| known == name) {
            let fallback = || {
                if name == "pg_sleep" { Hint::LeaveOut } else { Hint::OneOf(FUNCTIONS.to_owned()) }
            };
            let hint = Hint::in_place_of(name).unwrap_or_else(fallback);
            return Err(cursor
                .problem(Cause::Unsupported(format!("{name}(…)")))
                .hinting(Some(hint)));
        }
        if is_aggregate && !self.allows_aggregates {
            let hint = Hint::Write("(select max(…) from …)");
            return Err(cursor
                .problem(Cause::MisplacedAggregate(name.to_owned()))
                .hinting(Some(hint)));
        }
        cursor.advance();
        let call = cursor.bracketed(|inside| match name {
            _ if is_aggregate => self.aggregate(inside, name),
            "cast" => {
                let operand = self.any(inside)?;
                inside.expect("as")?;
                shape(inside).and_then(|to| operand.cast(inside, to))
            }
            _ => inside
                .list(|item| self.any(item))
                .and_then(|operands| self.function(inside, name, operands)),
        })?;
        Ok(Typed { name: if name == "cast" { call.name } else { name.to_owned() }, at, ..call })
    }

    fn aggregate(mut self, cursor: &mut Cursor, name: &str) -> Parsed<Typed> {
        self.allows_aggregates = false;
        let (at, distinct) = (cursor.position(), cursor.eat("distinct"));
        let operand =
            if name == "count" && cursor.eat("*") { whole(1, at) } else { self.any(cursor)? };
        let (kind, result, operands) = match name {
            "count" => (Aggregate::Count, Type::BigInt, vec![operand.value]),
            "avg" => (Aggregate::Average, Type::Numeric, numbers(cursor, vec![operand])?.0),
            "sum" => {
                let (operands, kind) = numbers(cursor, vec![operand])?;
                let result = if kind < Type::BigInt { Type::BigInt } else { Type::Numeric };
                (Aggregate::Sum(result), result, operands)
            }
            _ => {
                let side = if name == "max" { Ordering::Greater } else { Ordering::Less };
                (Aggregate::Extreme(side), operand.kind.unwrap_or(Type::Text), vec![operand.value])
            }
        };
        Ok(Typed::call(Function::Aggregate { kind, distinct }, operands, result, at))
    }

    fn function(self, cursor: &Cursor, name: &str, mut operands: Vec<Typed>) -> Parsed<Typed> {
        let at = operands[0].at;
        let (function, operand_kind, kind) = match (name, operands.len()) {
            ("coalesce" | "greatest" | "least", _) => {
                let kind = common_kind(cursor, &operands)?.unwrap_or(Type::Text);
                let side = if name == "least" { Ordering::Less } else { Ordering::Greater };
                (
                    if name == "coalesce" { Function::Coalesce } else { Function::Extreme(side) },
                    kind,
                    kind,
                )
            }
            ("lower", 1) => (Function::Lower, Type::Text, Type::Text),
            ("upper", 1) => (Function::Upper, Type::Text, Type::Text),
            ("length", 1) => (Function::Length, Type::Text, Type::Int),
            ("round", 1 | 2) => {
                operands.push(whole(0, at));
                let number = operands.remove(0).widened(cursor, Type::Numeric)?;
                let decimals = operands.remove(0).widened(cursor, Type::Int)?;
                return Ok(Typed::call(Function::Round, vec![number, decimals], Type::Numeric, at));
            }
            ("abs", 1) => {
                operands.push(self.copy(cursor, &operands[0])?);
                let (mut both, kind) = numbers(cursor, operands)?;
                let opposite = negative(both.remove(0), kind);
                both.push(opposite);
                return Ok(Typed::call(Function::Extreme(Ordering::Greater), both, kind, at));
            }
            ("nullif", 2) => {
                let kept = self.copy(cursor, &operands[0])?;
                let test =
                    compare(cursor, Comparison::Equal, operands.remove(0), operands.remove(0))?;
                let kind = kept.kind.unwrap_or(Type::Text);
                return Ok(Typed::call(
                    Function::Case,
                    vec![test.value, Expression::Literal(Value::Null), kept.value],
                    kind,
                    at,
                ));
            }
            (_, found) => {
                let wanted = if matches!(name, "nullif" | "round") { 2 } else { 1 };
                return Err(cursor.problem_at(at, Cause::WrongCount { wanted, found }));
            }
        };
        Ok(Typed::call(function, all_as(cursor, operands, operand_kind)?, kind, at))
    }
}
