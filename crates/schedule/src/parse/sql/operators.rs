//! Operators, by precedence.

use super::scope::Scope;
use super::typed::{Typed, common_kind, comparable, compare, numbers};
use super::types::shape;
use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::{Cause, Hint};
use crate::sql::{Arithmetic, Comparison, Expression, Function};
use crate::{Type, Value};

// How tightly each kind of operator binds, as in PostgreSQL.
pub(super) const NOT: u8 = 3;
const IS: u8 = 4;
pub(super) const IN: u8 = 6;
pub(super) const SIGN: u8 = 10;

#[derive(Clone, Copy)]
enum Infix {
    Or,
    And,
    Is,
    Compare(Comparison),
    In,
    Between,
    Like { ignores_case: bool },
    Concatenate,
    Calculate(Arithmetic),
    Cast,
}

/// The operator, and how tightly it binds.
fn infix(token: &str) -> Option<(Infix, u8)> {
    Some(match token {
        "or" => (Infix::Or, 1),
        "and" => (Infix::And, 2),
        "is" => (Infix::Is, IS),
        "=" => (Infix::Compare(Comparison::Equal), 5),
        "<>" | "!=" => (Infix::Compare(Comparison::NotEqual), 5),
        "<" => (Infix::Compare(Comparison::Less), 5),
        "<=" => (Infix::Compare(Comparison::AtMost), 5),
        ">" => (Infix::Compare(Comparison::Greater), 5),
        ">=" => (Infix::Compare(Comparison::AtLeast), 5),
        "in" => (Infix::In, IN),
        "between" => (Infix::Between, IN),
        "like" | "ilike" => (Infix::Like { ignores_case: token == "ilike" }, IN),
        "||" => (Infix::Concatenate, 7),
        "+" => (Infix::Calculate(Arithmetic::Add), 8),
        "-" => (Infix::Calculate(Arithmetic::Subtract), 8),
        "*" => (Infix::Calculate(Arithmetic::Multiply), 9),
        "/" => (Infix::Calculate(Arithmetic::Divide), 9),
        "%" => (Infix::Calculate(Arithmetic::Remainder), 9),
        "::" => (Infix::Cast, 11),
        _ => return None,
    })
}

impl Scope<'_> {
    pub fn any(self, cursor: &mut Cursor) -> Parsed<Typed> {
        self.above(cursor, 0)
    }

    pub fn condition(self, cursor: &mut Cursor) -> Parsed<Expression> {
        let condition = self.any(cursor)?;
        // In `name similar to 'a%'` the fault is the word that we lack, and not that `name` is no bool.
        if condition.kind != Some(Type::Bool) && Hint::in_place_of(cursor.peek()).is_some() {
            return cursor.unsupported();
        }
        condition.widened(cursor, Type::Bool)
    }

    /// An expression whose operators all bind tighter than `floor`.
    pub fn above(mut self, cursor: &mut Cursor, floor: u8) -> Parsed<Typed> {
        self = self.deeper(cursor, 1)?;
        let mut left = self.term(cursor)?;
        loop {
            let is_negated = cursor.peek() == "not";
            let next = infix(cursor.peek_past(is_negated.into()));
            let Some((operator, binding)) =
                next.filter(|&(_, it)| it > floor && (!is_negated || it == IN))
            else {
                return Ok(left);
            };
            cursor.eat("not");
            cursor.advance();
            left = self.operation(cursor, left, operator, binding)?.negated_if(is_negated);
            self = self.deeper(cursor, 1)?;
        }
    }

    fn operation(
        self,
        cursor: &mut Cursor,
        left: Typed,
        operator: Infix,
        binding: u8,
    ) -> Parsed<Typed> {
        match operator {
            Infix::Is => self.is(cursor, left),
            Infix::In if cursor.peek_past(1) == "select" => {
                self.against_query(cursor, left, Comparison::Equal)
            }
            Infix::In => self.in_list(cursor, left),
            Infix::Between => self.between(cursor, left),
            Infix::Cast => shape(cursor).and_then(|to| left.cast(cursor, to)),
            Infix::Compare(comparison)
                if matches!(
                    (cursor.peek(), cursor.peek_past(1)),
                    ("any" | "some" | "all", "(")
                ) =>
            {
                let is_all = cursor.one_of("all, any, some")? == 0;
                let comparison = if is_all { comparison.negated() } else { comparison };
                Ok(self.against_query(cursor, left, comparison)?.negated_if(is_all))
            }
            _ => {
                self.above(cursor, binding).and_then(|right| binary(cursor, operator, left, right))
            }
        }
    }

    fn is(self, cursor: &mut Cursor, left: Typed) -> Parsed<Typed> {
        let (is_negated, at) = (cursor.eat("not"), left.at);
        let (right, is_sameness) = match cursor.one_of("null, true, false, distinct from")? {
            0 => {
                return Ok(Typed::call(Function::IsNull, vec![left.value], Type::Bool, at)
                    .negated_if(is_negated));
            }
            3 => (self.above(cursor, IS)?, false),
            truth => (
                Typed::new(Expression::Literal(Value::Bool(truth == 1)), Some(Type::Bool), at),
                true,
            ),
        };
        let differs = Typed::call(
            Function::IsDistinct,
            comparable(cursor, vec![left, right])?,
            Type::Bool,
            at,
        );
        Ok(differs.negated_if(is_negated != is_sameness))
    }

    fn between(self, cursor: &mut Cursor, left: Typed) -> Parsed<Typed> {
        let (again, low) = (self.copy(cursor, &left)?, self.above(cursor, IN)?);
        cursor.expect("and")?;
        let high = self.above(cursor, IN)?;
        let from = compare(cursor, Comparison::AtLeast, left, low)?;
        binary(cursor, Infix::And, from, compare(cursor, Comparison::AtMost, again, high)?)
    }

    fn in_list(self, cursor: &mut Cursor, left: Typed) -> Parsed<Typed> {
        let mut operands = vec![left];
        operands.extend(cursor.bracketed(|inside| inside.list(|item| self.any(item)))?);
        let at = operands[0].at;
        let mut operands = comparable(cursor, operands)?;
        let left = Typed::new(operands.remove(0), None, at);
        let (mut literals, mut tests) = (Vec::new(), Vec::new());
        for option in operands {
            match option {
                Expression::Literal(value) => literals.push(value),
                _ => tests.push(Expression::Call(
                    Function::Compare(Comparison::Equal),
                    vec![self.copy(cursor, &left)?.value, option],
                )),
            }
        }
        if !literals.is_empty() {
            literals.sort_unstable();
            literals.dedup();
            tests.push(Expression::Call(Function::Among(literals.into()), vec![left.value]));
        }
        let value =
            if tests.len() == 1 { tests.remove(0) } else { Expression::Call(Function::Or, tests) };
        Ok(Typed::new(value, Some(Type::Bool), at))
    }

    fn against_query(
        self,
        cursor: &mut Cursor,
        left: Typed,
        comparison: Comparison,
    ) -> Parsed<Typed> {
        let ((mut query, output), at) = (self.one_column(cursor)?, left.at);
        let mut operands = comparable(cursor, vec![left, output])?;
        query.outputs = operands.split_off(1);
        Ok(Typed::call(
            Function::Any(comparison, self.register(cursor, query)?),
            operands,
            Type::Bool,
            at,
        ))
    }
}

fn binary(cursor: &Cursor, operator: Infix, left: Typed, right: Typed) -> Parsed<Typed> {
    let (at, both) = (left.at, [left, right]);
    let each = |both: [Typed; 2], convert: &dyn Fn(Typed) -> Parsed<Expression>| {
        both.into_iter().map(convert).collect::<Parsed<Vec<_>>>()
    };
    let (function, operands, kind) = match operator {
        Infix::Compare(comparison) => {
            (Function::Compare(comparison), comparable(cursor, both.into())?, Type::Bool)
        }
        Infix::Calculate(_) if both.iter().any(|it| it.kind >= Some(Type::Date)) => {
            let problem =
                cursor.problem_at(both[1].at - 1, Cause::Unsupported("date + …".to_owned()));
            return Err(problem.hinting(Hint::in_place_of("interval")));
        }
        Infix::Calculate(operator) => {
            let (operands, kind) = numbers(cursor, both.into())?;
            (Function::Calculate(operator, kind), operands, kind)
        }
        Infix::Concatenate
            if both.iter().all(|it| it.kind.is_some_and(|kind| kind.widest() != Type::Text)) =>
        {
            return both[0].mismatch(cursor, Type::Text);
        }
        Infix::Concatenate => (
            Function::Concatenate,
            each(both, &|it| it.assigned(cursor, Type::Text.into()))?,
            Type::Text,
        ),
        Infix::Like { ignores_case } => {
            // A `char` is matched with its padding.
            let kind = common_kind(cursor, &both)?
                .filter(|&kind| kind == Type::Char)
                .unwrap_or(Type::Text);
            let fold = |text| {
                if ignores_case { Expression::Call(Function::Lower, vec![text]) } else { text }
            };
            (Function::Like, each(both, &|it| it.widened(cursor, kind).map(fold))?, Type::Bool)
        }
        Infix::Or => (Function::Or, each(both, &|it| it.widened(cursor, Type::Bool))?, Type::Bool),
        _ => (Function::And, each(both, &|it| it.widened(cursor, Type::Bool))?, Type::Bool),
    };
    Ok(Typed::call(function, operands, kind, at))
}
