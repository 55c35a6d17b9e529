//! Takes stored rows in. They come from outside, so every position in them is checked.

use palimpsest_mvcc::TxId;

use super::{Changes, FORMAT, StoredAudit, StoredRow, StoredWrite, VERSION};
use crate::index::{Audit, Record, Slot, Version};
use crate::journal::{Entry, KeyId, Kind, SupportId};
use crate::pending::{Contest, Held};
use crate::{Decision, Error, LogEntry, Memory};

impl Memory {
    /// Adds changes that follow on from what the store holds: all of them or none.
    ///
    /// Fails with [`Error::NewerFormat`], with [`Error::Damaged`], or with [`Error::Busy`] while a
    /// transaction is open.
    pub fn absorb(&mut self, changes: Changes) -> Result<(), Error> {
        match changes.version {
            _ if changes.format != FORMAT => {
                return Err(Error::Damaged("it is not a Palimpsest memory".into()));
            }
            // Format 1 stated every end, so its writes mean the same as they are.
            1..=VERSION => {}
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
                dismissed,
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
                let is_sound = held.as_ref().is_none_or(|held| memory.can_hold(held));
                is_sound.then(|| memory.journal.push_held(held))
            })?;
            each("released", released, |at| {
                let is_held = (at as usize) < memory.journal.held.len();
                (is_held && memory.journal.released.insert(at)).then_some(())
            })?;
            each("dismissed", dismissed, |write| {
                (write < memory.journal.length() && memory.journal.dismissed.insert(write))
                    .then_some(())
            })
        })
    }

    fn absorb_write(
        &mut self,
        StoredWrite { at, kind, claim, ended, source }: StoredWrite,
    ) -> Option<()> {
        let entry = match (kind, claim) {
            (Kind::Claim, Some(claim)) if claim.validate().is_ok() => {
                let key = self.journal.intern_key(&claim.subject, &claim.predicate).ok()?;
                let mut entry = Entry::of(&claim, key);
                entry.valid.to = ended.filter(|_| entry.ends_at_next).unwrap_or(entry.valid.to);
                Some(entry).filter(|entry| !entry.valid.is_empty())?
            }
            (Kind::Claim, _) | (_, Some(_)) => return None,
            (event, None) => Entry::event(event, source.as_deref()),
        };
        self.journal.record(entry, (self.journal.time(at) == at).then_some(at)?).ok().map(drop)
    }

    fn can_hold(&self, Held { claim, id, contest, .. }: &Held) -> bool {
        let is_about_claim = |Contest { write, asks }: &Contest| {
            *write < self.journal.length()
                && self.journal.entry(*write).kind == Kind::Claim
                && asks.iter().all(|ask| ask.question.candidates.len() == 2 && ask.proposed < 2)
        };
        claim.validate().is_ok()
            && id.is_none_or(|id| (id as usize) < self.journal.held.len())
            && contest.as_ref().is_none_or(is_about_claim)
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
                Record::Audit(Audit { valid, winner, loser, decision }),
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
