//! Writes records to a store.

use palimpsest_memory::{Claim, Declaration, Error, Instant, Memory, Retention};

use crate::{Progress, Record, at_once};

/// How many stored rows a file may make. A change makes about three.
const ROWS_FOR_EACH_RECORD: usize = 10;
const SPARE_ROWS: usize = 500_000;

/// Builds a new store, applying records in `recorded_at` order and ties in the order given.
///
/// Records that [`read_records`](crate::read_records) has produced fail only at the [`RowLimit`].
pub fn replay<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    retention: Retention,
) -> Result<Memory, Error> {
    at_once(replay_gradually(records, retention, &Progress::default()))
}

/// Like [`replay`], with the pauses that [`Progress`] describes.
pub async fn replay_gradually<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    retention: Retention,
    progress: &Progress,
) -> Result<Memory, Error> {
    let mut records: Vec<&Record> = records.into_iter().collect();
    records.sort_by_key(|record| record.recorded_at);
    let mut memory = Memory::with_retention(retention);
    declare_many(&mut memory, records.iter().copied())?;
    let mut limit = RowLimit::of(&memory);
    for (at, Record { claim, recorded_at, .. }) in records.iter().enumerate() {
        progress.step(0..100, at, records.len()).await;
        memory.write(claim, *recorded_at)?;
        limit.check(&memory, claim)?;
    }
    Ok(memory)
}

/// Declares the predicates that these records say are many-valued.
fn declare_many<'a>(
    memory: &mut Memory,
    records: impl IntoIterator<Item = &'a Record>,
) -> Result<(), Error> {
    for Record { claim, .. } in records.into_iter().filter(|record| record.is_many_valued) {
        let known = memory.declaration(&claim.predicate);
        if !known.many_valued {
            memory.declare(&claim.predicate, Declaration { many_valued: true, ..known })?;
        }
    }
    Ok(())
}

/// Records that overlap one another can split into quadratically many rows.
pub struct RowLimit(usize);

impl RowLimit {
    pub fn of(memory: &Memory) -> Self {
        Self(memory.size() + SPARE_ROWS)
    }

    /// Call it after each write. Fails with [`Error::Splintered`].
    pub fn check(&mut self, memory: &Memory, written: &Claim) -> Result<(), Error> {
        self.0 += ROWS_FOR_EACH_RECORD;
        match memory.size() > self.0 {
            true => Err(Error::Splintered(format!("{} {}", written.subject, written.predicate))),
            false => Ok(()),
        }
    }
}

/// Dates records for import into an existing store: all are recorded `now`, in their old order.
pub fn record_now(records: &mut [Record], now: Instant) {
    records.sort_by_cached_key(|record| record.recorded_at);
    records.iter_mut().for_each(|record| record.recorded_at = now);
}
