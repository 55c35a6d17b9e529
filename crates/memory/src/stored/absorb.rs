//! Takes stored rows in. They come from outside, so every position in them is checked.

use palimpsest_mvcc::TxId;

use super::{Changes, FORMAT, StoredAudit, StoredRow, StoredWrite, VERSION};
use crate::index::{Record, Slot, Version};
use crate::journal::{Entry, KeyId, Kind, SupportId};
use crate::{Decision, End, Error, Instant, LogEntry, Memory, Period};

impl Memory {
    /// Adds changes that follow on from what the store holds: all of them or none.
    ///
    /// Fails with [`Error::NewerFormat`] or [`Error::Damaged`].
    pub fn absorb(&mut self, changes: Changes) -> Result<(), Error> {
        match changes.version {
            _ if changes.format != FORMAT => {
                return Err(Error::Damaged("it is not a Palimpsest memory".into()));
            }
            VERSION => {}
            0 => return Err(Error::Damaged("there is no format 0".into())),
            newer => return Err(Error::NewerFormat(newer)),
        }
        if changes.after != self.journal.savepoint().mark {
            return Err(Error::Damaged("it does not follow on from what came before".into()));
        }
        self.exclusively(|memory, tx| {
            let Changes {
                writes,
                supports,
                rows,
                audits,
                log,
                declarations,
                policies,
                held,
                released,
                ..
            } = changes;
            memory.journal.declarations.extend(declarations);
            memory.journal.policies.extend(policies);
            each("writes", writes, |write| memory.absorb_write(write))?;
            each("supports", supports, |(write, earlier)| {
                let is_known = write < memory.journal.length()
                    && earlier.is_none_or(|earlier| memory.has_support(earlier));
                memory.journal.add_support(is_known.then_some(write)?, earlier).ok().map(drop)
            })?;
            each("log", log, |entry| memory.absorb_log_entry(tx, entry))?;
            each("rows", rows, |row| memory.absorb_row(tx, row))?;
            each("audits", audits, |audit| memory.absorb_audit(tx, audit))?;
            each("held", held, |held| {
                held.as_ref()
                    .is_none_or(|(_, claim)| claim.validate().is_ok())
                    .then(|| memory.journal.held.push(held))
            })?;
            each("released", released, |id| {
                ((id as usize) < memory.journal.held.len())
                    .then(|| memory.journal.released.push(id))
            })
        })
    }

    fn absorb_write(&mut self, StoredWrite { at, kind, claim, source }: StoredWrite) -> Option<()> {
        let entry = match (kind, claim) {
            (Kind::Claim, Some(claim))
                if claim.valid_to != End::Next && claim.validate().is_ok() =>
            {
                let to = if let End::At(end) = claim.valid_to { end } else { Instant::FOREVER };
                let key = self.journal.intern_key(&claim.subject, &claim.predicate).ok()?;
                Entry::of(&claim, key, Period { from: claim.valid_from, to })
            }
            (Kind::Claim, _) | (_, Some(_)) => return None,
            (event, None) => Entry::event(event, source.as_deref()),
        };
        self.journal.record(entry, (self.journal.time(at) == at).then_some(at)?).ok().map(drop)
    }

    fn absorb_log_entry(&mut self, tx: TxId, entry: LogEntry) -> Option<()> {
        match entry {
            LogEntry::Verdict(verdict) => {
                let nth = self.logged(tx, &verdict.question).ok()?.len();
                return self.log(tx, verdict, nth).ok().map(drop);
            }
            LogEntry::Refused { winner, loser, .. }
                if winner.max(loser) >= self.journal.length() =>
            {
                return None;
            }
            LogEntry::Refused { .. } | LogEntry::Erased => self.journal.log.push(entry),
        }
        Some(())
    }

    fn absorb_row(
        &mut self,
        tx: TxId,
        StoredRow { since, support, lane, valid, until }: StoredRow,
    ) -> Option<()> {
        let is_in_order = until.is_none_or(|until| since < until)
            && until.unwrap_or(since) < self.journal.length();
        let mut key = self.key_of(support).filter(|_| is_in_order && !valid.is_empty())?;
        if let Some(value) = lane {
            key = self.lane(tx, key, Some(&value).filter(|value| !value.is_empty())?).ok()?.0;
        }
        let version = Version { valid, support, since };
        let Some(until) = until else { return self.open(tx, key, version).ok() };
        self.store.delete(tx, Slot::open(key, version)).ok()?;
        self.shelve(tx, key, version, until).ok()
    }

    fn absorb_audit(
        &mut self,
        tx: TxId,
        StoredAudit { write, number, valid, winner, loser, decision }: StoredAudit,
    ) -> Option<()> {
        let is_logged =
            !matches!(decision, Decision::Verdict(at) if at as usize >= self.journal.log.len());
        let is_sound = is_logged
            && write < self.journal.length()
            && self.has_support(winner)
            && self.has_support(loser);
        let key = self.key_of(loser).or(self.key_of(winner)).filter(|_| is_sound)?;
        self.store
            .insert(
                tx,
                Slot::audit(key, write, number),
                Record::Audit { valid, winner, loser, decision },
            )
            .ok()
    }

    fn has_support(&self, support: SupportId) -> bool {
        (support as usize) < self.journal.savepoint().mark.supports
    }

    fn key_of(&self, support: SupportId) -> Option<KeyId> {
        let entry = self
            .has_support(support)
            .then(|| self.journal.entry(self.journal.support(support).latest))?;
        (entry.kind == Kind::Claim).then_some(entry.key)
    }
}

fn each<T>(
    list: &str,
    items: Vec<T>,
    mut absorb: impl FnMut(T) -> Option<()>,
) -> Result<(), Error> {
    let fault = items.into_iter().position(|item| absorb(item).is_none());
    fault.map_or(Ok(()), |at| Err(Error::Damaged(format!("{list}[{at}] does not fit the rest"))))
}
