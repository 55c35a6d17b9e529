//! Locks on rows and tables: who holds them, and who must wait.

use std::sync::Arc;

use palimpsest_mvcc::{Isolation, TxId, View};

use super::history::Write;
use super::statement::Progress;
use super::{Database, Key};
use crate::outcome::Halt;
use crate::sql::{Locking, Patience, Tuple};
use crate::{Failure, LockMode, TableLockMode};

pub(super) struct RowLock {
    pub tx: TxId,
    pub mode: LockMode,
    time: usize,
    /// The update or delete that took it, if one did.
    pub write: Option<Write>,
}

pub(super) struct TableLock {
    tx: TxId,
    table: usize,
    mode: TableLockMode,
    time: usize,
}

pub(super) enum Need {
    Row {
        id: usize,
        mode: LockMode,
        through_foreign_key: bool,
    },
    /// To know whether the entry of a unique index is there to stay.
    Entry(Key),
    Table(usize, TableLockMode),
}

/// What has become of a version that was read, by the time that its row can be locked.
pub(super) enum Found {
    Same,
    /// Only at read committed, which must test its conditions again.
    Newer(Arc<Tuple>),
    /// It was deleted, or this very statement has already written it.
    Gone,
    Skipped,
}

impl Database {
    /// Waits until the row could be locked. [`Self::hold`] then locks it.
    pub(super) fn reach(
        &mut self,
        progress: &mut Progress,
        seen: &Tuple,
        Locking { mode, patience }: Locking,
        through_foreign_key: bool,
    ) -> Result<Found, Halt> {
        let (tx, id) = (progress.turn.tx, seen.id);
        let versions = self.store.versions_of(&self.key_of(id));
        let later =
            versions.take_while(|it| it.row.as_ref().is_none_or(|row| row.stamp != seen.stamp));
        let settled =
            Vec::from_iter(later.filter(|it| it.writer == tx || !self.store.is_running(it.writer)));
        // A key-share lock cares only for the key.
        let matters = |writer| {
            let mut writes = self.rows[id].locks.iter().filter(|lock| lock.write.is_some());
            writes.any(|lock| lock.tx == writer && lock.mode.conflicts_with(mode))
        };
        let found = match settled.first() {
            Some(newest) if newest.writer == tx => return Ok(Found::Gone),
            Some(newest) if settled.iter().any(|version| matters(version.writer)) => {
                if self.keeps_snapshot(tx) {
                    return Err(Failure::ConcurrentUpdate.into());
                }
                let Some(newer) = newest.row.clone() else { return Ok(Found::Gone) };
                Found::Newer(newer)
            }
            _ => Found::Same,
        };
        let is_free =
            self.obtain(progress, Need::Row { id, mode, through_foreign_key }, patience)?;
        Ok(if is_free { found } else { Found::Skipped })
    }

    pub(super) fn hold(&mut self, tx: TxId, id: usize, mode: LockMode, write: Option<Write>) {
        let time = self.tick();
        let locks = &mut self.rows[id].locks;
        // An update of a row that is locked `for update` counts as one of its key.
        let held = locks.iter().filter(|lock| lock.tx == tx).map(|lock| lock.mode).max();
        if write.is_some() || held < Some(mode) {
            locks.push(RowLock { tx, mode: held.unwrap_or(mode).max(mode), time, write });
        }
    }

    pub(super) fn lock_table(
        &mut self,
        progress: &mut Progress,
        table: usize,
        mode: TableLockMode,
        patience: Patience,
    ) -> Result<(), Halt> {
        self.obtain(progress, Need::Table(table, mode), patience)?;
        let lock = TableLock { tx: progress.turn.tx, table, mode, time: self.tick() };
        self.table_locks.retain(|lock| self.store.is_running(lock.tx));
        if !self
            .table_locks
            .iter()
            .any(|held| (held.tx, held.table, held.mode) == (lock.tx, table, mode))
        {
            self.table_locks.push(lock);
        }
        Ok(())
    }

    pub(super) fn release_since(&mut self, tx: TxId, time: usize) {
        self.table_locks.retain(|lock| lock.tx != tx || lock.time < time);
        self.rows
            .iter_mut()
            .for_each(|row| row.locks.retain(|lock| lock.tx != tx || lock.time < time));
    }

    /// Returns once nobody is in the way, or false if somebody is and the row may be skipped.
    pub(super) fn obtain(
        &mut self,
        progress: &mut Progress,
        need: Need,
        patience: Patience,
    ) -> Result<bool, Halt> {
        let tx = progress.turn.tx;
        let Some(&holder) = self.blockers(tx, &need).first() else { return Ok(true) };
        match patience {
            Patience::SkipLocked => Ok(false),
            Patience::NoWait => Err(Failure::LockNotAvailable.into()),
            Patience::Wait => {
                progress.need = Some(need);
                Err(self.store.wait_for(tx, holder).into())
            }
        }
    }

    /// Those in the way, in the order in which they came. A waiter waits for one at a time.
    pub(super) fn blockers(&self, tx: TxId, need: &Need) -> Vec<TxId> {
        let writer = |key: &Key| self.store.versions_of(key).next().map(|version| version.writer);
        let mut holders: Vec<TxId> = match *need {
            _ if self.store.isolation(tx) == Some(Isolation::None) => Vec::new(),
            Need::Row { id, mode, .. } => {
                let locks =
                    self.rows[id].locks.iter().filter(|lock| lock.mode.conflicts_with(mode));
                locks.map(|lock| lock.tx).collect()
            }
            Need::Entry(ref key) => {
                let row = self.newest(key).and_then(|tuple| writer(&self.key_of(tuple.id)));
                writer(key).into_iter().chain(row).collect()
            }
            Need::Table(table, mode) => self.table_blockers(tx, table, mode),
        };
        holders.retain(|&holder| holder != tx && self.store.is_running(holder));
        holders
    }

    /// For a table, those that wait ahead are in the way too, unless they wait for this one.
    fn table_blockers(&self, tx: TxId, table: usize, mode: TableLockMode) -> Vec<TxId> {
        let held = || self.table_locks.iter().filter(|lock| lock.table == table);
        let ahead =
            self.suspended.iter().take_while(|waiter| waiter.turn.tx != tx).filter(|waiter| {
                matches!(waiter.need, Some(Need::Table(same, wanted)) if same == table
                && wanted.conflicts_with(mode)
                && !held().any(|lock| lock.tx == tx && lock.mode.conflicts_with(wanted)))
            });
        let holders = held().filter(|lock| lock.mode.conflicts_with(mode)).map(|lock| lock.tx);
        holders.chain(ahead.map(|waiter| waiter.turn.tx)).collect()
    }

    pub(super) fn need_of(&self, tx: TxId) -> Option<&Need> {
        self.suspended.iter().find(|waiter| waiter.turn.tx == tx)?.need.as_ref()
    }

    pub(super) fn keeps_snapshot(&self, tx: TxId) -> bool {
        self.store.isolation(tx) >= Some(Isolation::Snapshot)
    }

    /// Fails a transaction that would have to act on a version which its snapshot lacks.
    pub(super) fn insist_on_seeing(&self, tx: TxId, id: usize) -> Result<(), Failure> {
        let stamp = |view: View<Key, Arc<Tuple>>| view.get(&self.key_of(id)).map(|it| it.stamp);
        let is_unseen = stamp(self.store.view(tx)) != stamp(self.store.latest(tx));
        if self.keeps_snapshot(tx) && is_unseen { Err(Failure::ConcurrentUpdate) } else { Ok(()) }
    }
}

impl Locking {
    pub(super) fn patient(mode: LockMode) -> Self {
        Self { mode, patience: Patience::Wait }
    }
}
