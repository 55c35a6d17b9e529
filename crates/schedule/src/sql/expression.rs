//! Expressions. The parser has checked their types, and cast operands to match.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Query;
use crate::value::Shape;
use crate::{Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expression {
    Literal(Value),
    /// A position in one long row: the columns of the enclosing queries, and then this one's.
    Column(usize),
    Variable(String),
    Call(Function, Vec<Self>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Function {
    And,
    Or,
    Not,
    IsNull,
    IsDistinct,
    Compare(Comparison),
    /// Whether the operand is one of these, which are sorted so that a long list costs little.
    Among(Arc<[Value]>),
    Calculate(Arithmetic, Type),
    /// Conditions and results in turn, and last what to give otherwise.
    Case,
    Coalesce,
    Cast {
        to: Shape,
        cuts: bool,
    },
    /// Drops the spaces at the end of a `char`.
    Unpad,
    Concatenate,
    Like,
    Lower,
    Upper,
    Length,
    Round,
    /// `greatest` or `least`.
    Extreme(Ordering),
    Aggregate {
        kind: Aggregate,
        distinct: bool,
    },
    /// The one value that the query returns.
    Scalar(Arc<Query>),
    Exists(Arc<Query>),
    /// Whether the comparison holds of the operand and some value that the query returns.
    Any(Comparison, Arc<Query>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aggregate {
    Count,
    Sum(Type),
    Average,
    /// `max` or `min`.
    Extreme(Ordering),
}

impl Expression {
    pub const TRUE: Self = Self::Literal(Value::Bool(true));

    /// Calls `visit` on itself and every part, short of what is inside a subquery.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        if let Self::Call(_, operands) = self {
            operands.iter().for_each(|operand| operand.walk(visit));
        }
    }

    pub fn size(&self) -> usize {
        let mut size = 0;
        self.walk(&mut |_| size += 1);
        size
    }

    /// The columns that its value turns on, through subqueries too.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns = Vec::new();
        self.walk(&mut |part| match part {
            Self::Column(column) => columns.push(*column),
            Self::Call(
                Function::Scalar(query) | Function::Exists(query) | Function::Any(.., query),
                _,
            ) => {
                columns.extend(&query.borrowed);
            }
            _ => {}
        });
        columns
    }

    pub fn mentions(&self, column: usize) -> bool {
        self.columns().contains(&column)
    }

    pub fn has_aggregate(&self) -> bool {
        let mut is_found = false;
        self.walk(&mut |part| {
            is_found |= matches!(part, Self::Call(Function::Aggregate { .. }, _))
        });
        is_found
    }

    /// The conditions that `and` joins in it.
    pub fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::Call(Function::And, parts) => {
                parts.into_iter().flat_map(Self::conjuncts).collect()
            }
            _ => vec![self],
        }
    }

    /// With the `not` pushed inwards, as a planner does, so that an index can be seen to serve.
    pub fn negated(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::Call(Function::And, parts) => Self::Call(Function::Or, each(parts)),
            Self::Call(Function::Or, parts) => Self::Call(Function::And, each(parts)),
            Self::Call(Function::Not, mut operand) => operand.remove(0),
            Self::Call(Function::Compare(comparison), sides) => {
                Self::Call(Function::Compare(comparison.negated()), sides)
            }
            _ => Self::Call(Function::Not, vec![self]),
        }
    }
}

impl Comparison {
    pub fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}
