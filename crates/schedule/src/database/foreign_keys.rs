//! Foreign keys, which are checked at the end of a statement by reads that lock `for key share`.

use std::sync::Arc;

use palimpsest_mvcc::Store;

use super::history::Write;
use super::locks::Found;
use super::statement::{Progress, Task};
use super::{Database, Key, Sight, tuples};
use crate::outcome::Halt;
use crate::sql::{Context, ForeignKey, Locking, Patience, Reaction, Table, Tuple};
use crate::{Failure, LockMode, Row, TableLockMode, Value};

/// A table, and one of its foreign keys.
#[derive(Clone, Copy)]
pub(super) struct Link {
    child: usize,
    at: usize,
}

/// Rows that had a key in some columns when they were read.
#[derive(Clone)]
struct Matching {
    table: usize,
    columns: Vec<usize>,
    key: Row,
}

/// A parent that must be there, or children that must not.
pub(super) struct Witness {
    matching: Matching,
    candidates: Vec<Arc<Tuple>>,
    is_wanted: bool,
}

/// A child that follows its parent.
pub(super) struct Follow {
    matching: Matching,
    child: Arc<Tuple>,
    /// Its new key, unless it is to be deleted.
    key: Option<Row>,
}

impl Matching {
    fn holds(&self, tables: &[Table], row: &[Value]) -> bool {
        tables[self.table].key(&self.columns, row).as_ref() == Some(&self.key)
    }
}

impl Database {
    pub(super) fn queue_foreign_keys(
        &self,
        progress: &mut Progress,
        table: usize,
        old: Option<&Tuple>,
        new: Option<&Arc<Tuple>>,
    ) {
        let schema = &self.head.tables[table];
        let keys =
            |columns| [old, new.map(|new| &**new)].map(|tuple| schema.key(columns, &tuple?.row));
        for (child, other) in self.head.tables.iter().enumerate() {
            for (at, foreign) in
                other.foreign_keys.iter().enumerate().filter(|(_, it)| it.parent == table)
            {
                if let [Some(before), after] = keys(&schema.indexes[foreign.index].columns)
                    && Some(&before) != after.as_ref()
                {
                    progress.todo.push_back(Task::FindChildren(
                        Link { child, at },
                        before,
                        new.cloned(),
                    ));
                }
            }
        }
        let Some(new) = new else { return };
        // PostgreSQL cannot tell whether a version of this transaction's own has been checked.
        let is_own = self
            .store
            .versions_of(&self.key_of(new.id))
            .next()
            .is_some_and(|it| it.writer == progress.turn.tx);
        for (at, foreign) in schema.foreign_keys.iter().enumerate() {
            let [before, after] = keys(&foreign.columns);
            if is_own || before != after {
                progress.todo.push_back(Task::FindParent(Link { child: table, at }, new.clone()));
            }
        }
    }

    /// It looks in the transaction's snapshot, or at read committed in a fresh one.
    pub(super) fn find_parent(
        &mut self,
        progress: &mut Progress,
        link: Link,
        child: &Tuple,
    ) -> Result<(), Halt> {
        let (tx, head) = (progress.turn.tx, self.head.clone());
        let &ForeignKey { ref columns, parent, index, .. } =
            &head.tables[link.child].foreign_keys[link.at];
        let is_current =
            self.newest(&self.key_of(child.id)).is_some_and(|it| it.stamp == child.stamp);
        let Some(key) = head.tables[link.child].key(columns, &child.row).filter(|_| is_current)
        else {
            return Ok(());
        };
        let matching = Matching {
            table: parent,
            columns: head.tables[parent].indexes[index].columns.clone(),
            key,
        };
        self.lock_table(progress, parent, TableLockMode::RowShare, Patience::Wait)?;
        let sight: Sight = if self.keeps_snapshot(tx) { Store::view } else { Store::latest };
        let candidates = self.search(progress, &matching, sight)?;
        self.record_entry(tx, Key::Entry { table: parent, index, key: matching.key.clone() });
        progress.todo.push_front(Task::Witness(Witness { matching, candidates, is_wanted: true }));
        Ok(())
    }

    /// It looks at all that is committed, at any level, or a new child could be left an orphan.
    pub(super) fn find_children(
        &mut self,
        progress: &mut Progress,
        link: Link,
        key: &Row,
        new: Option<&Tuple>,
    ) -> Result<(), Halt> {
        let head = self.head.clone();
        let &ForeignKey { ref columns, parent, index, on_delete, on_update } =
            &head.tables[link.child].foreign_keys[link.at];
        let reaction = if new.is_some() { on_update } else { on_delete };
        let entry = Key::Entry { table: parent, index, key: key.clone() };
        if reaction == Reaction::NoAction && self.newest(&entry).is_some() {
            return Ok(());
        }
        let matching = Matching { table: link.child, columns: columns.clone(), key: key.clone() };
        let only_looks = matches!(reaction, Reaction::NoAction | Reaction::Restrict);
        let mode = if only_looks { TableLockMode::RowShare } else { TableLockMode::RowExclusive };
        self.lock_table(progress, link.child, mode, Patience::Wait)?;
        let candidates = self.search(progress, &matching, Store::latest)?;
        let (tables, wanted) = (head.clone(), matching.clone());
        self.record_latest(
            progress,
            link.child,
            Arc::new(move |it| wanted.holds(&tables.tables, &it.row)),
        )?;
        let key = match reaction {
            Reaction::NoAction | Reaction::Restrict => {
                progress.todo.push_front(Task::Witness(Witness {
                    matching,
                    candidates,
                    is_wanted: false,
                }));
                return Ok(());
            }
            Reaction::SetNull => Some(vec![Value::Null; columns.len()]),
            Reaction::Cascade => new.map(|new| {
                head.tables[parent].indexes[index]
                    .columns
                    .iter()
                    .map(|&at| new.row[at].clone())
                    .collect()
            }),
        };
        for child in candidates.into_iter().rev() {
            progress.todo.push_front(Task::Follow(Follow {
                matching: matching.clone(),
                child,
                key: key.clone(),
            }));
        }
        Ok(())
    }

    fn search(
        &mut self,
        progress: &mut Progress,
        matching: &Matching,
        sight: Sight,
    ) -> Result<Vec<Arc<Tuple>>, Halt> {
        let (tx, head) = (progress.turn.tx, self.head.clone());
        progress.reader.spend(self.rows.len())?;
        let holds = |row: &[Value]| matching.holds(&head.tables, row);
        self.lock_key_search(progress.turn, matching.table, &matching.columns, &holds, sight)?;
        let view = sight(&self.store, tx);
        Ok(tuples(view, matching.table).filter(|tuple| holds(&tuple.row)).cloned().collect())
    }

    pub(super) fn witness(
        &mut self,
        progress: &mut Progress,
        witness: &mut Witness,
    ) -> Result<(), Halt> {
        let mut is_found = false;
        while let Some(seen) = witness.candidates.first().filter(|_| !is_found) {
            is_found =
                match self.reach(progress, seen, Locking::patient(LockMode::KeyShare), true)? {
                    Found::Same => true,
                    Found::Newer(newer) => witness.matching.holds(&self.head.tables, &newer.row),
                    Found::Gone | Found::Skipped => false,
                };
            if is_found {
                self.hold(progress.turn.tx, seen.id, LockMode::KeyShare, None);
            } else {
                self.store.reread(progress.turn.tx, Self::BY_A_CONSTRAINT, &self.key_of(seen.id));
            }
            witness.candidates.remove(0);
        }
        if is_found == witness.is_wanted { Ok(()) } else { Err(Failure::ForeignKeyViolated.into()) }
    }

    pub(super) fn follow(
        &mut self,
        progress: &mut Progress,
        follow: &mut Follow,
    ) -> Result<(), Halt> {
        let (tx, head) = (progress.turn.tx, self.head.clone());
        let Follow { matching, child, key } = follow;
        while matching.holds(&head.tables, &child.row) {
            let mut new = key.as_ref().map(|_| child.row.clone());
            if let Some((new, key)) = new.as_mut().zip(key.as_ref()) {
                for (&at, value) in matching.columns.iter().zip(key) {
                    new[at] = head.tables[matching.table].columns[at]
                        .shape()
                        .cast(value.clone(), false)?;
                }
                self.check(progress, matching.table, new)?;
            }
            let found = self.reach(
                progress,
                child,
                Locking::patient(self.mode_for(child, new.as_deref())),
                true,
            )?;
            self.store.reread(tx, Self::BY_A_CONSTRAINT, &self.key_of(child.id));
            match found {
                Found::Same => {
                    self.insist_on_seeing(tx, child.id)?;
                    return self.replace(progress, child, new, Write::WHOLE);
                }
                Found::Newer(newer) => *child = newer,
                Found::Gone | Found::Skipped => break,
            }
        }
        Ok(())
    }
}
