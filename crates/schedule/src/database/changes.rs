//! Updates and deletes, and what every write entails.

use std::sync::Arc;

use super::history::Write;
use super::locks::Found;
use super::statement::{Progress, Task};
use super::{Database, Key, PAIRS_PER_TEST};
use crate::outcome::Halt;
use crate::sql::{Action, Assignment, Combination, Context, Locking, Tuple};
use crate::{LockMode, Row, Value};

/// What adding a version costs, against the run's allowance.
const WORK_OF_A_WRITE: usize = 100;

impl Database {
    /// As in PostgreSQL, the new row is worked out and checked before the old one is waited for.
    pub(super) fn change(
        &mut self,
        progress: &mut Progress,
        combination: &mut Combination,
    ) -> Result<(), Halt> {
        let (tx, data) = (progress.turn.tx, progress.data.clone());
        let Action::Change { table, query, assignments } = &data.action else { return Ok(()) };
        let target = query.sources.iter().position(|source| source.columns.start == 0).unwrap_or(0);
        while let Some(old) = combination.tuples[target].clone() {
            let new = (!assignments.is_empty())
                .then(|| self.assign(progress, *table, assignments, &combination.row));
            let new = new.transpose()?;
            let mode = self.mode_for(&old, new.as_deref());
            self.account_for_reads(progress)?;
            let found = self.reach(progress, &old, Locking::patient(mode), false)?;
            if let Found::Same = found {
                let row =
                    [new.as_ref().unwrap_or(&old.row), &combination.row[old.row.len()..]].concat();
                self.replace(progress, &old, new, self.describe(tx, old.id, assignments))?;
                return progress.count(&row);
            }
            self.store.reread(tx, query.id, &self.key_of(old.id));
            let Found::Newer(newer) = found else { break };
            combination.put(query, target, &newer);
            if !progress.reader.still_passes(query, combination)? {
                self.hold(tx, old.id, mode, None);
                break;
            }
        }
        Ok(())
    }

    /// The table's row at the head of `row`, with the assignments made and checked.
    pub(super) fn assign(
        &mut self,
        progress: &mut Progress,
        table: usize,
        assignments: &[Assignment],
        row: &[Value],
    ) -> Result<Row, Halt> {
        let mut new = row[..self.head.tables[table].columns.len()].to_vec();
        for Assignment { column, value } in assignments {
            new[*column] = match value {
                Some(value) => value.evaluate(row, &mut progress.reader)?,
                None => self.default_of(progress, table, *column)?,
            };
        }
        self.check(progress, table, &new)?;
        Ok(new)
    }

    pub(super) fn check(
        &self,
        progress: &mut Progress,
        table: usize,
        row: &[Value],
    ) -> Result<(), Halt> {
        let table = &self.head.tables[table];
        progress.reader.spend(table.checks.iter().map(|check| check.size()).sum())?;
        Ok(table.check(row)?)
    }

    pub(super) fn mode_for(&self, old: &Tuple, new: Option<&[Value]>) -> LockMode {
        let table = &self.head.tables[self.rows[old.id].table];
        let keeps_key =
            |new: &[Value]| (0..new.len()).all(|at| new[at] == old.row[at] || !table.is_key(at));
        if new.is_some_and(keeps_key) { LockMode::NoKeyUpdate } else { LockMode::Update }
    }

    /// Updates or deletes a row that has been reached.
    pub(super) fn replace(
        &mut self,
        progress: &mut Progress,
        old: &Tuple,
        new: Option<Row>,
        write: Write,
    ) -> Result<(), Halt> {
        self.hold(progress.turn.tx, old.id, self.mode_for(old, new.as_deref()), Some(write));
        self.write(progress, old.id, Some(old), new)
    }

    /// Adds a version. Its index entries come next, and its foreign keys at the statement's end.
    pub(super) fn write(
        &mut self,
        progress: &mut Progress,
        id: usize,
        old: Option<&Tuple>,
        new: Option<Row>,
    ) -> Result<(), Halt> {
        let (tx, head, table) = (progress.turn.tx, self.head.clone(), self.rows[id].table);
        let schema = &head.tables[table];
        let [versions, searches] = &mut self.upkeep[table];
        *versions += 1;
        progress.reader.spend(WORK_OF_A_WRITE + *searches / PAIRS_PER_TEST)?;
        let new = new.map(|row| Arc::new(Tuple { id, stamp: self.tick(), row }));
        let moves = old
            .zip(new.as_ref())
            .is_none_or(|(old, new)| schema.moves_in_indexes(&old.row, &new.row));
        self.meet_readers_of_row(progress.turn, table, old, moves)?;
        self.queue_foreign_keys(progress, table, old, new.as_ref());
        self.store.set_read_only(tx, Some(false));
        self.store.put(tx, self.key_of(id), new.clone());
        for index in (0..schema.indexes.len()).rev().filter(|_| moves) {
            progress.reader.spend(WORK_OF_A_WRITE)?;
            let kept = new.as_ref().and_then(|new| schema.unique_key(index, &new.row));
            let freed = old.and_then(|old| schema.unique_key(index, &old.row));
            if let Some(key) = freed.filter(|freed| Some(freed) != kept.as_ref()) {
                self.store.put(tx, Key::Entry { table, index, key }, None);
            }
            new.iter().for_each(|new| progress.todo.push_front(Task::Enter(index, new.clone())));
        }
        Ok(())
    }
}
