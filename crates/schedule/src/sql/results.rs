//! From the combinations that passed to the rows that a query returns.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Combination, Context, Expression, Query, Reader, Sort};
use crate::{Failure, Row, Value};

/// One row of a result.
pub(crate) struct Line {
    keys: Row,
    values: Row,
    /// For a group, the first of it.
    pub combination: Combination,
}

impl Reader {
    /// Every row that the query could return, in its order, before `offset` and `limit`.
    pub fn lines(&mut self, query: &Arc<Query>, outer: &[Value]) -> Result<Vec<Line>, Failure> {
        let (combinations, mut lines) = (self.combinations(query, outer)?, Vec::new());
        if let Some(keys) = &query.groups {
            let mut groups: BTreeMap<Row, (Combination, Vec<Row>)> = BTreeMap::new();
            if keys.is_empty() {
                groups.insert(Row::new(), (Combination::blank(query, outer), Vec::new()));
            }
            for combination in combinations {
                self.note_shown(query, &combination);
                let (key, row) =
                    (self.each(&mut keys.iter(), &combination.row, &[])?, combination.row.clone());
                groups.entry(key).or_insert((combination, Vec::new())).1.push(row);
            }
            for (first, members) in groups.into_values() {
                let tests = self.each(&mut query.having.iter(), &first.row, &members)?;
                if tests.iter().all(|passes| *passes == Value::Bool(true)) {
                    lines.push(self.line(query, first, &members)?);
                }
            }
        } else {
            for combination in combinations {
                lines.push(self.line(query, combination, &[])?);
            }
        }
        if query.distinct {
            sort(&mut lines, &|a, b| a.values.cmp(&b.values));
            lines.dedup_by(|a, b| a.values == b.values);
        }
        sort(&mut lines, &|a, b| query.compare(&a.keys, &b.keys));
        Ok(lines)
    }

    pub fn line(
        &mut self,
        query: &Query,
        combination: Combination,
        group: &[Row],
    ) -> Result<Line, Failure> {
        let keys =
            self.each(&mut query.order.iter().map(|sort| &sort.by), &combination.row, group)?;
        Ok(Line {
            keys,
            values: self.each(&mut query.outputs.iter(), &combination.row, group)?,
            combination,
        })
    }

    /// The result, from the lines that were taken. If it is shown, rows that `order by` leaves tied
    /// are sorted by their values.
    pub fn conclude(&mut self, query: &Query, mut lines: Vec<Line>) -> Arc<[Row]> {
        self.note_stop(query, &lines);
        lines.drain(..query.offset.min(lines.len()));
        lines.iter().for_each(|line| self.note_shown(query, &line.combination));
        if query.is_shown {
            sort(&mut lines, &|a, b| {
                query.compare(&a.keys, &b.keys).then_with(|| a.values.cmp(&b.values))
            });
        }
        let rows: Arc<[Row]> = lines.into_iter().map(|line| line.values).collect();
        if query.borrowed.is_empty() {
            self.known.answers[query.id] = Some(rows.clone());
        }
        rows
    }

    /// If these lines fill the query's limit, its search went no further than they do.
    pub fn note_stop(&mut self, query: &Query, lines: &[Line]) {
        let Some(search) = self.last_search(query) else { return };
        let lines = lines.get(..query.wanted()).unwrap_or_default();
        let taken = lines.iter().flat_map(|line| &line.combination.tuples[0]).map(|tuple| tuple.id);
        search.stop = lines.last().map(|last| (taken.collect(), last.keys.clone()));
    }

    pub fn each(
        &mut self,
        expressions: &mut dyn Iterator<Item = &Expression>,
        row: &[Value],
        group: &[Row],
    ) -> Result<Row, Failure> {
        expressions.map(|expression| expression.evaluate_in(row, group, self)).collect()
    }

    fn note_shown(&mut self, query: &Query, combination: &Combination) {
        for (source, tuple) in query.sources.iter().zip(&combination.tuples) {
            self.shown.extend(
                tuple.clone().filter(|_| source.shown != 0).map(|tuple| (tuple, source.shown)),
            );
        }
    }
}

impl Query {
    /// Where a row sorts beside these keys. One whose own cannot be worked out comes first.
    pub fn place_of(&self, row: &[Value], keys: &[Value], context: &mut dyn Context) -> Ordering {
        let own: Result<Row, _> =
            self.order.iter().map(|sort| sort.by.evaluate(row, context)).collect();
        own.map_or(Ordering::Less, |own| self.compare(&own, keys))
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

/// Not generic, so that the sort is compiled once.
fn sort(lines: &mut [Line], order: &dyn Fn(&Line, &Line) -> Ordering) {
    lines.sort_by(order);
}
