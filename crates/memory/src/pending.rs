//! Claims that wait for a confirmation. Meanwhile readers see the incumbent.

use std::collections::BTreeSet;

use crate::journal::id;
use crate::{Answers, Ask, Claim, Error, Instant, Memory, Stamp};

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pending<'a> {
    pub id: u32,
    pub since: Instant,
    pub claim: &'a Claim,
}

impl Memory {
    /// Keeps a claim until it is confirmed or dismissed, and returns its id. Holding a claim that is
    /// already pending gives the same id.
    pub fn hold(&mut self, claim: &Claim, now: Instant) -> Result<u32, Error> {
        claim.validate()?;
        let claim = Claim { strategy: self.strategy_of(claim), ..claim.clone() };
        if let Some(twin) = self.pending().into_iter().find(|pending| *pending.claim == claim) {
            return Ok(twin.id);
        }
        let id = id(self.journal.held.len())?;
        self.journal.held.push(Some((self.journal.time(now), claim)));
        Ok(id)
    }

    /// Oldest first.
    pub fn pending(&self) -> Vec<Pending<'_>> {
        let released: BTreeSet<&u32> = self.journal.released.iter().collect();
        let waiting = (0..).zip(&self.journal.held).filter(|(id, _)| !released.contains(id));
        waiting
            .filter_map(|(id, held)| {
                held.as_ref().map(|(since, claim)| Pending { id, since: *since, claim })
            })
            .collect()
    }

    /// What writing a claim would have to ask, as things stand now.
    pub fn questions(&mut self, claim: &Claim, answers: &Answers) -> Result<Vec<Ask>, Error> {
        match self.rehearse(|memory| memory.write_with(claim, answers, Instant(0))) {
            Err(Error::Undecided(asks)) => Ok(asks),
            other => other.map(|_| Vec::new()),
        }
    }

    /// Writes a pending claim under the answers. If its incumbents have changed since they were
    /// given, it fails with [`Error::Undecided`] and stays pending.
    pub fn confirm(&mut self, id: u32, answers: &Answers, now: Instant) -> Result<Stamp, Error> {
        let stamp = self.write_with(&self.held(id)?.clone(), answers, now)?;
        self.journal.released.push(id);
        Ok(stamp)
    }

    /// Drops a pending claim, with no verdict.
    pub fn dismiss(&mut self, id: u32) -> Result<(), Error> {
        self.held(id)?;
        self.journal.released.push(id);
        Ok(())
    }

    fn held(&self, id: u32) -> Result<&Claim, Error> {
        let held =
            self.journal.held.get(id as usize).filter(|_| !self.journal.released.contains(&id));
        held.and_then(Option::as_ref).map(|(_, claim)| claim).ok_or(Error::NotPending)
    }
}
