//! Inserts, unique keys and `on conflict`.

use std::sync::Arc;

use super::locks::Need;
use super::statement::{Progress, Task};
use super::{Database, Identity, Key};
use crate::outcome::Halt;
use crate::sql::{Action, Data, Fill, Insert, Patience, Tuple};
use crate::{Failure, LockMode, Row, Value};

/// Over a whole run. `insert … select` can double a table with each statement.
const MOST_ROWS: usize = 1000;

impl Database {
    pub(super) fn fill(
        &mut self,
        progress: &mut Progress,
        given: &mut [Option<Value>],
    ) -> Result<(), Halt> {
        let table = insert_in(&progress.data).table;
        let cells = given.iter_mut().enumerate();
        let row = cells
            .map(|(at, cell)| cell.take().map_or_else(|| self.default_of(progress, table, at), Ok));
        let row: Row = row.collect::<Result<_, _>>()?;
        self.check(progress, table, &row)?;
        progress.todo.push_front(Task::Insert(row));
        Ok(())
    }

    pub(super) fn default_of(
        &mut self,
        progress: &mut Progress,
        table: usize,
        at: usize,
    ) -> Result<Value, Failure> {
        let column = &self.head.tables[table].columns[at];
        match &column.fill {
            Fill::Value(value) => value.evaluate(&[], &mut progress.reader),
            Fill::Serial { .. } => {
                self.sequences[table][at] += 1;
                column.kind.integer(Some(self.sequences[table][at]))
            }
        }
    }

    pub(super) fn insert(&mut self, progress: &mut Progress, row: &Row) -> Result<(), Halt> {
        let data = progress.data.clone();
        let &Insert { table, ref on_conflict, .. } = insert_in(&data);
        for (on_conflict, &index) in
            on_conflict.iter().flat_map(|it| it.indexes.iter().map(move |index| (it, index)))
        {
            let Some(entry) = self.entry(table, index, row) else { continue };
            self.obtain(progress, Need::Entry(entry.clone()), Patience::Wait)?;
            let Some(id) = self.newest(&entry).map(|tuple| tuple.id) else { continue };
            if on_conflict.assignments.is_empty() {
                self.insist_on_seeing(progress.turn.tx, id)?;
                self.record_entry(progress.turn.tx, entry);
                self.rely_on_key(progress.turn, id);
            } else {
                progress.todo.push_front(Task::Merge { id, index, excluded: row.clone() });
            }
            return Ok(());
        }
        if self.rows.len() == MOST_ROWS {
            return Err(Failure::BeyondLimits.into());
        }
        self.rows.push(Identity {
            table,
            inserted: row.clone(),
            locks: Vec::new(),
            shown: Vec::new(),
        });
        self.write(progress, self.rows.len() - 1, None, Some(row.clone()))?;
        progress.count(row)
    }

    /// `do update` acts on the newest version, even one that read committed's snapshot lacks.
    pub(super) fn merge(
        &mut self,
        progress: &mut Progress,
        id: usize,
        index: usize,
        excluded: &Row,
    ) -> Result<(), Halt> {
        let (tx, data) = (progress.turn.tx, progress.data.clone());
        let &Insert { table, on_conflict: Some(ref on_conflict), .. } = insert_in(&data) else {
            return Ok(());
        };
        let sets_key =
            on_conflict.assignments.iter().any(|it| self.head.tables[table].is_key(it.column));
        let mode = if sets_key { LockMode::Update } else { LockMode::NoKeyUpdate };
        self.obtain(progress, Need::Row { id, mode, through_foreign_key: false }, Patience::Wait)?;
        self.insist_on_seeing(tx, id)?;
        let still_clashes = |old: &&Arc<Tuple>| {
            self.entry(table, index, &old.row) == self.entry(table, index, excluded)
        };
        let key = self.key_of(id);
        let Some(old) = self.newest(&key).filter(still_clashes).cloned() else {
            progress.todo.push_front(Task::Insert(excluded.clone()));
            return Ok(());
        };
        if old.stamp > progress.began
            && self.store.versions_of(&key).next().is_some_and(|it| it.writer == tx)
        {
            return Err(Failure::SeveralRows.into());
        }
        self.record_entry(tx, key);
        let both = [&old.row[..], excluded].concat();
        let passes = on_conflict.condition.holds(&both, &mut progress.reader)?;
        if sets_key || !passes {
            self.hold(tx, id, mode, None);
        }
        if !passes || progress.turn.has_savepoint {
            self.rely_on_version(progress.turn, &old);
        }
        if !passes {
            return Ok(());
        }
        let new = self.assign(progress, table, &on_conflict.assignments, &both)?;
        self.replace(
            progress,
            &old,
            Some(new.clone()),
            self.describe(tx, id, &on_conflict.assignments),
        )?;
        progress.count(&new)
    }

    /// A key that another transaction is writing may yet be free or taken, so this waits for it.
    pub(super) fn enter(
        &mut self,
        progress: &mut Progress,
        index: usize,
        tuple: &Arc<Tuple>,
    ) -> Result<(), Halt> {
        let table = self.rows[tuple.id].table;
        let entry = self.entry(table, index, &tuple.row);
        let entry =
            entry.filter(|entry| self.newest(entry).is_none_or(|holder| holder.id != tuple.id));
        if let Some(entry) = &entry {
            self.obtain(progress, Need::Entry(entry.clone()), Patience::Wait)?;
        }
        self.meet_readers_of_index(progress.turn, table, index)?;
        match entry {
            Some(entry) if self.newest(&entry).is_some() => {
                return Err(Failure::DuplicateKey.into());
            }
            Some(entry) => self.store.put(progress.turn.tx, entry, Some(tuple.clone())),
            None => {}
        }
        Ok(())
    }

    fn entry(&self, table: usize, index: usize, row: &[Value]) -> Option<Key> {
        Some(Key::Entry { table, index, key: self.head.tables[table].unique_key(index, row)? })
    }
}

fn insert_in(data: &Data) -> &Insert {
    let Action::Insert(insert) = &data.action else {
        unreachable!("only an insert has these tasks")
    };
    insert
}
