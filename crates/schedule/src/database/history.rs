//! Tells the store's history exactly what each statement read, for the verdict.

use std::borrow::Cow;
use std::sync::Arc;

use palimpsest_mvcc::{Filter, Observation, TxId};

use super::statement::Progress;
use super::{Database, Identity, Key, PAIRS_PER_TEST};
use crate::Value;
use crate::outcome::Halt;
use crate::sql::{Assignment, Columns, Context, Expression, Function, Known, Scan, Tuple};

/// What an update or a delete did to a row.
#[derive(Clone, Copy)]
pub(super) struct Write {
    assigned: Columns,
    /// Those that it set with no regard to the value that it replaced.
    blind: Columns,
}

impl Write {
    pub const WHOLE: Self = Self { assigned: Columns::MAX, blind: Columns::MAX };
}

impl Database {
    /// In place of a query's id, for what a statement reads without asking.
    pub(super) const BY_A_CONSTRAINT: usize = usize::MAX;

    /// Takes predicate locks for the searches made since the last call, and records them.
    pub(super) fn account_for_reads(&mut self, progress: &mut Progress) -> Result<(), Halt> {
        let tx = progress.turn.tx;
        for (tuple, columns) in progress.reader.shown.drain(..) {
            let (shown, sight) = (&mut self.rows[tuple.id].shown, (tx, tuple.stamp, columns));
            if shown.last() != Some(&sight) {
                shown.push(sight);
            }
        }
        for scan in std::mem::take(&mut progress.reader.scans) {
            self.lock_predicates(progress, &scan)?;
            self.record(progress, scan)?;
        }
        Ok(())
    }

    fn record(&mut self, progress: &mut Progress, scan: Scan) -> Result<(), Halt> {
        let Some(table) = scan.query.sources[scan.source].table() else { return Ok(()) };
        let (known, part) = (progress.reader.known.clone(), scan.query.id);
        self.pay_for_search(progress, table, scan.size(&known))?;
        let filter: Filter<Arc<Tuple>> = Arc::new(move |tuple| scan.turns_on(tuple, &known));
        let observation = Observation { part, is_latest: false, filter: Some(filter) };
        self.store.observe(progress.turn.tx, Key::rows_of(table), observation);
        Ok(())
    }

    pub(super) fn record_latest(
        &mut self,
        progress: &mut Progress,
        table: usize,
        filter: Filter<Arc<Tuple>>,
    ) -> Result<(), Halt> {
        self.pay_for_search(progress, table, 1)?;
        let observation =
            Observation { part: Self::BY_A_CONSTRAINT, is_latest: true, filter: Some(filter) };
        self.store.observe(progress.turn.tx, Key::rows_of(table), observation);
        Ok(())
    }

    /// A constraint has looked at one key. For an index entry, the row's other columns go unread.
    pub(super) fn record_entry(&mut self, tx: TxId, key: Key) {
        let observation =
            Observation { part: Self::BY_A_CONSTRAINT, is_latest: true, filter: None };
        self.store.observe(tx, key.clone()..=key, observation);
    }

    fn pay_for_search(
        &mut self,
        progress: &mut Progress,
        table: usize,
        size: usize,
    ) -> Result<(), Halt> {
        let [versions, searches] = &mut self.upkeep[table];
        progress.reader.spend(
            size.saturating_mul(*versions).saturating_add(self.rows.len().pow(2)) / PAIRS_PER_TEST,
        )?;
        *searches += size;
        Ok(())
    }

    /// An assignment heeds the value that it replaces if it is made from it, or if the transaction
    /// has been shown that very value. With no assignments, it is a delete.
    pub(super) fn describe(&self, tx: TxId, id: usize, assignments: &[Assignment]) -> Write {
        let theirs = self.store.versions_of(&self.key_of(id)).find(|version| version.writer != tx);
        let since = theirs.and_then(|version| version.row.as_ref()).map_or(0, |tuple| tuple.stamp);
        let fresh = self.rows[id]
            .shown
            .iter()
            .filter(|&&(viewer, stamp, _)| viewer == tx && stamp >= since);
        let fresh = fresh.fold(0, |all, (.., columns)| all | columns);
        let mut write =
            if assignments.is_empty() { Write::WHOLE } else { Write { assigned: 0, blind: 0 } };
        for Assignment { column, value } in assignments {
            write.assigned |= 1 << column;
            write.blind |=
                Columns::from(!value.as_ref().is_some_and(|it| it.mentions(*column))) << column;
        }
        Write { blind: write.blind & !fresh, ..write }
    }
}

impl Identity {
    /// Whether all that `earlier` did to the row survives in what `later` did. `None` unless both wrote.
    pub(super) fn keeps(&self, later: TxId, earlier: TxId) -> Option<bool> {
        let all = |tx, part: fn(Write) -> Columns| {
            let writes =
                self.locks.iter().filter(|lock| lock.tx == tx).filter_map(|lock| lock.write);
            writes.map(part).reduce(|all, more| all | more)
        };
        Some(all(later, |write| write.blind)? & all(earlier, |write| write.assigned)? == 0)
    }
}

impl Scan {
    /// Whether having this version in the table could make a difference to the result.
    /// A condition that cannot be worked out here is taken to pass.
    fn turns_on(&self, tuple: &Tuple, mut known: &Known) -> bool {
        let (query, source) = (&self.query, &self.query.sources[self.source]);
        self.searches.iter().filter(|search| !search.skipped.contains(&tuple.id)).any(|search| {
            let row = self.beside(&search.row, &tuple.row);
            source.conditions.iter().all(|condition| condition.holds(&row, &mut known) != Ok(false))
                && search.stop.as_ref().is_none_or(|(taken, last)| {
                    taken.contains(&tuple.id) || query.place_of(&row, last, &mut known).is_lt()
                })
        })
    }

    /// A search's row, with these cells as the scanned table's.
    pub(super) fn beside<'a>(&self, search: &[Value], cells: &'a [Value]) -> Cow<'a, [Value]> {
        if cells.len() == search.len() {
            return cells.into();
        }
        let columns = &self.query.sources[self.source].columns;
        [&search[..columns.start], cells, &search[columns.end..]].concat().into()
    }

    /// The work of testing one version.
    pub(super) fn size(&self, known: &Known) -> usize {
        let mut size = 0;
        let sorts =
            self.query.order.iter().map(|sort| &sort.by).filter(|_| self.query.limit.is_some());
        for expression in self.query.sources[self.source].conditions.iter().chain(sorts) {
            expression.walk(&mut |part| {
                size += match part {
                    Expression::Call(Function::Any(.., query), _) => {
                        known.answers[query.id].as_ref().map_or(1, |it| it.len())
                    }
                    Expression::Call(Function::Like, _) => 50,
                    _ => 1,
                }
            });
        }
        size * self.searches.len()
    }
}
