//! Many-valued keys. Each value has a *lane*, a timeline of its own, so that values never meet.
//! The key's own timeline holds only the retractions that clear every value.

use palimpsest_mvcc::TxId;

use crate::index::{Record, Slot, Version};
use crate::journal::{KeyId, WriteId};
use crate::{Error, Memory, Period};

impl Memory {
    /// The timelines that a claim on a many-valued key is written to.
    pub(crate) fn lanes_for(
        &mut self,
        tx: TxId,
        key: KeyId,
        object: Option<&str>,
        write: WriteId,
    ) -> Result<Vec<KeyId>, Error> {
        let Some(value) = object else {
            let lanes = self.store.scan(tx, Slot::lanes(key))?;
            return Ok([key]
                .into_iter()
                .chain(lanes.iter().map(|(slot, _)| slot.lane_id()))
                .collect());
        };
        let (lane, is_new) = self.lane(tx, key, value)?;
        if is_new {
            // A value that is new to the key still has to compete with what cleared them all.
            for cleared in self.overlapping(tx, key, Period::ALWAYS)? {
                self.open(tx, lane, Version { since: write, ..cleared })?;
            }
        }
        Ok(vec![lane])
    }

    /// A value's lane, and whether it had to be made.
    pub(crate) fn lane(
        &mut self,
        tx: TxId,
        key: KeyId,
        value: &str,
    ) -> Result<(KeyId, bool), Error> {
        let [subject, predicate, _] = self.journal.parts(key).map(String::from);
        let lane = self.journal.intern([&subject, &predicate, value])?;
        let is_new = self.store.get(tx, &Slot::lane(key, lane))?.is_none();
        if is_new {
            self.store.insert(tx, Slot::lane(key, lane), Record::Lane)?;
        }
        Ok((lane, is_new))
    }

    /// A key's own timeline, and then its lanes.
    pub(crate) fn timelines(&self, key: KeyId) -> impl Iterator<Item = KeyId> {
        [key]
            .into_iter()
            .chain(self.store.committed().range(Slot::lanes(key)).map(|(slot, _)| slot.lane_id()))
    }
}
