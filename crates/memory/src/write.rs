//! The write path: read the rows that a claim overlaps, resolve, close, open, audit.

use palimpsest_mvcc::TxId;

use crate::decide::{Arbiter, Bout};
use crate::index::{Record, Slot, Version};
use crate::journal::{Entry, KeyId, SupportId, WriteId};
use crate::resolve::{Meeting, won_periods};
use crate::{Claim, Error, Instant, Memory, Operator, Period, Retention, Strategy};

/// One write in progress.
pub(crate) struct Writing<'a> {
    pub tx: TxId,
    pub write: WriteId,
    pub arbiter: Arbiter<'a>,
    /// How many audit rows it has made.
    pub audits: u32,
}

impl Memory {
    /// On a single-valued key, if it has to wait for a lock it has written nothing yet, and can
    /// simply be called again.
    pub(crate) fn apply(
        &mut self,
        tx: TxId,
        claim: &Claim,
        now: Instant,
        arbiter: Arbiter,
    ) -> Result<WriteId, Error> {
        claim.validate()?;
        self.store.start_statement(tx)?;
        let key = self.journal.intern_key(&claim.subject, &claim.predicate)?;
        let mut entry =
            Entry { strategy: self.strategy_of(claim), ..Entry::of(claim, key, Period::ALWAYS) };
        let timelines =
            self.timelines_for(tx, key, entry.object.as_deref(), self.journal.length())?;
        entry.valid = Period { from: claim.valid_from, to: self.fix_end(tx, timelines[0], claim)? };
        let incumbents = self.lock_incumbents(tx, &timelines, entry.valid)?;
        let write = self.journal.record(entry, now)?;
        self.place(&mut Writing { tx, write, arbiter, audits: 0 }, incumbents)?;
        Ok(write)
    }

    pub(crate) fn strategy_of(&self, claim: &Claim) -> Strategy {
        let declared = self.declaration(&claim.predicate).strategy;
        claim.strategy.or(declared).or(self.default_strategy).or(Operator::LastWriterWins.into())
    }

    pub(crate) fn timelines_for(
        &mut self,
        tx: TxId,
        key: KeyId,
        object: Option<&str>,
        write: WriteId,
    ) -> Result<Vec<KeyId>, Error> {
        if self.declaration(self.journal.key(key).1).many_valued {
            self.lanes_for(tx, key, object, write)
        } else {
            Ok(vec![key])
        }
    }

    pub(crate) fn lock_incumbents(
        &mut self,
        tx: TxId,
        timelines: &[KeyId],
        valid: Period,
    ) -> Result<Vec<(KeyId, Vec<Version>)>, Error> {
        let mut found = Vec::new();
        for &timeline in timelines {
            let incumbents = self.overlapping(tx, timeline, valid)?;
            for &incumbent in &incumbents {
                self.store.lock(tx, &Slot::open(timeline, incumbent))?;
            }
            found.push((timeline, incumbents));
        }
        Ok(found)
    }

    /// Resolves a recorded claim against the incumbents of each of its timelines.
    pub(crate) fn place(
        &mut self,
        writing: &mut Writing,
        timelines: Vec<(KeyId, Vec<Version>)>,
    ) -> Result<(), Error> {
        let support = self.journal.add_support(writing.write, None)?;
        for (timeline, mut incumbents) in timelines {
            let entry = self.journal.entry(writing.write);
            // Taking back one value of a single-valued key says nothing about the others.
            let only = entry.object.as_deref().filter(|_| entry.retracts && timeline == entry.key);
            incumbents.retain(|incumbent| {
                only.is_none() || self.journal.object(incumbent.support) == only
            });
            let (claimed, is_selective) = (entry.valid, only.is_some());
            let mut meetings = Vec::new();
            for incumbent in incumbents {
                meetings.push(self.meet(writing, timeline, support, incumbent)?);
            }
            let won = match is_selective {
                true => meetings
                    .iter()
                    .filter(|meeting| meeting.is_won())
                    .map(|meeting| meeting.stretch)
                    .collect(),
                false => won_periods(claimed, &meetings),
            };
            for valid in won {
                self.open(writing.tx, timeline, Version { valid, support, since: writing.write })?;
            }
        }
        Ok(())
    }

    fn meet(
        &mut self,
        writing: &mut Writing,
        timeline: KeyId,
        challenger: SupportId,
        incumbent: Version,
    ) -> Result<Meeting, Error> {
        let overlap = incumbent.valid.shared_with(self.journal.entry(writing.write).valid);
        let ruling = match self.journal.object(challenger) == self.journal.object(incumbent.support)
        {
            true => None,
            false => Some((writing.arbiter)(
                self,
                Bout { challenger, incumbent: incumbent.support, overlap },
            )?),
        };
        let entry = self.journal.entry(writing.write);
        let (key, meeting) =
            (entry.key, Meeting::new(&self.journal, entry, incumbent, ruling, self.retention));
        let Some((wins, decision)) = ruling else {
            return self.strengthen(writing, timeline, &meeting).map(|()| meeting);
        };
        if wins {
            self.displace(writing, timeline, &meeting)?;
        }
        if self.retention != Retention::Overwrite {
            let (winner, loser) = if wins {
                (challenger, incumbent.support)
            } else {
                (incumbent.support, challenger)
            };
            writing.audits += 1;
            let audit = Record::Audit { valid: meeting.stretch, winner, loser, decision };
            self.store.insert(
                writing.tx,
                Slot::audit(key, writing.write, writing.audits),
                audit,
            )?;
        }
        Ok(meeting)
    }

    fn strengthen(
        &mut self,
        &Writing { tx, write, .. }: &Writing,
        key: KeyId,
        meeting: &Meeting,
    ) -> Result<(), Error> {
        let Meeting { incumbent, stretch, .. } = *meeting;
        // A store without history edits in place, so the row keeps its date.
        let since = match self.retention {
            Retention::Overwrite => incumbent.since,
            Retention::Bitemporal | Retention::DualRow => write,
        };
        self.close(tx, key, incumbent, write)?;
        for valid in incumbent.valid.outside(stretch) {
            self.open(tx, key, Version { valid, since, ..incumbent })?;
        }
        let support = self.journal.add_support(write, Some(incumbent.support))?;
        self.open(tx, key, Version { valid: stretch, support, since })
    }

    fn displace(
        &mut self,
        &Writing { tx, write, .. }: &Writing,
        key: KeyId,
        meeting: &Meeting,
    ) -> Result<(), Error> {
        let Meeting { incumbent, stretch, .. } = *meeting;
        self.close(tx, key, incumbent, write)?;
        if self.retention == Retention::Bitemporal {
            for valid in incumbent.valid.outside(stretch) {
                self.open(tx, key, Version { valid, since: write, ..incumbent })?;
            }
        }
        Ok(())
    }
}
