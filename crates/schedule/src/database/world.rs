//! The database as a run sees it.

use std::sync::Arc;

use palimpsest_mvcc::{Analysis, TxId};

use super::locks::Need;
use super::{Conflict, Database, Key, tuples};
use crate::outcome::Halt;
use crate::script::Work;
use crate::sql::Tuple;
use crate::world::{Onlookers, Transactions, Turn, Viewer, World, view};
use crate::{Awaited, Item, Outcome, Row, StoredVersion};

impl World for Database {
    fn transactions(&mut self) -> &mut dyn Transactions {
        &mut self.store
    }

    fn is_running(&self, tx: TxId) -> bool {
        self.store.is_running(tx)
    }

    fn perform(&mut self, turn: Turn, work: &Work) -> Result<Outcome, Halt> {
        let Work::Sql(data) = work else { unreachable!("the parser keeps agent steps out of SQL") };
        self.run(turn, data)
    }

    fn still_waits(&self, tx: TxId, holder: TxId) -> bool {
        self.need_of(tx).is_some_and(|need| self.blockers(tx, need).contains(&holder))
    }

    fn awaited(&self, tx: TxId) -> Option<Awaited> {
        Some(match *self.need_of(tx)? {
            Need::Row { id, mode, through_foreign_key } => {
                Awaited::Row { row: self.name(&self.key_of(id)), mode, through_foreign_key }
            }
            Need::Entry(ref key) => Awaited::Key(self.name(key)),
            Need::Table(table, mode) => {
                Awaited::Table { table: self.head.tables[table].name.clone(), mode }
            }
        })
    }

    fn savepoint(&mut self) -> usize {
        self.tick()
    }

    fn rollback_to(&mut self, tx: TxId, savepoint: usize) {
        let statements = std::mem::take(&mut self.statements).into_iter();
        let (undone, kept): (Vec<_>, _) =
            statements.partition(|it| it.tx == tx && it.time > savepoint);
        self.statements = kept;
        undone.first().into_iter().for_each(|first| self.store.rollback_to(tx, first.writes));
        // What an undone write searched for has left no trace, unless rows were returned since.
        let traceless = undone.iter().rev().take_while(|it| !it.has_returned_rows);
        let traceless = Vec::from_iter(traceless.map(|it| it.step));
        self.store.forget_reads(tx, &|step, _| traceless.contains(&step));
        self.release_since(tx, savepoint);
    }

    fn rows(&self, viewer: Option<Viewer>, table: usize) -> Vec<Row> {
        tuples(view(&self.store, viewer), table).map(|tuple| tuple.row.clone()).collect()
    }

    fn versions(&self, table: usize, onlookers: &Onlookers) -> Vec<StoredVersion> {
        let show = |key: &Key, tuple: &Arc<Tuple>| {
            Key::rows_of(table).contains(key).then(|| tuple.row.clone())
        };
        onlookers.versions(&self.store, &show, &|key, current| {
            let Key::Row { id, .. } = *key else { return };
            for &Viewer { session, tx, .. } in &onlookers.viewers {
                let held =
                    self.rows[id].locks.iter().filter(|lock| lock.tx == tx && lock.write.is_none());
                current.locks.extend(held.map(|lock| lock.mode).max().map(|mode| (session, mode)));
                if let Some(&Need::Row { id: awaited, mode, .. }) = self.need_of(tx)
                    && awaited == id
                {
                    current.awaited_by.push((session, mode));
                }
            }
        })
    }

    fn analyse(&self) -> Analysis<Item> {
        let names =
            Vec::from_iter((0..self.rows.len()).map(|id| Item::Row(self.name(&self.key_of(id)))));
        let item = |key: &Key| match key {
            Key::Row { id, .. } => names[*id].clone(),
            Key::Entry { .. } => Item::Row(self.name(key)),
        };
        let keeps = |item: &Item, later, earlier| {
            let rows = names.iter().zip(&self.rows).filter(|(name, _)| *name == item);
            rows.filter_map(|(_, row)| row.keeps(later, earlier)).min() == Some(true)
        };
        self.store.analyse(item, &keeps).expect("it keeps its history")
    }

    fn conflicts(&self) -> &[Conflict] {
        &self.predicates.conflicts
    }

    fn stop_checking(&mut self) {
        self.predicates.are_ignored = true;
        self.store.forget_conflicts();
    }
}
