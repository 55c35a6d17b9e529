//! SQL tables on the versioned store.
//!
//! As in PostgreSQL, a row has a hidden identity and a unique column is an index beside it, so
//! waiting on a key and duplicate keys come from the store's own rules.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use palimpsest_mvcc::{Store, TxId};

use crate::outcome::Halt;
use crate::script::{Action, Aggregate, Data};
use crate::{Failure, Outcome, Row, Table, Value};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Row { table: usize, id: usize },
    Index { table: usize, column: usize, value: Value },
}

impl Key {
    pub fn rows_of(table: usize) -> RangeInclusive<Self> {
        Self::Row { table, id: 0 }..=Self::Row { table, id: usize::MAX }
    }
}

pub(super) struct Database {
    pub store: Store<Key, Row>,
    rows_inserted: usize,
}

/// What is left of a statement. It is kept while the statement waits for a lock.
pub(super) struct Work {
    todo: VecDeque<Task>,
    outcome: Outcome,
}

#[derive(Clone)]
enum Task {
    /// Lock a row that matched, check it again, and update or delete it.
    Visit(Key),
    Insert(Key, Row),
    Delete(Key),
    /// Rewrite an unchanged index entry, so that an insert of that key waits for this writer.
    Touch(Key),
}

impl Database {
    pub fn new() -> Self {
        Self { store: Store::keeping_history(), rows_inserted: 0 }
    }

    /// Does a statement's reading, which never waits, and lists its writes.
    pub fn plan(&mut self, tx: TxId, data: &Data, table: &Table) -> Result<Work, Halt> {
        self.store.start_statement(tx)?;
        let mut work = Work { todo: VecDeque::new(), outcome: Outcome::Count(0) };
        match &data.action {
            Action::Select(outputs) => {
                let project =
                    |(_, row): &(Key, Row)| outputs.iter().map(|o| o.evaluate(row)).collect();
                let mut rows: Vec<Row> =
                    self.matching(tx, data)?.iter().map(project).collect::<Result<_, Failure>>()?;
                rows.sort();
                work.outcome = Outcome::Rows(rows);
            }
            Action::Aggregate(outputs) => {
                let rows = self.matching(tx, data)?;
                let mut result = Row::new();
                for (aggregate, operand) in outputs {
                    let values = rows.iter().map(|(_, row)| operand.evaluate(row));
                    result.push(fold(*aggregate, values.collect::<Result<_, _>>()?));
                }
                work.outcome = Outcome::Rows(vec![result]);
            }
            Action::Insert(rows) => {
                for row in rows {
                    let row: Row =
                        row.iter().map(|value| value.evaluate(&[])).collect::<Result<_, _>>()?;
                    self.rows_inserted += 1;
                    let key = Key::Row { table: data.table, id: self.rows_inserted };
                    let index = index_tasks(data.table, table, None, Some(&row))?;
                    work.todo.push_back(Task::Insert(key, row));
                    work.todo.extend(index);
                }
                work.outcome = Outcome::Count(rows.len());
            }
            Action::Update(_) | Action::Delete => {
                work.todo
                    .extend(self.matching(tx, data)?.into_iter().map(|(key, _)| Task::Visit(key)));
            }
        }
        Ok(work)
    }

    /// Carries on with the writes. After [`Halt::Wait`], call it again with the same `work`.
    pub fn proceed(
        &mut self,
        tx: TxId,
        data: &Data,
        table: &Table,
        work: &mut Work,
    ) -> Result<Outcome, Halt> {
        while let Some(task) = work.todo.front().cloned() {
            let mut follow_ups = Vec::new();
            match task {
                Task::Insert(key, row) => self.store.insert(tx, key, row)?,
                Task::Delete(key) => drop(self.store.delete(tx, key)?),
                Task::Touch(key) => drop(self.store.update(tx, key, Row::new())?),
                Task::Visit(key) => {
                    if let Some(index) = self.visit(tx, data, table, key)? {
                        follow_ups = index;
                        if let Outcome::Count(count) = &mut work.outcome {
                            *count += 1;
                        }
                    }
                }
            }
            work.todo.pop_front();
            follow_ups.into_iter().rev().for_each(|task| work.todo.push_front(task));
        }
        Ok(work.outcome.clone())
    }

    /// Writes one row if it still matches, and returns the changes that its index entries need.
    fn visit(
        &mut self,
        tx: TxId,
        data: &Data,
        table: &Table,
        key: Key,
    ) -> Result<Option<Vec<Task>>, Halt> {
        let Some(old) = self.store.lock(tx, &key)? else { return Ok(None) };
        if !data.filter.holds_for(&old)? {
            return Ok(None);
        }
        let Action::Update(assignments) = &data.action else {
            self.store.delete(tx, key)?;
            return Ok(Some(index_tasks(data.table, table, Some(&old), None)?));
        };
        let mut new = old.clone();
        for (column, value) in assignments {
            new[*column] = value.evaluate(&old)?;
        }
        let index = index_tasks(data.table, table, Some(&old), Some(&new))?;
        self.store.update(tx, key, new)?;
        Ok(Some(index))
    }

    fn matching(&mut self, tx: TxId, data: &Data) -> Result<Vec<(Key, Row)>, Halt> {
        // A row on which the filter fails is let through, so that the failure is raised below.
        let filter = data.filter.clone();
        let passes = move |row: &Row| filter.holds_for(row).unwrap_or(true);
        let rows = self.store.scan_where(tx, Key::rows_of(data.table), passes)?;
        rows.iter().try_for_each(|(_, row)| data.filter.holds_for(row).map(drop))?;
        Ok(rows)
    }
}

/// Checks `new` against the table's constraints, and lists what its unique indexes must do.
fn index_tasks(
    table: usize,
    schema: &Table,
    old: Option<&Row>,
    new: Option<&Row>,
) -> Result<Vec<Task>, Failure> {
    let mut tasks = Vec::new();
    for (column, rules) in schema.columns.iter().enumerate() {
        if rules.required && new.is_some_and(|row| row[column] == Value::Null) {
            return Err(Failure::NotNull);
        }
        let entry = |row: Option<&Row>| {
            let value = row?[column].clone();
            (rules.unique && value != Value::Null).then_some(Key::Index { table, column, value })
        };
        match (entry(old), entry(new)) {
            (Some(old), Some(new)) if old == new => tasks.push(Task::Touch(new)),
            (old, new) => {
                tasks.extend(old.map(Task::Delete));
                tasks.extend(new.map(|key| Task::Insert(key, Row::new())));
            }
        }
    }
    Ok(tasks)
}

fn fold(aggregate: Aggregate, values: Vec<Value>) -> Value {
    let values = values.into_iter().filter(|value| *value != Value::Null);
    let add = |sum, value| match (sum, value) {
        (Value::Int(sum), Value::Int(value)) => Value::Int(sum + value),
        _ => Value::Null,
    };
    let result = match aggregate {
        Aggregate::Count => Some(Value::Int(values.count() as i64)),
        Aggregate::Sum => values.reduce(add),
        Aggregate::Min => values.min(),
        Aggregate::Max => values.max(),
    };
    result.unwrap_or(Value::Null)
}
