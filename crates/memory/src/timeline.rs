//! One key's rows within a transaction: finding those that are open, opening and closing.

use palimpsest_mvcc::TxId;

use crate::index::{Audit, Record, Slot, Version};
use crate::journal::{Journal, KeyId, SupportId, WriteId};
use crate::{Error, Instant, Memory, Period, Retention, tree};

impl Memory {
    /// The open row that holds this instant.
    pub(crate) fn row_at(
        &mut self,
        tx: TxId,
        key: KeyId,
        at: Instant,
    ) -> Result<Option<Version>, Error> {
        let last = self.store.last(tx, Slot::open_up_to(key, at))?.and_then(version_of);
        Ok(last.filter(|row| row.valid.contains(at)))
    }

    /// The open row that ends just where this period starts.
    pub(crate) fn row_before(
        &mut self,
        tx: TxId,
        key: KeyId,
        period: Period,
    ) -> Result<Option<Version>, Error> {
        period.from.0.checked_sub(1).map_or(Ok(None), |last| self.row_at(tx, key, Instant(last)))
    }

    /// The first open row that starts after this instant and that is `wanted`.
    pub(crate) fn row_after(
        &mut self,
        tx: TxId,
        key: KeyId,
        mut after: Instant,
        wanted: impl Fn(&Journal, SupportId) -> bool,
    ) -> Result<Option<Version>, Error> {
        loop {
            let later = Slot::open_starting(key, Instant(after.0 + 1), Instant::FOREVER);
            match self.store.first(tx, later)?.and_then(version_of) {
                Some(row) if !wanted(&self.journal, row.support) => after = row.valid.from,
                found => return Ok(found),
            }
        }
    }

    /// The whole unbroken period of a row's value, however often confirmations have split it.
    pub(crate) fn run_of(&mut self, tx: TxId, key: KeyId, row: Version) -> Result<Period, Error> {
        let mut run = row.valid;
        while let Some(earlier) = self.row_before(tx, key, run)?
            && self.journal.object(earlier.support) == self.journal.object(row.support)
        {
            run.from = earlier.valid.from;
        }
        while let Some(later) = self.row_at(tx, key, run.to)?
            && self.journal.object(later.support) == self.journal.object(row.support)
        {
            run.to = later.valid.to;
        }
        Ok(run)
    }

    /// The open rows that share an instant with `valid`, in order.
    pub(crate) fn overlapping(
        &mut self,
        tx: TxId,
        key: KeyId,
        valid: Period,
    ) -> Result<Vec<Version>, Error> {
        let earlier = match valid.from.0.checked_sub(1) {
            Some(before) => self.store.last(tx, Slot::open_up_to(key, Instant(before)))?,
            None => None,
        };
        let within = Slot::open_starting(key, valid.from, Instant(valid.to.0 - 1));
        let rows = earlier.into_iter().chain(self.store.scan(tx, within)?).filter_map(version_of);
        Ok(rows.filter(|row| row.valid.to > valid.from).collect())
    }

    /// The contests that a claim had when it was written.
    pub(crate) fn audits_of(&mut self, tx: TxId, write: WriteId) -> Result<Vec<Audit>, Error> {
        let records = self.store.scan(tx, Slot::audits_of(self.journal.entry(write).key, write))?;
        Ok(records.into_iter().filter_map(|(_, record)| record.audit()).collect())
    }

    pub(crate) fn open(&mut self, tx: TxId, key: KeyId, version: Version) -> Result<(), Error> {
        Ok(self.store.insert(tx, Slot::open(key, version), Record::Open(version))?)
    }

    pub(crate) fn close(
        &mut self,
        tx: TxId,
        key: KeyId,
        version: Version,
        until: WriteId,
    ) -> Result<(), Error> {
        let was_open = self.store.delete(tx, Slot::open(key, version))?.is_some();
        // A row that is closed by the write that opened it was never believed.
        if was_open && version.since != until && self.retention != Retention::Overwrite {
            self.shelve(tx, key, version, until)?;
        }
        Ok(())
    }

    pub(crate) fn shelve(
        &mut self,
        tx: TxId,
        key: KeyId,
        version: Version,
        until: WriteId,
    ) -> Result<(), Error> {
        let Version { valid, support, since } = version;
        self.journal.extend_reach(key, tree::reach_of(valid));
        let record = Record::Closed { valid, support, since, until };
        Ok(self.store.insert(tx, Slot::closed(key, version), record)?)
    }
}

fn version_of((_, record): (Slot, Record)) -> Option<Version> {
    record.version().map(|(version, _)| version)
}
