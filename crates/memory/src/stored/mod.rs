//! A store's rows in a form that can be kept. They are effects, not commands: taking them in runs
//! no operator and asks no judge. `docs/storage.md` describes the format.

mod absorb;
mod erase;
mod json;
mod scrub;

pub use erase::Erasing;
use palimpsest_mvcc::Isolation;
use serde::{Deserialize, Serialize};

use crate::index::{Audit, Record, Slot};
use crate::journal::{Kind, Mark, SupportId, WriteId};
use crate::pending::Held;
use crate::{Claim, Decision, Declaration, Error, Instant, LogEntry, Memory, Period, Rule};

const FORMAT: &str = "palimpsest-memory";
const VERSION: u32 = 2;

/// What one operation added to a store, or all of a store.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    format: String,
    version: u32,
    /// How much the store held before. Positions in the lists count on from there.
    after: Mark,
    writes: Vec<StoredWrite>,
    supports: Vec<(WriteId, Option<SupportId>)>,
    rows: Vec<StoredRow>,
    audits: Vec<StoredAudit>,
    log: Vec<LogEntry>,
    declarations: Vec<(String, Declaration)>,
    policies: Vec<(WriteId, Vec<Rule>)>,
    /// Format 1 has each as `[since, claim]`, which serde also reads as the struct.
    held: Vec<Option<Held>>,
    released: Vec<u32>,
    #[serde(default)]
    dismissed: Vec<WriteId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredWrite {
    at: Instant,
    kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    claim: Option<Claim>,
    /// What the claim's end of `next` came to when it was written, unless that was no end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Instant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

/// Its key is that of the claim that supports it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRow {
    since: WriteId,
    support: SupportId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lane: Option<String>,
    valid: Period,
    until: Option<WriteId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAudit {
    write: WriteId,
    number: u32,
    valid: Period,
    winner: SupportId,
    loser: SupportId,
    decision: Decision,
}

impl Changes {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.writes.is_empty()
            && self.log.is_empty()
            && self.declarations.is_empty()
            && self.policies.is_empty()
            && self.held.is_empty()
            && self.released.is_empty()
    }
}

impl Memory {
    /// Everything, for [`Self::absorb`] into an empty store. Fails while a transaction is open.
    pub fn export(&self) -> Result<Changes, Error> {
        self.check_idle()?;
        Ok(self.changes_since(Mark::default(), self.store.committed().range(..)))
    }

    /// Works out what `work` would change, and changes nothing. Store the result and then
    /// [`Self::absorb`] it, so that nothing is ever believed which has not been stored.
    ///
    /// Fails as `work` does, or with [`Error::Busy`] while a transaction is open.
    ///
    /// ```
    /// use palimpsest_memory::{Changes, Claim, Instant, Memory};
    ///
    /// let (mut memory, now) = (Memory::new(), Instant(0));
    /// let tea = Claim::new("mina", "drink", "tea", now);
    /// let (_, changes) = memory.rehearse(|memory| memory.write(&tea, now))?;
    /// assert!(memory.is_empty());
    ///
    /// let stored = changes.to_json();
    /// memory.absorb(Changes::from_json(&stored)?)?;
    /// assert_eq!(memory.read("mina", "drink", now, now).object(), Some("tea"));
    /// # Ok::<(), palimpsest_memory::Error>(())
    /// ```
    pub fn rehearse<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(T, Changes), E> {
        self.check_outermost()?;
        let (before, tx) = (self.journal.savepoint(), self.store.begin(Isolation::Serializable));
        self.outer = Some((tx, before.mark.writes));
        let rehearsed = work(self).and_then(|value| {
            self.store.start_statement(tx).map_err(Error::from)?;
            Ok((value, self.changes_since(before.mark, self.store.written(tx))))
        });
        self.outer = None;
        self.store.rollback(tx);
        self.journal.restore(before);
        rehearsed
    }

    fn changes_since<'a>(
        &self,
        after: Mark,
        records: impl Iterator<Item = (&'a Slot, &'a Record)>,
    ) -> Changes {
        let journal = &self.journal;
        let write = |write: WriteId| {
            let entry = journal.entry(write);
            let claim = (entry.kind == Kind::Claim).then(|| journal.claim(write));
            let source = entry.source.as_deref().filter(|_| claim.is_none()).map(String::from);
            let ended =
                Some(entry.valid.to).filter(|&end| entry.ends_at_next && end != Instant::FOREVER);
            StoredWrite { at: journal.stamp(write).instant, kind: entry.kind, claim, ended, source }
        };
        let supports = (after.supports..journal.savepoint().mark.supports)
            .map(|support| journal.support(support as SupportId));
        let (mut rows, mut audits) = (Vec::new(), Vec::new());
        for (slot, record) in records {
            if let Some((version, until)) = record.version() {
                let lane = Some(journal.parts(slot.key)[2])
                    .filter(|lane| !lane.is_empty())
                    .map(String::from);
                rows.push(StoredRow {
                    since: version.since,
                    support: version.support,
                    lane,
                    valid: version.valid,
                    until,
                });
            } else if let Record::Audit(Audit { valid, winner, loser, decision }) = *record {
                let (write, number) = slot.audit_place();
                audits.push(StoredAudit { write, number, valid, winner, loser, decision });
            }
        }
        // Keys are numbered differently in each copy of a store, and equal stores should export alike.
        rows.sort_unstable();
        rows.dedup();
        audits.sort_unstable_by_key(|audit| (audit.write, audit.loser, audit.winner, audit.number));
        Changes {
            format: FORMAT.to_owned(),
            version: VERSION,
            after,
            writes: (after.writes as WriteId..journal.length()).map(write).collect(),
            supports: supports.map(|support| (support.latest, support.earlier)).collect(),
            rows,
            audits,
            log: journal.log[after.log..].to_vec(),
            declarations: journal.declarations[after.declarations..].to_vec(),
            policies: journal.policies[after.policies..].to_vec(),
            held: journal.held[after.held..].to_vec(),
            released: journal.released[after.released..].iter().copied().collect(),
            dismissed: journal.dismissed[after.dismissed..].iter().copied().collect(),
        }
    }
}
