//! SQL's values and types.

mod calendar;
mod cast;
mod decimal;

use std::fmt;

pub(crate) use cast::{Shape, Size};
pub use decimal::Decimal;

pub type Row = Vec<Value>;

/// The most characters in a text that a run works out, since each version of a row may copy it.
pub(crate) const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Numeric(Decimal),
    /// Also a date or a time, in ISO 8601, which sorts as it should.
    Text(String),
}

/// Within a family, a later type holds every value of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    SmallInt,
    Int,
    BigInt,
    Numeric,
    /// Padded with spaces, which comparisons ignore.
    Char,
    Text,
    Date,
    Timestamp,
    Time,
}

impl Type {
    /// The type that both turn into unasked, if they are of one family.
    pub(crate) fn common(self, other: Self) -> Option<Self> {
        (self.widest() == other.widest()).then_some(self.max(other))
    }

    pub(crate) fn widest(self) -> Self {
        match self {
            Self::SmallInt | Self::Int | Self::BigInt => Self::Numeric,
            Self::Char => Self::Text,
            Self::Date => Self::Timestamp,
            _ => self,
        }
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::SmallInt | Self::Int | Self::BigInt)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::SmallInt => "smallint",
            Self::Int => "int",
            Self::BigInt => "bigint",
            Self::Numeric => "numeric",
            Self::Char => "char",
            Self::Text => "text",
            Self::Date => "date",
            Self::Timestamp => "timestamp",
            Self::Time => "time",
        }
    }
}

impl Value {
    pub(crate) fn decimal(&self) -> Option<Decimal> {
        match *self {
            Self::Int(whole) => Some(whole.into()),
            Self::Numeric(decimal) => Some(decimal),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Int(value) => value.fmt(out),
            Self::Numeric(value) => value.fmt(out),
            Self::Text(value) => value.fmt(out),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
