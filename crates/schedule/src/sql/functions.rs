//! Operators and functions whose operands have all been worked out.

use std::cmp::Ordering;

use super::{Aggregate, Arithmetic, Comparison, Function};
use crate::value::LONGEST_TEXT;
use crate::{Decimal, Failure, Row, Type, Value};

impl Function {
    pub(super) fn apply(&self, mut values: Row) -> Result<Value, Failure> {
        use Value::{Bool, Int, Null, Text};
        Ok(match (self, &values[..]) {
            (Self::IsNull, [value]) => Bool(*value == Null),
            (Self::IsDistinct, [left, right]) => Bool(left != right),
            (Self::Extreme(side), _) => extreme(values, *side),
            _ if values.contains(&Null) => Null,
            (Self::Not, [Bool(value)]) => Bool(!value),
            (Self::Compare(comparison), [left, right]) => comparison.apply(left, right),
            (Self::Among(options), [value]) => match options.binary_search(value) {
                Err(_) if options[0] == Null => Null,
                found => Bool(found.is_ok()),
            },
            (Self::Calculate(operator, kind), [left, right]) => {
                operator.apply(*kind, left, right)?
            }
            (Self::Cast { to, cuts }, _) => to.cast(values.remove(0), *cuts)?,
            (Self::Unpad, [Text(text)]) => Text(text.trim_end_matches(' ').to_owned()),
            (Self::Concatenate, [Text(left), Text(right)]) => {
                let joined = format!("{left}{right}");
                if joined.chars().count() > LONGEST_TEXT {
                    return Err(Failure::BeyondLimits);
                }
                Text(joined)
            }
            (Self::Like, [Text(text), Text(pattern)]) => Bool(is_like(text, pattern)),
            (Self::Lower, [Text(text)]) => Text(text.to_ascii_lowercase()),
            (Self::Upper, [Text(text)]) => Text(text.to_ascii_uppercase()),
            (Self::Length, [Text(text)]) => Int(text.chars().count() as i64),
            (Self::Round, [Value::Numeric(number), Int(decimals)]) => {
                numeric(number.rounded(*decimals as i32))?
            }
            _ => Null,
        })
    }

    /// What it costs beyond a step, in steps.
    pub(super) fn work(&self, values: &[Value]) -> usize {
        match (self, values) {
            (Self::Like, [Value::Text(text), Value::Text(pattern)]) => {
                text.len() * pattern.len() / 16
            }
            _ => 0,
        }
    }
}

impl Comparison {
    pub(super) fn apply(self, left: &Value, right: &Value) -> Value {
        if *left == Value::Null || *right == Value::Null {
            return Value::Null;
        }
        let order = left.cmp(right);
        Value::Bool(match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        })
    }
}

impl Arithmetic {
    fn apply(self, kind: Type, left: &Value, right: &Value) -> Result<Value, Failure> {
        let Some((a, b)) = left.decimal().zip(right.decimal()) else { return Ok(Value::Null) };
        if matches!(self, Self::Divide | Self::Remainder) && b.is_zero() {
            return Err(Failure::DivisionByZero);
        }
        let result = match (self, left, right) {
            (Self::Add, ..) => a.plus(b),
            (Self::Subtract, ..) => a.plus(b.negated()),
            (Self::Multiply, ..) => a.times(b),
            (Self::Remainder, ..) => a.remainder(b),
            (Self::Divide, Value::Int(a), Value::Int(b)) if kind.is_integer() => {
                a.checked_div(*b).map(Decimal::from)
            }
            (Self::Divide, ..) => a.over(b),
        };
        if kind.is_integer() {
            kind.integer(result.and_then(Decimal::whole))
        } else {
            numeric(result)
        }
    }
}

impl Aggregate {
    pub(super) fn fold(self, mut values: Row, distinct: bool) -> Result<Value, Failure> {
        values.retain(|value| *value != Value::Null);
        if distinct {
            values.sort_unstable();
            values.dedup();
        }
        let count = Value::Int(values.len() as i64);
        let sum = |kind| {
            values.iter().try_fold(Value::Int(0), |sum, it| Arithmetic::Add.apply(kind, &sum, it))
        };
        match self {
            Self::Count => Ok(count),
            _ if values.is_empty() => Ok(Value::Null),
            Self::Sum(kind) => sum(kind),
            Self::Average => Arithmetic::Divide.apply(Type::Numeric, &sum(Type::Numeric)?, &count),
            Self::Extreme(side) => Ok(extreme(values, side)),
        }
    }
}

fn numeric(result: Option<Decimal>) -> Result<Value, Failure> {
    result.map(Value::Numeric).ok_or(Failure::BeyondLimits)
}

fn extreme(values: Row, side: Ordering) -> Value {
    let values = values.into_iter().filter(|value| *value != Value::Null);
    values
        .reduce(|best, value| if value.cmp(&best) == side { value } else { best })
        .unwrap_or(Value::Null)
}

/// `%` is any text and `_` any character, unless a backslash comes first.
fn is_like(text: &str, pattern: &str) -> bool {
    let (mut text, mut pattern) = (text.chars(), pattern.chars());
    // Only the last `%` is ever worth going back to.
    let mut last_wildcard = None;
    loop {
        let is_match = match pattern.next() {
            Some('%') => {
                last_wildcard = Some((text.clone(), pattern.clone()));
                true
            }
            Some('_') => text.next().is_some(),
            Some('\\') => pattern.next().is_some_and(|wanted| text.next() == Some(wanted)),
            Some(wanted) => text.next() == Some(wanted),
            None if text.as_str().is_empty() => return true,
            None => false,
        };
        if !is_match {
            let Some((skipped, rest)) = &mut last_wildcard else { return false };
            if skipped.next().is_none() {
                return false;
            }
            (text, pattern) = (skipped.clone(), rest.clone());
        }
    }
}
