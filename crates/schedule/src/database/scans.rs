//! The predicate locks that a search takes, and the hidden writes that it notices on its way.

use palimpsest_mvcc::Store;

use super::predicate_locks::{Lock, Target};
use super::statement::Progress;
use super::{Database, PAIRS_PER_TEST, Sight, planner};
use crate::Value;
use crate::outcome::Halt;
use crate::sql::{Context, Scan};
use crate::world::Turn;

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
        let Some(path) = planner::choose(&head.tables, &scan.query, scan.source) else {
            return self.scan_table(turn, table, Store::view);
        };
        let pairs = scan.size(&progress.reader.known).saturating_mul(self.upkeep[table][0]);
        progress.reader.spend(pairs / PAIRS_PER_TEST)?;
        let is_reached = |cells: &[Value]| {
            scan.searches.iter().any(|search| {
                let (row, mut known) = (scan.beside(&search.row, cells), &progress.reader.known);
                let stop = search.stop.as_ref().filter(|_| path.gives_the_order);
                path.condition.holds(&row, &mut known) != Ok(false)
                    && stop
                        .is_none_or(|(_, last)| scan.query.place_of(&row, last, &mut known).is_le())
            })
        };
        self.scan_indexes(turn, table, &path.indexes, &is_reached, Store::view)
    }

    /// For the search that a foreign key makes.
    pub(super) fn lock_key_search(
        &mut self,
        turn: Turn,
        table: usize,
        columns: &[usize],
        is_match: Test,
        sight: Sight,
    ) -> Result<(), Halt> {
        if !self.is_watched(turn.tx) {
            return Ok(());
        }
        match columns.iter().find_map(|&column| planner::index_on(&self.head.tables[table], column))
        {
            Some(index) => self.scan_indexes(turn, table, &[index], is_match, sight),
            None => self.scan_table(turn, table, sight),
        }
    }

    fn scan_table(&mut self, turn: Turn, table: usize, sight: Sight) -> Result<(), Halt> {
        let lock = Lock { turn, table, target: Target::Table };
        self.take(lock);
        let view = sight(&self.store, turn.tx);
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
        sight: Sight,
    ) -> Result<(), Halt> {
        let (head, lock) = (self.head.clone(), |target| Lock { turn, table, target });
        indexes.iter().for_each(|&index| self.take(lock(Target::IndexPage(index))));
        for id in 0..self.rows.len() {
            if self.rows[id].table != table {
                continue;
            }
            let view = sight(&self.store, turn.tx);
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
}
