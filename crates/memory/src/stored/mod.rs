//! A store's rows in a form that can be kept. They are effects, not commands: taking them in runs
//! no operator and asks no judge. `docs/storage.md` describes the format.

mod absorb;
mod erase;
#[cfg(feature = "json")]
mod json;
mod scrub;

pub use erase::Erasing;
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
        Ok(self.changes_since(Mark::default(), &mut self.store.committed().range(..)))
    }

    /// Works out what `work` would change, and changes nothing. Store the result and then
    /// [`Self::absorb`] it, so that nothing is ever believed which has not been stored.
    pub fn rehearse<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<(T, Changes), Error> {
        let (mark, mut rehearsed) = (self.journal.savepoint().mark, None);
        if self.outer.is_some() {
            return Err(Error::Busy);
        }
        let undone = self.atomically(|memory| {
            let (value, (tx, _)) = (work(memory)?, memory.outer.ok_or(Error::Busy)?);
            memory.store.start_statement(tx)?;
            rehearsed = Some((value, memory.changes_since(mark, &mut memory.store.written(tx))));
            // Any error undoes the work.
            Err::<(), _>(Error::Busy)
        });
        rehearsed.ok_or_else(|| undone.err().unwrap_or(Error::Busy))
    }

    fn changes_since(
        &self,
        after: Mark,
        records: &mut dyn Iterator<Item = (&Slot, &Record)>,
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
