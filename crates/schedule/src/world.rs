//! What a run's transactions act on: SQL tables or an agent's memory.

use palimpsest_mvcc::{Analysis, Error, Isolation, Store, TxId, View};

use crate::database::Conflict;
use crate::outcome::Halt;
use crate::script::Work;
use crate::verdict::Fault;
use crate::{Awaited, Item, LockMode, Outcome, Row, Session};

/// One step at work in one transaction.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub tx: TxId,
    pub session: Session,
    pub step: usize,
    /// What the step does may be undone while the transaction goes on.
    pub has_savepoint: bool,
}

pub(crate) trait World: Send + Sync {
    fn transactions(&mut self) -> &mut dyn Transactions;

    fn is_running(&self, tx: TxId) -> bool;

    /// After [`Halt::Wait`], call it again with the same turn.
    fn perform(&mut self, turn: Turn, work: &Work) -> Result<Outcome, Halt>;

    /// Whether the holder that a step began to wait for is still in its way.
    fn still_waits(&self, _tx: TxId, holder: TxId) -> bool {
        self.is_running(holder)
    }

    fn awaited(&self, _tx: TxId) -> Option<Awaited> {
        None
    }

    /// The present moment, for [`Self::rollback_to`]. Only SQL has savepoints.
    fn savepoint(&mut self) -> usize {
        0
    }

    fn rollback_to(&mut self, _tx: TxId, _savepoint: usize) {}

    /// The conflicts that predicate locks have shown.
    fn conflicts(&self) -> &[Conflict] {
        &[]
    }

    /// From now on, predicate locks abort nobody.
    fn stop_checking(&mut self) {}

    /// Drops what a session holds outside the store.
    fn crash(&mut self, _session: Session) {}

    /// A table's rows, in any order.
    fn rows(&self, viewer: Option<Viewer>, table: usize) -> Vec<Row>;

    /// A table's versions by row, oldest first.
    fn versions(&self, table: usize, onlookers: &Onlookers) -> Vec<StoredVersion>;

    fn analyse(&self) -> Analysis<Item>;

    /// What went wrong among the `committed` that no cycle shows.
    fn faults(&self, _committed: &[TxId]) -> Vec<Fault> {
        Vec::new()
    }
}

/// The part of a store that does not depend on what it holds.
pub(crate) trait Transactions {
    fn begin(&mut self, isolation: Isolation) -> TxId;
    fn set_isolation(&mut self, tx: TxId, isolation: Isolation) -> bool;
    fn set_read_only(&mut self, tx: TxId, is_read_only: Option<bool>);
    fn commit(&mut self, tx: TxId) -> Result<(), Error>;
    fn rollback(&mut self, tx: TxId);
}

impl<K: Ord + Clone, V: Clone> Transactions for Store<K, V> {
    fn begin(&mut self, isolation: Isolation) -> TxId {
        self.begin(isolation)
    }

    fn set_isolation(&mut self, tx: TxId, isolation: Isolation) -> bool {
        self.set_isolation(tx, isolation)
    }

    fn set_read_only(&mut self, tx: TxId, is_read_only: Option<bool>) {
        self.set_read_only(tx, is_read_only);
    }

    fn commit(&mut self, tx: TxId) -> Result<(), Error> {
        self.commit(tx)
    }

    fn rollback(&mut self, tx: TxId) {
        self.rollback(tx);
    }
}

/// A running transaction, looking at the store without leaving a trace.
#[derive(Clone, Copy)]
pub(crate) struct Viewer {
    pub session: Session,
    pub tx: TxId,
    /// It keeps the snapshot of the statement that is waiting.
    pub is_waiting: bool,
}

/// What a viewer sees, or else everything committed.
pub(crate) fn view<K: Ord + Clone, V>(
    store: &Store<K, V>,
    viewer: Option<Viewer>,
) -> View<'_, K, V> {
    match viewer {
        None => store.committed(),
        Some(Viewer { tx, is_waiting: true, .. }) => store.view(tx),
        Some(Viewer { tx, .. }) => store.preview(tx),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    Setup,
    Committed(Session),
    /// Its transaction is still running, and so holds the row's lock.
    Pending(Session),
}

/// One version of one row. The versions of a transaction that rolled back are gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredVersion {
    /// `None` marks a deletion.
    pub row: Option<Row>,
    pub writer: Writer,
    /// A later version of the row has been committed.
    pub superseded: bool,
    /// The running sessions whose next statement would read this version.
    pub seen_by: Vec<Session>,
    /// On a row's newest version: the strongest lock that each session holds on the row, other
    /// than by writing it.
    pub locks: Vec<(Session, LockMode)>,
    /// On a row's newest version: the sessions that are waiting to lock it.
    pub awaited_by: Vec<(Session, LockMode)>,
}

pub(crate) struct Onlookers<'a> {
    pub viewers: Vec<Viewer>,
    pub writer: &'a dyn Fn(TxId) -> Writer,
}

impl Onlookers<'_> {
    /// The versions of every key that has one which `show` gives a row for.
    /// `add_locks` is given the newest of each.
    pub fn versions<K: Ord + Clone, V>(
        &self,
        store: &Store<K, V>,
        show: &dyn Fn(&K, &V) -> Option<Row>,
        add_locks: &dyn Fn(&K, &mut StoredVersion),
    ) -> Vec<StoredVersion> {
        let mut stored = Vec::new();
        for newest_first in store.versions().collect::<Vec<_>>().chunk_by(|a, b| a.0 == b.0) {
            let shown = |age: usize| show(newest_first[age].0, newest_first[age].1.row.as_ref()?);
            if (0..newest_first.len()).all(|age| shown(age).is_none()) {
                continue;
            }
            let newest_for = |viewer| {
                newest_first.iter().position(|(_, version)| view(store, viewer).includes(version))
            };
            for (age, (_, version)) in newest_first.iter().enumerate().rev() {
                let seeing =
                    self.viewers.iter().filter(|&&viewer| newest_for(Some(viewer)) == Some(age));
                stored.push(StoredVersion {
                    row: shown(age),
                    writer: (self.writer)(version.writer),
                    superseded: newest_for(None).is_some_and(|newest| newest < age),
                    seen_by: seeing.map(|viewer| viewer.session).collect(),
                    locks: Vec::new(),
                    awaited_by: Vec::new(),
                });
            }
            stored.last_mut().into_iter().for_each(|newest| add_locks(newest_first[0].0, newest));
        }
        stored
    }
}
