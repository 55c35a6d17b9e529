use palimpsest_mvcc::{Isolation, Store, TxId};

use crate::index::{Record, Slot};
use crate::journal::Journal;
use crate::{Claim, Error, Instant, Stamp};

/// Facts on two clocks. Each (subject, predicate) has at most one value at any moment.
#[derive(Default)]
pub struct Memory {
    pub(crate) store: Store<Slot, Record>,
    pub(crate) journal: Journal,
    pub(crate) retention: Retention,
    /// Writes whose transactions have not ended, oldest first.
    unsettled: Vec<(TxId, Stamp)>,
}

/// What becomes of a row that loses. Only the default is meant for use; the others are
/// the designs that it is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retention {
    /// It is closed and audited, and the write's intent says how much of it stays true.
    #[default]
    Bitemporal,
    /// TOKI's dual row: it is closed whole and audited, whatever the intent.
    DualRow,
    /// It is destroyed, with no history and no audit row (anomaly N3).
    Overwrite,
}

/// Writes that become visible together or not at all.
#[derive(Debug)]
#[must_use = "a transaction holds locks until it is committed or rolled back"]
pub struct Transaction(pub(crate) TxId);

impl Memory {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_retention(retention: Retention) -> Self {
        Self { retention, ..Self::default() }
    }

    /// Records one claim in a serializable transaction of its own, and returns its system time.
    ///
    /// That is `now`, unless an earlier write carried a later time. Fails on an empty key or
    /// period, on a confidence outside 0 to 1, or if an open [`Transaction`] is in the way.
    pub fn write(&mut self, claim: &Claim, now: Instant) -> Result<Stamp, Error> {
        let transaction = self.begin(Isolation::Serializable);
        let stamp = self.write_in(&transaction, claim, now)?;
        self.commit(transaction)?;
        Ok(stamp)
    }

    /// Starts a transaction. Below serializable, racing writers can leave a key with two values.
    pub fn begin(&mut self, isolation: Isolation) -> Transaction {
        Transaction(self.store.begin(isolation))
    }

    /// Like [`Self::write`], within a transaction. Any error rolls the transaction back.
    pub fn write_in(
        &mut self,
        transaction: &Transaction,
        claim: &Claim,
        now: Instant,
    ) -> Result<Stamp, Error> {
        let tx = transaction.0;
        let stamp = self.apply(tx, claim, None, now).inspect_err(|_| self.store.rollback(tx))?;
        self.unsettled.push((tx, stamp));
        Ok(stamp)
    }

    /// Fails with [`Error::Conflict`] if the transaction cannot be ordered among the others.
    pub fn commit(&mut self, transaction: Transaction) -> Result<(), Error> {
        self.settle(&transaction);
        Ok(self.store.commit(transaction.0)?)
    }

    pub fn rollback(&mut self, transaction: Transaction) {
        self.settle(&transaction);
        self.store.rollback(transaction.0);
    }

    /// Whether a write could still become visible at or before `known`.
    pub(crate) fn is_provisional(&self, known: Stamp) -> bool {
        self.journal.last_stamp().is_none_or(|last| last < known)
            || self.unsettled.first().is_some_and(|&(_, stamp)| stamp <= known)
    }

    fn settle(&mut self, transaction: &Transaction) {
        self.unsettled.retain(|&(tx, _)| tx != transaction.0);
    }
}
