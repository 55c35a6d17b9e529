//! What serializable takes SQL to have read, after PostgreSQL's `predicate.c`.
//!
//! A search that no index serves locks its table. One through an index locks the index's page and
//! the versions that it finds. Tables here are small enough for one page, and so is each index.

use palimpsest_mvcc::{Isolation, TxId};

use super::statement::Progress;
use super::{Database, planner};
use crate::outcome::Halt;
use crate::sql::{Context, Scan, Tuple};
use crate::world::Turn;
use crate::{Failure, Notation, PredicateLock, Value};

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
struct Lock {
    turn: Turn,
    table: usize,
    target: Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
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

type Test<'a> = &'a dyn Fn(&[Value]) -> bool;

impl Database {
    pub(super) fn lock_predicates(
        &mut self,
        progress: &mut Progress,
        scan: &Scan,
    ) -> Result<(), Halt> {
        let (turn, head) = (progress.turn, self.head.clone());
        let Some(table) =
            scan.query.sources[scan.source].table().filter(|_| self.is_watched(turn.tx))
        else {
            return Ok(());
        };
        progress
            .reader
            .spend(scan.size(&progress.reader.known).saturating_mul(self.upkeep[table][0]))?;
        let Some(path) = planner::choose(&head.tables, &scan.query, scan.source) else {
            return self.scan_table(turn, table);
        };
        let is_reached = |cells: &[Value]| {
            let mut rows = scan.searches.iter().map(|search| scan.beside(&search.row, cells));
            rows.any(|row| path.condition.holds(&row, &mut &progress.reader.known) != Ok(false))
        };
        self.scan_indexes(turn, table, &path.indexes, &is_reached)
    }

    /// For the search that a foreign key makes.
    pub(super) fn lock_key_search(
        &mut self,
        turn: Turn,
        table: usize,
        columns: &[usize],
        is_match: Test,
    ) -> Result<(), Halt> {
        if !self.is_watched(turn.tx) {
            return Ok(());
        }
        match columns.iter().find_map(|&column| planner::index_on(&self.head.tables[table], column))
        {
            Some(index) => self.scan_indexes(turn, table, &[index], is_match),
            None => self.scan_table(turn, table),
        }
    }

    /// PostgreSQL takes no lock when `on conflict` leaves a row alone, and can then miss a cycle.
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

    fn scan_table(&mut self, turn: Turn, table: usize) -> Result<(), Halt> {
        let lock = Lock { turn, table, target: Target::Table };
        self.take(lock);
        let view = self.store.view(turn.tx);
        let rows = (0..self.rows.len()).filter(|&id| self.rows[id].table == table);
        let hidden = rows.flat_map(|id| {
            self.store.versions_of(&self.key_of(id)).take_while(|it| !view.includes(it))
        });
        for writer in Vec::from_iter(hidden.map(|version| version.writer)) {
            self.pass_over(lock, writer);
        }
        self.survive(turn.tx)
    }

    /// An index leads only to versions that pass `is_reached`, so other writes so far go unnoticed.
    fn scan_indexes(
        &mut self,
        turn: Turn,
        table: usize,
        indexes: &[usize],
        is_reached: Test,
    ) -> Result<(), Halt> {
        let (head, lock) = (self.head.clone(), |target| Lock { turn, table, target });
        indexes.iter().for_each(|&index| self.take(lock(Target::IndexPage(index))));
        for id in 0..self.rows.len() {
            if self.rows[id].table != table {
                continue;
            }
            let view = self.store.view(turn.tx);
            let versions = Vec::from_iter(self.store.versions_of(&self.key_of(id)).cloned());
            let hidden = versions.iter().take_while(|version| !view.includes(version)).count();
            let visible = versions.get(hidden).and_then(|version| version.row.as_ref());
            if !versions.iter().flat_map(|version| &version.row).any(|tuple| is_reached(&tuple.row))
            {
                continue;
            }
            // Later versions that share the visible one's index entries are never looked at.
            let mut follows_visible = visible;
            if let Some(seen) = visible.filter(|seen| is_reached(&seen.row)) {
                let lock = lock(Target::Version { id, stamp: seen.stamp });
                if versions[hidden].writer != turn.tx {
                    self.take(lock);
                }
                versions[..hidden]
                    .last()
                    .into_iter()
                    .for_each(|next| self.pass_over(lock, next.writer));
            }
            for (writer, tuple) in
                versions[..hidden].iter().rev().filter_map(|it| Some((it.writer, it.row.as_ref()?)))
            {
                follows_visible
                    .take_if(|seen| head.tables[table].moves_in_indexes(&seen.row, &tuple.row));
                if follows_visible.is_none() && is_reached(&tuple.row) {
                    self.pass_over(lock(Target::Version { id, stamp: tuple.stamp }), writer);
                }
            }
            self.survive(turn.tx)?;
        }
        Ok(())
    }

    fn take(&mut self, mut new: Lock) {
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

    fn pass_over(&mut self, lock: Lock, writer: TxId) {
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
    fn survive(&self, tx: TxId) -> Result<(), Halt> {
        if self.store.is_doomed(tx) { Err(Failure::ReadWriteCycle.into()) } else { Ok(()) }
    }

    fn is_watched(&self, tx: TxId) -> bool {
        self.store.isolation(tx) == Some(Isolation::Serializable)
    }
}
