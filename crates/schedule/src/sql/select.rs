//! From the rows that matched to the rows that a select returns.

use std::cmp::Ordering;

use super::Expression;
use crate::{Failure, Row, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Select {
    /// Either all are aggregates or none is.
    pub outputs: Vec<Output>,
    pub names: Vec<String>,
    pub order: Vec<Sort>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Output {
    pub aggregate: Option<Aggregate>,
    pub value: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aggregate {
    Count,
    Sum,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sort {
    pub by: Expression,
    pub descending: bool,
    pub nulls_first: bool,
}

impl Select {
    pub fn expressions(&mut self) -> impl Iterator<Item = &mut Expression> {
        let outputs = self.outputs.iter_mut().map(|output| &mut output.value);
        outputs.chain(self.order.iter_mut().map(|sort| &mut sort.by))
    }

    /// Rows that `order by` leaves tied are sorted by their values, so a run is repeatable.
    pub fn result(&self, matched: &[Row]) -> Result<Vec<Row>, Failure> {
        let column = |output: &Output| {
            matched.iter().map(|row| output.value.evaluate(row)).collect::<Result<_, _>>()
        };
        if self.outputs[0].aggregate.is_some() {
            let folded = self.outputs.iter().filter_map(|output| Some((output.aggregate?, output)));
            let row = folded.map(|(aggregate, output)| Ok(aggregate.fold(column(output)?)));
            return Ok(vec![row.collect::<Result<_, Failure>>()?]);
        }
        let mut sorted: Vec<(Row, Row)> = Vec::new();
        for row in matched {
            let keys: Row =
                self.order.iter().map(|sort| sort.by.evaluate(row)).collect::<Result<_, _>>()?;
            let values: Row = self
                .outputs
                .iter()
                .map(|output| output.value.evaluate(row))
                .collect::<Result<_, _>>()?;
            let place = sorted.partition_point(|other| {
                self.compare(&other.0, &keys).then_with(|| other.1.cmp(&values)).is_le()
            });
            sorted.insert(place, (keys, values));
        }
        Ok(sorted.into_iter().map(|(_, values)| values).collect())
    }

    fn compare(&self, left: &[Value], right: &[Value]) -> Ordering {
        let by_key = |(sort, (left, right)): (&Sort, (&Value, &Value))| {
            let has_null = [left, right].contains(&&Value::Null);
            let is_reversed = if has_null { !sort.nulls_first } else { sort.descending };
            if is_reversed { right.cmp(left) } else { left.cmp(right) }
        };
        self.order
            .iter()
            .zip(left.iter().zip(right))
            .map(by_key)
            .fold(Ordering::Equal, Ordering::then)
    }
}

impl Aggregate {
    fn fold(self, values: Vec<Value>) -> Value {
        let values = values.into_iter().filter(|value| *value != Value::Null);
        let add = |sum, value| match (sum, value) {
            (Value::Int(sum), Value::Int(value)) => Value::Int(sum.saturating_add(value)),
            _ => Value::Null,
        };
        let result = match self {
            Self::Count => Some(Value::Int(values.count() as i64)),
            Self::Sum => values.reduce(add),
            Self::Min => values.min(),
            Self::Max => values.max(),
        };
        result.unwrap_or(Value::Null)
    }
}
