//! The value of an expression, with SQL's three-valued logic.

use std::sync::Arc;

use super::{Expression, Function, Query, Variables};
use crate::{Failure, Row, Value};

/// What an expression needs beyond its row.
pub(crate) trait Context {
    fn known(&self) -> &Known;

    /// The rows of a subquery, for this row of the query around it.
    fn answer(&mut self, query: &Arc<Query>, row: &[Value]) -> Result<Arc<[Row]>, Failure>;

    /// Counts work against the run's allowance.
    fn spend(&mut self, work: usize) -> Result<(), Failure>;
}

/// What stays the same all through a statement.
#[derive(Clone, Default)]
pub(crate) struct Known {
    pub variables: Variables,
    /// By [`Query::id`], the rows of the queries that borrow no column, once they have run.
    pub answers: Vec<Option<Arc<[Row]>>>,
}

/// Reads no table, and so fails on a subquery that has not been answered.
impl Context for &Known {
    fn known(&self) -> &Known {
        self
    }

    fn answer(&mut self, query: &Arc<Query>, _: &[Value]) -> Result<Arc<[Row]>, Failure> {
        self.answers.get(query.id).cloned().flatten().ok_or(Failure::NoAnswer)
    }

    fn spend(&mut self, _: usize) -> Result<(), Failure> {
        Ok(())
    }
}

impl Expression {
    pub fn holds(&self, row: &[Value], context: &mut dyn Context) -> Result<bool, Failure> {
        Ok(self.evaluate(row, context)? == Value::Bool(true))
    }

    pub fn evaluate(&self, row: &[Value], context: &mut dyn Context) -> Result<Value, Failure> {
        self.evaluate_in(row, &[], context)
    }

    /// `row` stands for the `group`, whose rows the aggregates are taken over.
    pub fn evaluate_in(
        &self,
        row: &[Value],
        group: &[Row],
        context: &mut dyn Context,
    ) -> Result<Value, Failure> {
        context.spend(1)?;
        let (function, operands) = match self {
            Self::Literal(value) => return Ok(value.clone()),
            Self::Column(column) => return Ok(row[*column].clone()),
            Self::Variable(name) => return Ok(context.known().variables.get(name)),
            Self::Call(function, operands) => (function, operands),
        };
        let mut values = operands.iter().map(|operand| operand.evaluate_in(row, group, context));
        match function {
            Function::And | Function::Or => settle(*function == Function::Or, &mut values),
            Function::Coalesce => {
                values.find(|it| *it != Ok(Value::Null)).unwrap_or(Ok(Value::Null))
            }
            Function::Case => {
                for arm in operands.chunks(2) {
                    let first = arm[0].evaluate_in(row, group, context)?;
                    match arm.get(1) {
                        None => return Ok(first),
                        Some(then) if first == Value::Bool(true) => {
                            return then.evaluate_in(row, group, context);
                        }
                        Some(_) => {}
                    }
                }
                Ok(Value::Null)
            }
            Function::Aggregate { kind, distinct } => {
                let values = group.iter().map(|member| operands[0].evaluate(member, context));
                kind.fold(values.collect::<Result<_, _>>()?, *distinct)
            }
            Function::Exists(query) => Ok(Value::Bool(!context.answer(query, row)?.is_empty())),
            Function::Scalar(query) => match &context.answer(query, row)?[..] {
                [] => Ok(Value::Null),
                [only] => Ok(only[0].clone()),
                _ => Err(Failure::SeveralRows),
            },
            Function::Any(comparison, query) => {
                let value = operands[0].evaluate_in(row, group, context)?;
                let options = context.answer(query, row)?;
                context.spend(options.len())?;
                let compare = |option: &Row| Ok(comparison.apply(&value, &option[0]));
                settle(true, &mut options.iter().map(compare))
            }
            _ => {
                let values: Row = values.collect::<Result<_, _>>()?;
                context.spend(function.work(&values))?;
                function.apply(values)
            }
        }
    }
}

/// `or` if `decisive` is true, and `and` if it is false.
fn settle(
    decisive: bool,
    values: &mut dyn Iterator<Item = Result<Value, Failure>>,
) -> Result<Value, Failure> {
    let mut result = Value::Bool(!decisive);
    for value in values {
        match value? {
            Value::Bool(value) if value == decisive => return Ok(Value::Bool(decisive)),
            Value::Null => result = Value::Null,
            _ => {}
        }
    }
    Ok(result)
}
