//! SQL tables on the versioned store.
//!
//! As in PostgreSQL, a row has a hidden identity and a unique column is an index beside it, so
//! waiting on a key and duplicate keys come from the store's own rules.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use palimpsest_mvcc::{Analysis, Store, TxId};

use super::{Action, Data, Variables};
use crate::outcome::Halt;
use crate::script::{Head, Work};
use crate::world::{Onlookers, Transactions, Turn, Viewer, World, view};
use crate::{Failure, Item, Notation, Outcome, Row, Session, StoredVersion, Table, Value};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Row { table: usize, id: usize },
    Index { table: usize, column: usize, value: Value },
}

impl Key {
    fn rows_of(table: usize) -> RangeInclusive<Self> {
        Self::Row { table, id: 0 }..=Self::Row { table, id: usize::MAX }
    }
}

pub(crate) struct Database {
    head: Arc<Head>,
    store: Store<Key, Row>,
    /// Each row as it was inserted, by its identity. An edge calls it by its key there.
    inserted: Vec<Row>,
    variables: [Variables; Session::LAST as usize + 1],
    /// The statements that are waiting for a lock.
    suspended: Vec<(TxId, Progress)>,
}

/// What is left of a statement.
struct Progress {
    data: Data,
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

impl World for Database {
    fn transactions(&mut self) -> &mut dyn Transactions {
        &mut self.store
    }

    fn is_running(&self, tx: TxId) -> bool {
        self.store.is_running(tx)
    }

    fn perform(&mut self, Turn { tx, session, step }: Turn, work: &Work) -> Result<Outcome, Halt> {
        let Work::Sql(data) = work else { unreachable!("the parser keeps agent steps out of SQL") };
        self.store.label(step);
        let mut progress = match self.suspended.iter().position(|(waiter, _)| *waiter == tx) {
            Some(at) => self.suspended.remove(at).1,
            None => self.plan(tx, session, data)?,
        };
        let result = self.proceed(tx, &mut progress);
        if let Err(Halt::Wait(_)) = result {
            self.suspended.push((tx, progress));
        }
        result
    }

    fn rows(&self, viewer: Option<Viewer>, table: usize) -> Vec<Row> {
        view(&self.store, viewer).range(Key::rows_of(table)).map(|(_, row)| row.clone()).collect()
    }

    fn versions(&self, table: usize, onlookers: &Onlookers) -> Vec<StoredVersion> {
        onlookers.versions(&self.store, &|key, row| {
            Key::rows_of(table).contains(key).then(|| row.clone())
        })
    }

    fn analyse(&self) -> Analysis<Item> {
        self.store.analyse(|key| Item::Row(self.name(key))).expect("it keeps its history")
    }
}

impl Database {
    pub fn new(head: Arc<Head>) -> Self {
        let (inserted, variables, suspended) = Default::default();
        Self { head, store: Store::keeping_history(), inserted, variables, suspended }
    }

    /// A row and the index entry for its key get one name, and so count as one thing.
    fn name(&self, key: &Key) -> String {
        let (Key::Row { table, .. } | Key::Index { table, .. }) = *key;
        let Table { name, columns } = &self.head.tables[table];
        let (column, value) = match key {
            Key::Index { column, value, .. } => (*column, value),
            Key::Row { id, .. } => {
                let mut cells = self.inserted[*id].iter().enumerate();
                match cells.find(|&(column, value)| columns[column].unique && *value != Value::Null)
                {
                    Some(key) => key,
                    None => return format!("{name}[#{}]", id + 1),
                }
            }
        };
        match self.head.notation {
            Notation::Textbook => value.to_string(),
            _ => format!("{name}[{} = {value}]", columns[column].name),
        }
    }

    /// Does a statement's reading, which never waits, and lists its writes.
    fn plan(&mut self, tx: TxId, session: Session, data: &Data) -> Result<Progress, Halt> {
        self.store.start_statement(tx)?;
        let (head, session) = (self.head.clone(), usize::from(session.0));
        let (data, table) = (data.bound(&self.variables[session]), &head.tables[data.table]);
        let (mut todo, mut outcome) = (VecDeque::new(), Outcome::Count(0));
        match &data.action {
            Action::Select(select) => {
                let matched: Vec<Row> =
                    self.matching(tx, &data)?.into_iter().map(|(_, row)| row).collect();
                let rows = select.result(&matched)?;
                self.variables[session].learn(select, rows.first());
                outcome = Outcome::Rows(rows);
            }
            Action::Insert(rows) => {
                for row in rows {
                    let row: Row =
                        row.iter().map(|value| value.evaluate(&[])).collect::<Result<_, _>>()?;
                    let key = Key::Row { table: data.table, id: self.inserted.len() };
                    let index = index_tasks(data.table, table, None, Some(&row))?;
                    self.inserted.push(row.clone());
                    todo.push_back(Task::Insert(key, row));
                    todo.extend(index);
                }
                outcome = Outcome::Count(rows.len());
            }
            Action::Update(_) | Action::Delete => {
                todo.extend(self.matching(tx, &data)?.into_iter().map(|(key, _)| Task::Visit(key)));
            }
        }
        Ok(Progress { data, todo, outcome })
    }

    /// Carries on with the writes. After [`Halt::Wait`], call it again with the same `work`.
    fn proceed(&mut self, tx: TxId, work: &mut Progress) -> Result<Outcome, Halt> {
        let head = self.head.clone();
        let (data, table) = (&work.data, &head.tables[work.data.table]);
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
