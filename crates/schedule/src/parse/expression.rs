//! Parses expressions by precedence, checking names and types on the way.

use super::Cause;
use super::cursor::{Cursor, Parsed};
use super::limits::{MAX_CHARACTERS, MAX_DEPTH};
use super::tokens::{Kind, Token};
use crate::sql::{Expression, Operator};
use crate::{Column, Type, Value};

// How tightly each kind of operator binds, as in PostgreSQL.
const NOT: u8 = 3;
const IS: u8 = 4;
const IN: u8 = 6;
const SIGN: u8 = 9;

/// An expression and its type. `null` has none.
pub(super) type Typed = (Expression, Option<Type>);

/// A column of an earlier select, which the session can use as `:name`.
pub(super) type Variable = (String, Option<Type>);

#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    columns: &'a [Column],
    variables: &'a [Variable],
    depth: usize,
}

impl<'a> Scope<'a> {
    pub fn new(variables: &'a [Variable]) -> Self {
        Self { columns: &[], variables, depth: 0 }
    }

    pub fn over(self, columns: &'a [Column]) -> Self {
        Self { columns, ..self }
    }

    pub fn column(self, cursor: &mut Cursor) -> Parsed<usize> {
        cursor.name(|name| {
            self.columns
                .iter()
                .position(|column| column.name == name)
                .ok_or(Cause::UnknownColumn(name))
        })
    }

    pub fn any(self, cursor: &mut Cursor) -> Parsed<Typed> {
        self.above(cursor, 0)
    }

    pub fn typed(self, cursor: &mut Cursor, wanted: Type) -> Parsed<Expression> {
        self.operand(cursor, 0, Some(wanted))
    }

    fn operand(self, cursor: &mut Cursor, floor: u8, wanted: Option<Type>) -> Parsed<Expression> {
        let start = cursor.clone();
        let (expression, found) = self.above(cursor, floor)?;
        check(&start, wanted, found)?;
        Ok(expression)
    }

    /// An expression whose operators all bind tighter than `floor`.
    fn above(mut self, cursor: &mut Cursor, floor: u8) -> Parsed<Typed> {
        let start = cursor.clone();
        self.deepen(cursor)?;
        let (mut left, mut kind) = self.term(cursor)?;
        loop {
            let is_in =
                cursor.peek() == "in" || (cursor.peek(), cursor.peek_past(1)) == ("not", "in");
            (left, kind) = if floor < IS && cursor.eat("is") {
                let negated = cursor.eat("not");
                if !cursor.eat("null") {
                    return cursor.unsupported();
                }
                negate_if(negated, Expression::IsNull(left.into()))
            } else if floor < IN && is_in {
                let negated = cursor.eat("not");
                cursor.advance();
                let options =
                    cursor.bracketed(|inside| inside.list(|item| self.operand(item, 0, kind)))?;
                negate_if(negated, Expression::In(left.into(), options))
            } else if let Some((operator, binding, operands)) = infix(cursor.peek())
                && binding > floor
            {
                check(&start, operands, kind)?;
                cursor.advance();
                let right = self.operand(cursor, binding, operands.or(kind))?;
                (
                    Expression::Binary(operator, left.into(), right.into()),
                    operands.or(Some(Type::Bool)),
                )
            } else {
                // In `id between 1 and 2` the fault is the word that we lack, and not that `id` is no bool.
                let mut next = cursor.clone();
                next.eat("not");
                if matches!(next.peek(), "between" | "like" | "ilike" | "::" | "||") {
                    return next.unsupported();
                }
                return Ok((left, kind));
            };
            self.deepen(cursor)?;
        }
    }

    fn deepen(&mut self, cursor: &Cursor) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { cursor.fail(Cause::TooComplex) } else { Ok(()) }
    }

    fn term(self, cursor: &mut Cursor) -> Parsed<Typed> {
        let (value, kind) = match (cursor.token().map(|token| token.kind), cursor.peek()) {
            (_, "(") => return cursor.bracketed(|inside| self.any(inside)),
            (_, "not") => {
                cursor.advance();
                return Ok(negate_if(true, self.operand(cursor, NOT, Some(Type::Bool))?));
            }
            (_, "-") => {
                cursor.advance();
                let operand = self.operand(cursor, SIGN, Some(Type::Int))?;
                let zero = Expression::Literal(Value::Int(0));
                return Ok((
                    Expression::Binary(Operator::Subtract, zero.into(), operand.into()),
                    Some(Type::Int),
                ));
            }
            (_, "'") => return cursor.fail(Cause::UnclosedQuote),
            (_, "select" | "case" | "exists" | "distinct") => return cursor.unsupported(),
            (_, "null") => (Value::Null, None),
            (_, word @ ("true" | "false")) => (Value::Bool(word == "true"), Some(Type::Bool)),
            (Some(Kind::Number), _) => {
                return Ok((
                    Expression::Literal(Value::Int(cursor.int()?.into())),
                    Some(Type::Int),
                ));
            }
            (Some(Kind::Text), _) => {
                let text = cursor.token().map(Token::unquoted).unwrap_or_default();
                if text.chars().count() > MAX_CHARACTERS {
                    return cursor.fail(Cause::LongText(MAX_CHARACTERS));
                }
                (Value::Text(text), Some(Type::Text))
            }
            (Some(Kind::Variable), written) => {
                let Some((name, kind)) =
                    self.variables.iter().rfind(|(name, _)| *name == written[1..])
                else {
                    return cursor.fail(Cause::UnknownVariable(written[1..].to_owned()));
                };
                cursor.advance();
                return Ok((Expression::Variable(name.clone()), *kind));
            }
            (_, name) if cursor.peek_past(1) == "(" => {
                return cursor.fail(Cause::Unsupported(format!("{name}(…)")));
            }
            (_, name) if cursor.peek_past(1) == "." => {
                return cursor.fail(Cause::Unsupported(format!("{name}.{}", cursor.peek_past(2))));
            }
            _ => {
                let column = self.column(cursor)?;
                return Ok((Expression::Column(column), Some(self.columns[column].kind)));
            }
        };
        cursor.advance();
        Ok((Expression::Literal(value), kind))
    }
}

pub(super) fn check(at: &Cursor, wanted: Option<Type>, found: Option<Type>) -> Parsed<()> {
    match (wanted, found) {
        (Some(wanted), Some(found)) if wanted != found => {
            at.fail(Cause::WrongType { wanted, found })
        }
        _ => Ok(()),
    }
}

fn negate_if(negated: bool, condition: Expression) -> Typed {
    (if negated { Expression::Not(condition.into()) } else { condition }, Some(Type::Bool))
}

/// The operator, how tightly it binds, and the type that it takes and gives. Comparisons take any.
fn infix(token: &str) -> Option<(Operator, u8, Option<Type>)> {
    let (int, bool) = (Some(Type::Int), Some(Type::Bool));
    Some(match token {
        "or" => (Operator::Or, 1, bool),
        "and" => (Operator::And, 2, bool),
        "=" => (Operator::Equal, 5, None),
        "<>" | "!=" => (Operator::NotEqual, 5, None),
        "<" => (Operator::Less, 5, None),
        "<=" => (Operator::AtMost, 5, None),
        ">" => (Operator::Greater, 5, None),
        ">=" => (Operator::AtLeast, 5, None),
        "+" => (Operator::Add, 7, int),
        "-" => (Operator::Subtract, 7, int),
        "*" => (Operator::Multiply, 8, int),
        "/" => (Operator::Divide, 8, int),
        "%" => (Operator::Remainder, 8, int),
        _ => return None,
    })
}
