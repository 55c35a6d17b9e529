//! One key's rows within a transaction: finding those that are open, opening and closing.

use palimpsest_mvcc::TxId;

use crate::index::{Record, Slot, Version};
use crate::journal::{KeyId, WriteId};
use crate::{Claim, End, Error, Instant, Memory, Period, Retention, tree};

impl Memory {
    pub(crate) fn fix_end(
        &mut self,
        tx: TxId,
        key: KeyId,
        claim: &Claim,
    ) -> Result<Instant, Error> {
        Ok(match claim.valid_to {
            End::Open => Instant::FOREVER,
            End::At(end) => end,
            End::Next => {
                let after = Instant(claim.valid_from.0 + 1);
                let next =
                    self.store.first(tx, Slot::open_starting(key, after, Instant::FOREVER))?;
                next.and_then(version_of).map_or(Instant::FOREVER, |next| next.valid.from)
            }
        })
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
