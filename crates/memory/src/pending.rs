//! What waits for an answer: claims that have not been written, and contests that a replay has
//! opened among those that have.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use palimpsest_mvcc::TxId;
use serde::{Deserialize, Serialize};

use crate::capacity::stored_length;
use crate::journal::{Entry, Journal, Kind, WriteId, id};
use crate::{Answers, Ask, Claim, Error, Instant, Memory, Stamp};

/// A claim that waits for an answer. Meanwhile readers see what they saw before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pending<'a> {
    /// For [`Memory::confirm`] and [`Memory::dismiss`].
    pub id: u32,
    /// When it began to wait.
    pub since: Instant,
    /// What would be written.
    pub claim: &'a Claim,
    /// It was written before, and a replay has opened a contest on it.
    pub is_written: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Held {
    pub since: Instant,
    pub claim: Claim,
    /// The id that it keeps from an earlier version of itself. Otherwise that is its position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
}

/// What a replay had to ask about a write. Its answers count at the write's own place in history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Contest {
    pub write: WriteId,
    pub asks: Vec<Ask>,
}

pub(crate) fn hash_of(claim: &Claim) -> u64 {
    let mut hasher = DefaultHasher::new();
    (&claim.subject, &claim.predicate, &claim.object, claim.valid_from.0, &claim.source)
        .hash(&mut hasher);
    hasher.finish()
}

impl Journal {
    pub(crate) fn push_held(&mut self, held: Option<Held>) {
        if let Some(Held { claim, .. }) = &held {
            self.twins.insert((hash_of(claim), self.held.len() as u32));
            let [object, source] =
                [&claim.object, &claim.source].map(|it| it.as_deref().unwrap_or(""));
            let texts = [&claim.subject, &claim.predicate, object, source];
            self.text = self.text.saturating_add(stored_length(&texts, claim.provenance.as_ref()));
        }
        self.held.push(held);
    }

    /// Each with its position.
    pub(crate) fn waiting(&self) -> impl DoubleEndedIterator<Item = (u32, &Held)> {
        let held =
            self.held.iter().enumerate().filter_map(|(at, it)| Some((at as u32, it.as_ref()?)));
        held.filter(|(at, _)| !self.released.contains(at))
    }

    /// Puts `held` in the place of what waits at a position, under the same id.
    pub(crate) fn amend(&mut self, at: u32, held: Held) {
        let earlier = self.held[at as usize].as_ref().unwrap_or(&held);
        let amended = Held { since: earlier.since, id: earlier.id.or(Some(at)), ..held };
        self.released.insert(at);
        self.push_held(Some(amended));
    }

    /// The latest version of what has been held under an id, and its position if it still waits.
    fn held_as(&self, id: u32) -> Result<(Option<u32>, &Held), Error> {
        let mut later = self.held.iter().enumerate().skip(id as usize).rev();
        let found = later.find_map(|(at, held)| {
            let (at, held) = (at as u32, held.as_ref()?);
            let waits = || Some(at).filter(|at| !self.released.contains(at));
            (held.id.unwrap_or(at) == id).then(|| (waits(), held))
        });
        found.ok_or(Error::NotPending)
    }
}

impl Memory {
    /// Keeps a claim until it is confirmed or dismissed, and returns its id. Holding a claim that is
    /// already pending gives the same id.
    ///
    /// Fails on a malformed claim.
    pub fn hold(&mut self, claim: &Claim, now: Instant) -> Result<u32, Error> {
        claim.validate()?;
        let claim = Claim { strategy: self.strategy_of(claim), ..claim.clone() };
        let (journal, hash) = (&self.journal, hash_of(&claim));
        let twin = journal.twins.range((hash, 0)..=(hash, u32::MAX)).find_map(|&(_, at)| {
            let held =
                journal.held[at as usize].as_ref().filter(|_| !journal.released.contains(&at))?;
            (held.claim == claim && held.contest.is_none()).then_some(held.id.unwrap_or(at))
        });
        if let Some(id) = twin {
            return Ok(id);
        }
        let (at, since) = (id(self.journal.held.len())?, self.journal.time(now));
        let before = self.journal.savepoint();
        self.journal.push_held(Some(Held { since, claim, id: None, contest: None }));
        self.check_capacity().map(|()| at).inspect_err(|_| self.journal.restore(before))
    }

    /// The claims that wait for an answer, oldest first.
    pub fn pending(&self) -> Vec<Pending<'_>> {
        let mut pending = Vec::from_iter(self.journal.waiting().map(|(at, held)| Pending {
            id: held.id.unwrap_or(at),
            since: held.since,
            claim: &held.claim,
            is_written: held.contest.is_some(),
        }));
        pending.sort_unstable_by_key(|pending| pending.id);
        pending
    }

    /// What writing a claim would have to ask, as things stand now.
    ///
    /// Fails as that write would, or with [`Error::Busy`] while a transaction is open.
    pub fn questions(&mut self, claim: &Claim, answers: &Answers) -> Result<Vec<Ask>, Error> {
        match self.rehearse(|memory| memory.write_with(claim, answers, Instant(0))) {
            Err(Error::Undecided(asks)) => Ok(asks),
            other => other.map(|_| Vec::new()),
        }
    }

    /// What each of [`Self::pending`] has to ask, as things stand now.
    ///
    /// Fails as [`Self::questions`] does.
    pub fn pending_questions(&mut self, answers: &Answers) -> Result<Vec<Vec<Ask>>, Error> {
        let waiting =
            self.journal.waiting().map(|(at, held)| (held.id.unwrap_or(at), held.clone()));
        let mut waiting = Vec::from_iter(waiting);
        waiting.sort_unstable_by_key(|&(id, _)| id);
        let asks = |(_, held): (u32, Held)| match held.contest {
            Some(contest) => Ok(contest.asks),
            None => self.questions(&held.claim, answers),
        };
        waiting.into_iter().map(asks).collect()
    }

    /// Writes a pending claim under the answers. If its incumbents have changed since they were
    /// given, it fails with [`Error::Undecided`] and stays pending.
    ///
    /// Answering a contest resolves its key again, which may open others and close yet others.
    /// Confirming or dismissing one that has closed in this way does nothing.
    ///
    /// Fails with [`Error::NotPending`] if nothing waits under the id.
    pub fn confirm(&mut self, id: u32, answers: &Answers, now: Instant) -> Result<Stamp, Error> {
        let (at, held) = self.journal.held_as(id)?;
        match (at, held.contest.clone()) {
            (Some(at), None) => {
                let stamp = self.write_with(&held.claim.clone(), answers, now)?;
                self.journal.released.insert(at);
                Ok(stamp)
            }
            (Some(_), Some(Contest { write, asks })) => self.exclusively(|memory, tx| {
                let mut unanswered = Vec::new();
                for ask in asks {
                    if memory.verdict_on(tx, &ask, answers, now)?.is_none() {
                        unanswered.push(ask);
                    }
                }
                if !unanswered.is_empty() {
                    return Err(Error::Undecided(unanswered));
                }
                memory.settle(tx, write, now)
            }),
            (None, Some(Contest { write, .. })) if self.journal.stands(write) => {
                Ok(self.journal.stamp(write))
            }
            (None, _) => Err(Error::NotPending),
        }
    }

    /// Drops a pending claim, with no verdict. If it had been written, its key is resolved again
    /// without it, and no later replay brings it back.
    ///
    /// Fails with [`Error::NotPending`] if nothing waits under the id.
    pub fn dismiss(&mut self, id: u32, now: Instant) -> Result<(), Error> {
        let (at, held) = self.journal.held_as(id)?;
        match (at, &held.contest) {
            (Some(at), None) => {
                self.journal.released.insert(at);
                Ok(())
            }
            (Some(_), &Some(Contest { write, .. })) => self.exclusively(|memory, tx| {
                memory.journal.dismissed.insert(write);
                memory.settle(tx, write, now).map(drop)
            }),
            (None, &Some(Contest { write, .. })) if self.journal.stands(write) => Ok(()),
            (None, _) => Err(Error::NotPending),
        }
    }

    fn settle(&mut self, tx: TxId, write: WriteId, now: Instant) -> Result<Stamp, Error> {
        let event = self.journal.record(Entry::event(Kind::Settlement, None), now)?;
        self.reconsider(tx, event, &BTreeSet::from([self.journal.entry(write).key]))?;
        Ok(self.journal.stamp(event))
    }
}
