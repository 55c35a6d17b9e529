//! Erasure. The store is exported, scrubbed and built again, so that no index, interned string or
//! dead version can outlive what it came from.

use std::collections::BTreeSet;

use super::StoredWrite;
use crate::journal::{Kind, WriteId};
use crate::{Claim, Error, Instant, Memory, same_name};

/// What to erase, by its name in [any spelling](same_name).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Erasing<'a> {
    /// Every fact with this subject.
    Subject(&'a str),
    /// This source's name, and every write that rests on it alone.
    Source(&'a str),
}

impl Memory {
    /// Removes text for good, the past included, and leaves tombstones that hold only a time.
    /// What an erased source had displaced is resolved again. Returns how many writes were erased.
    ///
    /// Fails with [`Error::Busy`] while a transaction is open.
    pub fn erase(&mut self, target: Erasing, now: Instant) -> Result<usize, Error> {
        let (erased, count) = self.without(target, now)?;
        (self.store, self.journal) = (erased.store, erased.journal);
        Ok(count)
    }

    /// What [`Self::erase`] would leave, as another store, so that it can be stored first.
    ///
    /// Fails as that does.
    pub fn without(&self, target: Erasing, now: Instant) -> Result<(Self, usize), Error> {
        let load = |changes| {
            let mut copy = Self::with_retention(self.retention);
            copy.set_default_strategy(self.default_strategy);
            copy.absorb(changes).map(|()| copy)
        };
        self.check_outermost()?;
        let mut changes = self.export()?;
        let mut erased = self.writes_under(target);
        if let Erasing::Source(source) = target {
            let mut copy = load(changes)?;
            copy.retract_source(source, now)?;
            erased.retain(|&write| copy.journal.standing_grounds(write, WriteId::MAX).is_zero());
            changes = copy.export()?;
        }
        changes.scrub(target, &erased);
        let (at, kind) = (self.journal.time(now), Kind::Erasure);
        changes.writes.push(StoredWrite { at, kind, claim: None, ended: None, source: None });
        Ok((load(changes)?, erased.len()))
    }

    fn writes_under(&self, target: Erasing) -> BTreeSet<WriteId> {
        let writes = self.journal.claims().map(|(write, _)| write);
        writes.filter(|&write| target.concerns(&self.journal.claim(write))).collect()
    }
}

impl<'a> Erasing<'a> {
    /// Whether writing this claim would bring back what is erased.
    pub fn concerns(self, claim: &Claim) -> bool {
        match self {
            Self::Subject(subject) => same_name(&claim.subject, subject),
            Self::Source(source) => claim.cites(source),
        }
    }

    pub(super) fn name(self) -> &'a str {
        let (Self::Subject(name) | Self::Source(name)) = self;
        name
    }

    /// What is left of a claim.
    pub(super) fn spare(self, claim: &Claim) -> Option<Claim> {
        match self {
            Self::Subject(_) => (!self.concerns(claim)).then(|| claim.clone()),
            Self::Source(source) => claim.without(source),
        }
    }
}
