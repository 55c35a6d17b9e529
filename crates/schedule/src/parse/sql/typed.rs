//! Expressions with their types, and the casts that PostgreSQL makes unasked.

use crate::parse::cursor::{Cursor, Parsed};
use crate::parse::{Cause, Hint};
use crate::sql::{Comparison, Expression, Function};
use crate::value::Shape;
use crate::{Type, Value};

#[derive(Clone)]
pub(super) struct Typed {
    pub value: Expression,
    /// `null` and quoted text have none, and take that of their surroundings.
    pub kind: Option<Type>,
    /// What a column made of it is called. It may be empty.
    pub name: String,
    /// Its first token.
    pub at: usize,
}

impl Typed {
    pub fn new(value: Expression, kind: Option<Type>, at: usize) -> Self {
        Self { value, kind, name: String::new(), at }
    }

    pub fn call(function: Function, operands: Vec<Expression>, kind: Type, at: usize) -> Self {
        Self::new(Expression::Call(function, operands), Some(kind), at)
    }

    pub fn negated_if(self, is_negated: bool) -> Self {
        if is_negated { Self { value: self.value.negated(), ..self } } else { self }
    }

    /// Its type where nothing around it has a say.
    pub fn settled_kind(&self) -> Option<Type> {
        self.kind
            .or(matches!(self.value, Expression::Literal(Value::Text(_))).then_some(Type::Text))
    }

    /// As a type that holds all that its own does.
    pub fn widened(self, cursor: &Cursor, wanted: Type) -> Parsed<Expression> {
        match self.kind {
            Some(found) if found.common(wanted) != Some(wanted) => self.mismatch(cursor, wanted),
            _ => self.converted(cursor, wanted.into(), false),
        }
    }

    /// As a column's value.
    pub fn assigned(self, cursor: &Cursor, to: Shape) -> Parsed<Expression> {
        match self.kind {
            Some(found) if found.common(to.kind).is_none() && to.kind.widest() != Type::Text => {
                self.mismatch(cursor, to.kind)
            }
            _ => self.converted(cursor, to, false),
        }
    }

    /// For a cast that is written out.
    pub fn cast(self, cursor: &Cursor, to: Shape) -> Parsed<Self> {
        let is_allowed = self.kind.is_none_or(|found| {
            found.common(to.kind).is_some()
                || [found, to.kind].iter().any(|kind| kind.widest() == Type::Text)
                || matches!(
                    (found, to.kind),
                    (Type::Bool, Type::Int)
                        | (Type::Int, Type::Bool)
                        | (Type::Timestamp, Type::Time)
                )
        });
        if !is_allowed {
            return self.mismatch(cursor, to.kind);
        }
        let (name, at) = (self.name.clone(), self.at);
        Ok(Self { value: self.converted(cursor, to, true)?, kind: Some(to.kind), name, at })
    }

    fn converted(self, cursor: &Cursor, to: Shape, cuts: bool) -> Parsed<Expression> {
        let widens = self.kind.is_some_and(|found| found.common(to.kind) == Some(to.kind));
        let value = match (self.kind, &self.value) {
            (kind, Expression::Literal(literal))
                if kind.is_none() || (widens && kind != Some(Type::Char)) =>
            {
                match Shape::from(to.kind).cast(literal.clone(), false) {
                    Ok(literal) => Expression::Literal(literal),
                    Err(_) => return self.mismatch(cursor, to.kind),
                }
            }
            (Some(Type::Char), _) if to.kind != Type::Char => {
                Expression::Call(Function::Unpad, vec![self.value])
            }
            _ => self.value,
        };
        let is_alike = self.kind.is_none_or(|found| {
            found == to.kind
                || (widens
                    && (to.kind.is_integer()
                        || to.kind == Type::Text
                        || matches!(value, Expression::Literal(_))))
        });
        Ok(if is_alike && to.size.is_none() {
            value
        } else {
            Expression::Call(Function::Cast { to, cuts }, vec![value])
        })
    }

    pub fn mismatch<T>(&self, cursor: &Cursor, wanted: Type) -> Parsed<T> {
        let example = match wanted.widest() {
            Type::Bool => "true",
            Type::Text => "'text'",
            Type::Timestamp => "'2024-03-01'",
            Type::Time => "'09:30'",
            _ => "42",
        };
        let is_literal = matches!(self.value, Expression::Literal(_));
        let hint = if is_literal {
            Some(Hint::Write(example))
        } else {
            (wanted != Type::Bool).then_some(Hint::Write("cast(… as …)"))
        };
        let cause = Cause::WrongType { wanted, found: self.kind.unwrap_or(Type::Text) };
        Err(cursor.problem_at(self.at, cause).hinting(hint))
    }
}

/// The type that they all turn into, unless none of them has one.
pub(super) fn common_kind(cursor: &Cursor, operands: &[Typed]) -> Parsed<Option<Type>> {
    let mut common = None::<Type>;
    for (operand, kind) in operands.iter().filter_map(|operand| Some((operand, operand.kind?))) {
        let wanted = common.unwrap_or(kind);
        common = Some(wanted.common(kind).map_or_else(|| operand.mismatch(cursor, wanted), Ok)?);
    }
    Ok(common)
}

pub(super) fn all_as(cursor: &Cursor, operands: Vec<Typed>, kind: Type) -> Parsed<Vec<Expression>> {
    operands.into_iter().map(|operand| operand.widened(cursor, kind)).collect()
}

/// The operands as they are compared, which is without a `char`'s padding.
pub(super) fn comparable(cursor: &Cursor, operands: Vec<Typed>) -> Parsed<Vec<Expression>> {
    let kind = common_kind(cursor, &operands)?.filter(|&kind| kind != Type::Char);
    all_as(cursor, operands, kind.unwrap_or(Type::Text))
}

pub(super) fn compare(
    cursor: &Cursor,
    comparison: Comparison,
    left: Typed,
    right: Typed,
) -> Parsed<Typed> {
    let at = left.at;
    Ok(Typed::call(
        Function::Compare(comparison),
        comparable(cursor, vec![left, right])?,
        Type::Bool,
        at,
    ))
}

/// The operands as numbers of one type, and that type.
pub(super) fn numbers(cursor: &Cursor, operands: Vec<Typed>) -> Parsed<(Vec<Expression>, Type)> {
    let kinds = operands.iter().filter_map(|operand| operand.kind);
    let kind = kinds.filter(|kind| kind.widest() == Type::Numeric).max().unwrap_or(Type::Int);
    Ok((all_as(cursor, operands, kind)?, kind))
}
