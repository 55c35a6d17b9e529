//! What stands between operators: literals, columns, brackets, `case` and subqueries.

use super::operators::{NOT, SIGN};
use super::scope::Scope;
use super::typed::{Typed, all_as, common_kind, compare, numbers};
use super::types;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::limits::MAX_CHARACTERS;
use crate::parse::reserved::is_reserved;
use crate::parse::tokens::{Kind, Token};
use crate::parse::{Cause, Hint};
use crate::sql::{Arithmetic, Comparison, Expression, Function, Query};
use crate::{Decimal, Type, Value};

impl Scope<'_> {
    pub fn term(self, cursor: &mut Cursor) -> Parsed<Typed> {
        match (cursor.kind(), cursor.peek(), cursor.peek_past(1)) {
            (_, "(", "select") => self.scalar(cursor),
            (_, "(", _) => cursor.bracketed(|inside| self.any(inside)),
            (_, "not" | "-" | "+", _) => self.prefixed(cursor),
            (Some(Kind::Number | Kind::Text), ..) | (_, "." | "null" | "true" | "false", _) => {
                literal(cursor)
            }
            (Some(Kind::Variable), ..) => self.variable(cursor),
            (_, "'", _) => cursor.fail(Cause::UnclosedQuote),
            (_, "case", _) => self.case(cursor),
            (_, "exists", "(") => self.exists(cursor),
            (Some(Kind::Word), _, "(") => self.call(cursor),
            (_, word, next) if next.starts_with('\'') && types::named(word).is_some() => {
                let to = types::shape(cursor)?;
                literal(cursor)?.cast(cursor, to)
            }
            (_, word, next) if next != "." && is_reserved(word) && !self.has_column(cursor) => {
                cursor.refuse(Cause::ExpectedTerm(cursor.found()))
            }
            _ => self.column(cursor),
        }
    }

    fn prefixed(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let (at, operator) = (cursor.position(), cursor.one_of("not, -, +")?);
        if operator == 0 {
            let operand = self.above(cursor, NOT)?.widened(cursor, Type::Bool)?;
            return Ok(Typed::new(operand.negated(), Some(Type::Bool), at));
        }
        let operand = self.above(cursor, SIGN)?;
        let (mut operand, kind) = numbers(cursor, vec![operand])?;
        Ok(match operand.remove(0) {
            value if operator == 2 => Typed::new(value, Some(kind), at),
            Expression::Literal(Value::Int(number)) if number > 0 => whole(-number, at),
            Expression::Literal(Value::Numeric(number)) => {
                Typed::new(Expression::Literal(Value::Numeric(number.negated())), Some(kind), at)
            }
            value => Typed::new(negative(value, kind), Some(kind), at),
        })
    }

    fn variable(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let (written, at) = (&cursor.peek()[1..], cursor.position());
        let Some((name, kind)) = self.variables.iter().rfind(|(name, _)| name == written) else {
            return cursor.fail(Cause::UnknownVariable(written.to_owned()));
        };
        cursor.advance();
        Ok(Typed::new(Expression::Variable(name.clone()), *kind, at))
    }

    fn case(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let at = cursor.position();
        cursor.advance();
        let subject = if cursor.peek() == "when" { None } else { Some(self.any(cursor)?) };
        let (mut tests, mut results) = (Vec::new(), Vec::new());
        while tests.is_empty() || cursor.peek() == "when" {
            cursor.expect("when")?;
            let test = self.any(cursor)?;
            tests.push(match &subject {
                Some(subject) => {
                    compare(cursor, Comparison::Equal, self.copy(cursor, subject)?, test)?.value
                }
                None => test.widened(cursor, Type::Bool)?,
            });
            cursor.expect("then")?;
            results.push(self.any(cursor)?);
        }
        if cursor.eat("else") {
            results.push(self.any(cursor)?);
        }
        cursor.expect("end")?;
        let kind = common_kind(cursor, &results)?.unwrap_or(Type::Text);
        let mut tests = tests.into_iter();
        let arms = all_as(cursor, results, kind)?
            .into_iter()
            .flat_map(|result| tests.next().into_iter().chain([result]));
        Ok(Typed::call(Function::Case, arms.collect(), kind, at))
    }

    fn exists(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let at = cursor.position();
        cursor.advance();
        let (mut query, _) = cursor.bracketed(|inside| self.select(inside))?;
        // It stops at the first row, and looks at none of its columns.
        query.limit = Some(query.limit.map_or(1, |limit| limit.min(1)));
        query.sources.iter_mut().for_each(|source| source.shown = 0);
        let exists = Typed::call(
            Function::Exists(self.register(cursor, query)?),
            Vec::new(),
            Type::Bool,
            at,
        );
        Ok(Typed { name: "exists".to_owned(), ..exists })
    }

    fn scalar(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let at = cursor.position();
        let (query, output) = self.one_column(cursor)?;
        let value = Expression::Call(Function::Scalar(self.register(cursor, query)?), Vec::new());
        Ok(Typed { value, kind: output.settled_kind(), name: output.name, at })
    }

    /// A subquery in its brackets, and its only column.
    pub fn one_column(self, cursor: &mut Cursor) -> Parsed<(Query, Typed)> {
        let at = cursor.position();
        let (query, mut outputs) = cursor.bracketed(|inside| self.select(inside))?;
        match outputs.len() {
            1 => Ok((query, outputs.remove(0))),
            found => Err(cursor.problem_at(at, Cause::WrongCount { wanted: 1, found })),
        }
    }
}

pub(super) fn negative(value: Expression, kind: Type) -> Expression {
    let zero = Expression::Literal(Value::Int(0));
    Expression::Call(Function::Calculate(Arithmetic::Subtract, kind), vec![zero, value])
}

pub(super) fn whole(number: i64, at: usize) -> Typed {
    let kind = if i32::try_from(number).is_ok() { Type::Int } else { Type::BigInt };
    Typed::new(Expression::Literal(Value::Int(number)), Some(kind), at)
}

fn literal(cursor: &mut Cursor) -> Parsed<Typed> {
    let (at, point) = (cursor.position(), if cursor.eat(".") { "." } else { "" });
    let typed = |value, kind| Typed::new(Expression::Literal(value), kind, at);
    let literal = match (cursor.kind(), cursor.peek()) {
        (Some(Kind::Number), digits) => {
            if cursor.is_glued_to_a_word() {
                return cursor.instead(Hint::Write("1000"));
            }
            let digits = format!("{point}{digits}");
            match (digits.parse(), Decimal::parse(&digits)) {
                (Ok(number), _) => whole(number, at),
                (_, Some(number)) => typed(Value::Numeric(number), Some(Type::Numeric)),
                _ => return cursor.fail(Cause::OutOfRange),
            }
        }
        _ if !point.is_empty() => return cursor.fail(Cause::ExpectedTerm(point.to_owned())),
        (_, "null") => typed(Value::Null, None),
        (_, word @ ("true" | "false")) => typed(Value::Bool(word == "true"), Some(Type::Bool)),
        (Some(Kind::Text), _) => {
            let text = cursor.token().map(Token::unquoted).unwrap_or_default();
            if text.chars().count() > MAX_CHARACTERS {
                return cursor.fail(Cause::LongText(MAX_CHARACTERS));
            }
            typed(Value::Text(text), None)
        }
        _ => return cursor.fail(Cause::UnclosedQuote),
    };
    cursor.advance();
    Ok(literal)
}
