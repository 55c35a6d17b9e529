//! Turning a value into another type, or fitting it to a column.

use super::{Decimal, Type, Value, calendar};
use crate::Failure;

/// A type as it is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub kind: Type,
    pub size: Option<Size>,
}

/// The numbers in `varchar(20)` or `numeric(10, 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub length: usize,
    pub scale: i32,
}

impl From<Type> for Shape {
    fn from(kind: Type) -> Self {
        Self { kind, size: None }
    }
}

impl Shape {
    /// A text that is too long is cut by a written cast, and refused by a column.
    pub fn cast(self, value: Value, cuts: bool) -> Result<Value, Failure> {
        Ok(match (self.kind, value) {
            (_, Value::Null) => Value::Null,
            (Type::Text | Type::Char, value) => Value::Text(self.text(value.to_string(), cuts)?),
            (Type::Date | Type::Timestamp | Type::Time, value) => Value::Text(
                calendar::normalised(&value.to_string(), self.kind).ok_or(Failure::BadValue)?,
            ),
            (Type::Bool, Value::Int(number)) => Value::Bool(number != 0),
            (Type::Bool, value) => match value.to_string().trim().to_ascii_lowercase().as_str() {
                "t" | "true" | "y" | "yes" | "on" | "1" => Value::Bool(true),
                "f" | "false" | "n" | "no" | "off" | "0" => Value::Bool(false),
                _ => return Err(Failure::BadValue),
            },
            (_, Value::Bool(truth)) => Value::Int(truth.into()),
            (kind, Value::Text(text)) => {
                let number = Decimal::parse(text.trim())
                    .filter(|_| !kind.is_integer() || !text.contains('.'));
                self.number(number.ok_or(Failure::BadValue)?)?
            }
            (_, Value::Int(whole)) => self.number(whole.into())?,
            (_, Value::Numeric(number)) => self.number(number)?,
        })
    }

    fn number(self, number: Decimal) -> Result<Value, Failure> {
        let fitted = match (self.kind, self.size) {
            (Type::Numeric, None) => Some(Value::Numeric(number)),
            (Type::Numeric, Some(Size { length, scale })) => number
                .rounded(scale)
                .filter(|it| it.precision() as usize <= length)
                .map(Value::Numeric),
            (kind, _) => return kind.integer(number.whole()),
        };
        fitted.ok_or(Failure::OutOfRange)
    }

    fn text(self, mut text: String, cuts: bool) -> Result<String, Failure> {
        let Some(Size { length, .. }) = self.size else { return Ok(text) };
        match text.char_indices().nth(length) {
            Some((end, _)) if cuts || text[end..].bytes().all(|byte| byte == b' ') => {
                text.truncate(end)
            }
            Some(_) => return Err(Failure::TextTooLong),
            None if self.kind == Type::Char => text += &" ".repeat(length - text.chars().count()),
            None => {}
        }
        Ok(text)
    }
}

impl Type {
    /// The number, if there is one and it fits this type of integer.
    pub(crate) fn integer(self, number: Option<i64>) -> Result<Value, Failure> {
        let fits = |&number: &i64| match self {
            Self::SmallInt => i16::try_from(number).is_ok(),
            Self::Int => i32::try_from(number).is_ok(),
            _ => true,
        };
        number.filter(fits).map(Value::Int).ok_or(Failure::OutOfRange)
    }
}
