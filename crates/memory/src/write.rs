//! The write path: read the rows that a claim overlaps, resolve, close, open, audit.

use palimpsest_mvcc::TxId;

use crate::decide::{Arbiter, Bout, Stake};
use crate::extent::{Extent, Placing};
use crate::index::{Audit, Record, Slot, Version};
use crate::journal::{Entry, KeyId, SupportId, WriteId};
use crate::{Claim, Error, Instant, Memory, Operator, Period, Retention, Strategy};

/// One write in progress.
pub(crate) struct Writing<'a> {
    pub tx: TxId,
    pub write: WriteId,
    /// Of this write alone.
    pub support: SupportId,
    pub is_replayed: bool,
    arbiter: Arbiter<'a>,
    /// How many audit rows it has made.
    audits: u32,
}

/// What a claim is about on one timeline, and the rows that it meets there.
pub(crate) struct Plan {
    timeline: KeyId,
    extent: Extent,
    /// It takes back one value, and so claims only what it wins from that value.
    is_selective: bool,
    incumbents: Vec<Version>,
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
        let mut entry = Entry { strategy: self.strategy_of(claim), ..Entry::of(claim, key) };
        let plans = self.plan(tx, &entry, self.journal.length())?;
        entry.valid.to = plans[0].extent.claimed.to;
        let write = self.journal.record(entry, now)?;
        self.place(tx, write, plans, false, arbiter)?;
        self.check_capacity()?;
        Ok(write)
    }

    pub(crate) fn strategy_of(&self, claim: &Claim) -> Strategy {
        let declared = self.declaration(&claim.predicate).strategy;
        claim.strategy.or(declared).or(self.default_strategy).or(Operator::LastWriterWins.into())
    }

    /// One plan for each timeline that the claim is written to. Locks the rows in them.
    pub(crate) fn plan(
        &mut self,
        tx: TxId,
        entry: &Entry,
        write: WriteId,
    ) -> Result<Vec<Plan>, Error> {
        let timelines = match self.declaration(self.journal.key(entry.key).1).many_valued {
            true => self.lanes_for(tx, entry.key, entry.object.as_deref(), write)?,
            false => vec![entry.key],
        };
        let mut plans = Vec::new();
        for timeline in timelines {
            let claim = Placing { entry, timeline };
            let (extent, only) = (self.extent(tx, claim)?, claim.only());
            let mut incumbents = self.overlapping(tx, timeline, extent.claimed)?;
            incumbents.retain(|row| only.is_none() || self.journal.object(row.support) == only);
            for &incumbent in &incumbents {
                self.store.lock(tx, &Slot::open(timeline, incumbent))?;
            }
            plans.push(Plan { timeline, extent, is_selective: only.is_some(), incumbents });
        }
        Ok(plans)
    }

    /// Resolves a recorded claim against the incumbents of each of its timelines.
    pub(crate) fn place(
        &mut self,
        tx: TxId,
        write: WriteId,
        plans: Vec<Plan>,
        is_replayed: bool,
        arbiter: Arbiter,
    ) -> Result<(), Error> {
        let support = self.journal.add_support(write, None)?;
        let writing = &mut Writing { tx, write, support, is_replayed, arbiter, audits: 0 };
        for Plan { timeline, extent, is_selective, incumbents } in plans {
            for freed in &extent.freed {
                self.free(writing, timeline, freed)?;
            }
            // Freeing has cut the rows at the ends.
            let incumbents = match extent.freed.is_empty() {
                true => incumbents,
                false => self.overlapping(tx, timeline, extent.claimed)?,
            };
            let (mut won, mut taken) = (Vec::new(), Vec::new());
            for incumbent in incumbents {
                let overlap = incumbent.valid.shared_with(extent.claimed);
                let is_won = self.meet(writing, timeline, incumbent, overlap)?;
                if is_won { &mut won } else { &mut taken }.push(overlap);
            }
            for valid in if is_selective { won } else { extent.claimed.gaps(taken.into_iter()) } {
                self.open(tx, timeline, Version { valid, support, since: write })?;
            }
        }
        Ok(())
    }

    /// Confirms a row or contests it. Returns whether the row has given way.
    fn meet(
        &mut self,
        writing: &mut Writing,
        timeline: KeyId,
        row: Version,
        overlap: Period,
    ) -> Result<bool, Error> {
        let (challenger, incumbent) = (writing.support, row.support);
        if self.journal.object(challenger) == self.journal.object(incumbent) {
            return self.strengthen(writing, timeline, row, overlap).map(|()| false);
        }
        let bout = Bout { challenger, incumbent, timeline, overlap, stake: Stake::Claimed };
        let wins = self.contest(writing, bout)?;
        if wins {
            self.displace(writing, timeline, row, overlap)?;
        }
        Ok(wins)
    }

    /// Has a bout decided, and audits it. Returns whether the challenger wins.
    pub(crate) fn contest(&mut self, writing: &mut Writing, bout: Bout) -> Result<bool, Error> {
        let (wins, decision) = (writing.arbiter)(self, bout)?;
        if self.retention != Retention::Overwrite {
            let Bout { challenger, incumbent, overlap: valid, .. } = bout;
            let (winner, loser) =
                if wins { (challenger, incumbent) } else { (incumbent, challenger) };
            writing.audits += 1;
            let slot =
                Slot::audit(self.journal.entry(writing.write).key, writing.write, writing.audits);
            self.store.insert(
                writing.tx,
                slot,
                Record::Audit(Audit { valid, winner, loser, decision }),
            )?;
        }
        Ok(wins)
    }

    fn strengthen(
        &mut self,
        &Writing { tx, write, .. }: &Writing,
        key: KeyId,
        incumbent: Version,
        stretch: Period,
    ) -> Result<(), Error> {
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
        incumbent: Version,
        stretch: Period,
    ) -> Result<(), Error> {
        self.close(tx, key, incumbent, write)?;
        if self.retention == Retention::Bitemporal {
            for valid in incumbent.valid.outside(stretch) {
                self.open(tx, key, Version { valid, since: write, ..incumbent })?;
            }
        }
        Ok(())
    }
}
