//! Expressions over one row, with SQL's three-valued logic. The parser has checked their types.

use super::Variables;
use crate::{Failure, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expression {
    Literal(Value),
    Column(usize),
    /// Becomes a literal before the statement runs.
    Variable(String),
    Not(Box<Self>),
    IsNull(Box<Self>),
    In(Box<Self>, Vec<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Expression {
    pub const TRUE: Self = Self::Literal(Value::Bool(true));

    pub fn bind(&mut self, variables: &Variables) {
        match self {
            Self::Variable(name) => *self = Self::Literal(variables.get(name)),
            Self::Literal(_) | Self::Column(_) => {}
            Self::Not(operand) | Self::IsNull(operand) => operand.bind(variables),
            Self::In(operand, options) => {
                options.iter_mut().chain([&mut **operand]).for_each(|part| part.bind(variables))
            }
            Self::Binary(_, left, right) => {
                [left, right].into_iter().for_each(|part| part.bind(variables))
            }
        }
    }

    pub fn holds_for(&self, row: &[Value]) -> Result<bool, Failure> {
        Ok(self.evaluate(row)? == Value::Bool(true))
    }

    pub fn evaluate(&self, row: &[Value]) -> Result<Value, Failure> {
        Ok(match self {
            Self::Literal(value) => value.clone(),
            Self::Column(column) => row[*column].clone(),
            Self::Variable(_) => Value::Null,
            Self::Not(operand) => match operand.evaluate(row)? {
                Value::Bool(value) => Value::Bool(!value),
                _ => Value::Null,
            },
            Self::IsNull(operand) => Value::Bool(operand.evaluate(row)? == Value::Null),
            Self::In(operand, options) => {
                let value = operand.evaluate(row)?;
                options.iter().try_fold(Value::Bool(false), |found, option| {
                    let equal = Operator::Equal.apply(value.clone(), option.evaluate(row)?)?;
                    Operator::Or.apply(found, equal)
                })?
            }
            Self::Binary(operator, left, right) => match left.evaluate(row)? {
                left if operator.is_settled_by(&left) => left,
                left => operator.apply(left, right.evaluate(row)?)?,
            },
        })
    }
}

impl Operator {
    fn is_settled_by(self, operand: &Value) -> bool {
        matches!((self, operand), (Self::Or, Value::Bool(true)) | (Self::And, Value::Bool(false)))
    }

    fn apply(self, left: Value, right: Value) -> Result<Value, Failure> {
        Ok(match (self, left, right) {
            (_, operand, _) | (_, _, operand) if self.is_settled_by(&operand) => operand,
            (_, Value::Null, _) | (_, _, Value::Null) => Value::Null,
            (Self::Or | Self::And, left, _) => left,
            (Self::Equal, left, right) => Value::Bool(left == right),
            (Self::NotEqual, left, right) => Value::Bool(left != right),
            (Self::Less, left, right) => Value::Bool(left < right),
            (Self::AtMost, left, right) => Value::Bool(left <= right),
            (Self::Greater, left, right) => Value::Bool(left > right),
            (Self::AtLeast, left, right) => Value::Bool(left >= right),
            (_, Value::Int(left), Value::Int(right)) => Value::Int(self.calculate(left, right)?),
            _ => Value::Null,
        })
    }

    /// In the 32 bits of PostgreSQL's `int`.
    fn calculate(self, left: i64, right: i64) -> Result<i64, Failure> {
        let result = match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            _ if right == 0 => return Err(Failure::DivisionByZero),
            Self::Divide => left / right,
            _ => left % right,
        };
        i32::try_from(result).map(i64::from).map_err(|_| Failure::OutOfRange)
    }
}
