//! What serializable takes SQL to have read, after PostgreSQL's `predicate.c`.
//!
//! A search that no index serves locks its table. One through an index locks the index's page and
//! the versions that it finds. Tables here are small enough for one page, and so is each index.

use palimpsest_mvcc::{Isolation, TxId};

use super::Database;
use crate::outcome::Halt;
use crate::sql::Tuple;
use crate::world::Turn;
use crate::{Failure, Notation, PredicateLock};

/// PostgreSQL's `max_pred_locks_per_page`. One more, and they become a lock on the page.
const MOST_ROWS_OF_A_PAGE: usize = 2;

#[derive(Default)]
pub(super) struct Predicates {
    locks: Vec<Lock>,
    pub conflicts: Vec<Conflict>,
    pub are_ignored: bool,
}

/// A write that met a predicate lock, or that a read passed over.
pub(crate) struct Conflict {
    pub reader: TxId,
    pub step: usize,
    pub lock: PredicateLock,
    pub writer: TxId,
}

#[derive(Clone, Copy)]
pub(super) struct Lock {
    pub turn: Turn,
    pub table: usize,
    pub target: Target,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Table,
    TablePage,
    IndexPage(usize),
    Version {
        id: usize,
        stamp: usize,
    },
    /// That the row with this id keeps its keys.
    Keys(usize),
}

impl Database {
    /// A lock outlives its transaction only until all that ran beside it have ended.
    pub(super) fn drop_spent_predicate_locks(&mut self) {
        let mut running = Vec::from_iter(self.statements.iter().map(|statement| statement.tx));
        running.dedup();
        self.predicates.locks.retain(|Lock { turn, .. }| {
            running.iter().any(|&tx| tx == turn.tx || self.store.can_conflict(tx, turn.tx))
        });
    }

    /// PostgreSQL takes no lock when `on conflict` leaves a row alone or is undone, and can then miss a cycle.
    pub(super) fn rely_on_key(&mut self, turn: Turn, id: usize) {
        self.take(Lock { turn, table: self.rows[id].table, target: Target::Keys(id) });
    }

    pub(super) fn rely_on_version(&mut self, turn: Turn, &Tuple { id, stamp, .. }: &Tuple) {
        self.take(Lock { turn, table: self.rows[id].table, target: Target::Version { id, stamp } });
    }

    /// Before an insert, or before `old` is replaced. `moves` says that its index entries change.
    pub(super) fn meet_readers_of_row(
        &mut self,
        turn: Turn,
        table: usize,
        old: Option<&Tuple>,
        moves: bool,
    ) -> Result<(), Halt> {
        let version = old.map(|&Tuple { id, stamp, .. }| Target::Version { id, stamp });
        // The row's own lock guards it from now on.
        self.predicates.locks.retain(|lock| {
            lock.turn.tx != turn.tx || Some(lock.target) != version || turn.has_savepoint
        });
        self.meet_readers(turn.tx, table, &|target| match target {
            Target::Table => true,
            Target::TablePage => old.is_some(),
            Target::Keys(id) => moves && old.is_some_and(|old| old.id == id),
            Target::Version { .. } | Target::IndexPage(_) => Some(target) == version,
        })
    }

    pub(super) fn meet_readers_of_index(
        &mut self,
        turn: Turn,
        table: usize,
        index: usize,
    ) -> Result<(), Halt> {
        self.meet_readers(turn.tx, table, &|target| target == Target::IndexPage(index))
    }

    fn meet_readers(
        &mut self,
        writer: TxId,
        table: usize,
        is_hit: &dyn Fn(Target) -> bool,
    ) -> Result<(), Halt> {
        let hit =
            self.predicates.locks.iter().filter(|lock| lock.table == table && is_hit(lock.target));
        for lock in Vec::from_iter(
            hit.filter(|lock| self.store.can_conflict(writer, lock.turn.tx)).copied(),
        ) {
            self.conflict(lock, writer);
        }
        self.survive(writer)
    }

    pub(super) fn take(&mut self, mut new: Lock) {
        if !self.is_watched(new.turn.tx) {
            return;
        }
        let locks = &mut self.predicates.locks;
        let own = || {
            locks
                .iter()
                .filter(|it| (it.turn.tx, it.table) == (new.turn.tx, new.table))
                .map(|it| it.target)
        };
        let is_version = |target| matches!(target, Target::Version { .. });
        let covers = |held| {
            held == new.target
                || (is_version(new.target) && matches!(held, Target::Table | Target::TablePage))
        };
        if own().any(covers) {
            return;
        }
        // Textbook items are not on any page.
        let has_pages = self.head.notation == Notation::Sql;
        if has_pages
            && is_version(new.target)
            && own().filter(|&it| is_version(it)).count() >= MOST_ROWS_OF_A_PAGE
        {
            new.target = Target::TablePage;
        }
        locks.push(new);
    }

    pub(super) fn pass_over(&mut self, lock: Lock, writer: TxId) {
        if self.store.can_conflict(lock.turn.tx, writer) {
            self.conflict(lock, writer);
        }
    }

    fn conflict(&mut self, Lock { turn, table, target }: Lock, writer: TxId) {
        let mut known = self.predicates.conflicts.iter();
        if self.predicates.are_ignored
            || known.any(|it| (it.reader, it.writer) == (turn.tx, writer))
        {
            return;
        }
        self.store.note_conflict(turn.tx, writer);
        let schema = &self.head.tables[table];
        let table = schema.name.clone();
        let lock = match target {
            Target::Table => PredicateLock::Table(table),
            Target::TablePage => PredicateLock::TablePage(table),
            Target::IndexPage(index) => PredicateLock::IndexPage {
                table,
                column: schema.columns[schema.indexes[index].columns[0]].name.clone(),
            },
            Target::Version { id, .. } | Target::Keys(id) => {
                PredicateLock::Row(self.name(&self.key_of(id)))
            }
        };
        self.predicates.conflicts.push(Conflict { reader: turn.tx, step: turn.step, lock, writer });
    }

    /// A doomed transaction finds out when it next touches a row.
    pub(super) fn survive(&self, tx: TxId) -> Result<(), Halt> {
        if self.store.is_doomed(tx) { Err(Failure::ReadWriteCycle.into()) } else { Ok(()) }
    }

    pub(super) fn is_watched(&self, tx: TxId) -> bool {
        self.store.isolation(tx) == Some(Isolation::Serializable)
    }
}
