//! Runs a claim's strategy against one incumbent.
//!
//! A call to a judge or a person is a pause, not a callback. The write ends with
//! [`Error::Undecided`], holding no lock, and is tried again with the [`Answers`]. If the incumbents
//! have changed by then, the questions are new ones and it pauses again.

use indexmap::IndexMap;
use palimpsest_mvcc::TxId;
use serde::{Deserialize, Serialize};

use crate::journal::{Journal, KeyId, SupportId, WriteId};
use crate::{Author, Candidate, Error, Instant, Memory, Operator, Period, Question, Verdict};

/// What settled a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decision {
    /// The later write won: by last-writer-wins, or because every operator of the strategy tied.
    LaterWrite,
    /// The side with the higher confidence won.
    Evidence,
    /// A rule, by its position in the policy of the time.
    Rule(u32),
    /// A verdict, by its position in the [judge log](Memory::judge_log).
    Verdict(u32),
    /// The key was resolved again, after a retracted source or an appeal.
    Reconsidered,
    /// Two values met for the first time while the key was resolved again, and wait for a verdict.
    Unjudged,
}

/// A question, and whom it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ask {
    /// The contradiction to be decided.
    pub question: Question,
    /// Who has to answer: the judge or a person.
    pub of: Author,
    /// The position of the candidate that the claim puts forward.
    pub proposed: usize,
}

/// The answers gathered for a write. Only those that it comes to use are logged.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    settings: String,
    given: IndexMap<Question, (usize, Author)>,
}

impl Answers {
    /// No answers yet. A judge's logged verdicts are reused only under the same `settings`.
    pub fn new(settings: &str) -> Self {
        Self { settings: settings.to_owned(), given: IndexMap::new() }
    }

    /// Answers a question, unless it has an answer already. `winner` is a position in its
    /// candidates; any other makes the write fail with [`Error::NoCandidate`].
    pub fn give(&mut self, question: Question, winner: usize, by: Author) {
        self.given.entry(question).or_insert((winner, by));
    }

    /// The verdict that these answers give. A person's also holds if a side has lost a source
    /// while they were thinking.
    pub(crate) fn verdict(&self, question: &Question, at: Instant) -> Option<Verdict> {
        let before_retraction = || {
            let by_people = self.given.iter().filter(|(_, (_, by))| *by == Author::Person);
            by_people.rev().find(|(given, _)| question.is_left_of(given)).map(|(_, answer)| answer)
        };
        let &(winner, by) = self.given.get(question).or_else(before_retraction)?;
        let settings = if by == Author::Judge { self.settings.clone() } else { String::new() };
        Some(Verdict {
            at,
            question: question.clone(),
            winner,
            by,
            settings,
            reason: String::new(),
        })
    }
}

/// A claim against one row that contradicts it.
#[derive(Clone, Copy)]
pub(crate) struct Bout {
    pub challenger: SupportId,
    pub incumbent: SupportId,
    pub timeline: KeyId,
    pub overlap: Period,
    pub stake: Stake,
}

/// What would hold on the overlap if the challenger won.
#[derive(Clone, Copy)]
pub(crate) enum Stake {
    Claimed,
    /// What the incumbent had displaced, since the challenger only corrects the incumbent's dates.
    Freed(Option<SupportId>),
}

/// Whether the challenger wins, and why.
pub(crate) type Ruling = (bool, Decision);
pub(crate) type Arbiter<'a> = &'a mut dyn FnMut(&mut Memory, Bout) -> Result<Ruling, Error>;

impl Journal {
    /// The ruling of an appeal, or of the first operator that tells the two apart, or else whom
    /// it has to ask.
    pub(crate) fn rule(&mut self, bout: Bout) -> Result<Ruling, Author> {
        if let Some(&appeal) = self.appeals.iter().rfind(|&&appeal| self.is_about(appeal, bout)) {
            return Ok(self.ruling_of(appeal, bout));
        }
        let Bout { challenger, incumbent, .. } = bout;
        for operator in self.entry(self.support(challenger).latest).strategy.operators() {
            let ruling = match operator {
                Operator::LastWriterWins => break,
                Operator::AwaitConfirmation => return Err(Author::Person),
                Operator::Judge => return Err(Author::Judge),
                Operator::PerRule => self
                    .apply_policy(challenger, incumbent)
                    .map(|(rule, wins)| (wins, Decision::Rule(rule))),
                Operator::EvidenceWeighted => {
                    let [new, old] = [challenger, incumbent].map(|side| self.confidence(side));
                    (new != old).then_some((new > old, Decision::Evidence))
                }
            };
            if let Some(ruling) = ruling {
                return Ok(ruling);
            }
        }
        Ok((true, Decision::LaterWrite))
    }

    /// An appeal covers every write of its two values from the same two starts, whatever their sources.
    fn is_about(&self, appeal: u32, bout: Bout) -> bool {
        let (Some(Verdict { question, .. }), Stake::Claimed) = (self.verdict(appeal), bout.stake)
        else {
            return false;
        };
        let is_named = |side: SupportId| {
            let says = |candidate: &Candidate| {
                self.object(side) == candidate.object.as_deref()
                    && self
                        .writes_of(side)
                        .any(|it| self.entry(it).valid.from == candidate.valid.from)
            };
            question.candidates.iter().any(says)
        };
        self.key(bout.timeline) == (&*question.subject, &*question.predicate)
            && is_named(bout.challenger)
            && is_named(bout.incumbent)
    }

    /// Each side is represented by its most confident write.
    pub(crate) fn ask(&self, bout: Bout, of: Author) -> Ask {
        let [mut proposal, incumbent] = [bout.challenger, bout.incumbent]
            .map(|side| self.candidate(self.support(side).most_confident));
        if let Stake::Freed(heir) = bout.stake {
            proposal.object = heir.and_then(|heir| self.object(heir)).map(String::from);
            proposal.valid = bout.overlap;
        }
        let proposed = usize::from(proposal.object > incumbent.object);
        let (subject, predicate) = self.key(bout.timeline);
        Ask { question: Question::new(subject, predicate, [proposal, incumbent]), of, proposed }
    }

    pub(crate) fn ruling_of(&self, verdict: u32, bout: Bout) -> Ruling {
        let chosen = self.verdict(verdict).map(|verdict| verdict.chosen().object.as_deref());
        (chosen != Some(self.object(bout.incumbent)), Decision::Verdict(verdict))
    }
}

impl Memory {
    /// Carries out one claim in `tx`, unless it raises questions that have no answer.
    pub(crate) fn apply_with(
        &mut self,
        tx: TxId,
        claim: &crate::Claim,
        answers: &Answers,
        now: Instant,
    ) -> Result<WriteId, Error> {
        let mut asks = Vec::new();
        let write = self.apply(tx, claim, now, &mut |memory, bout| {
            let of = match memory.journal.rule(bout) {
                Ok(ruling) => return Ok(ruling),
                Err(of) => of,
            };
            let ask = memory.journal.ask(bout, of);
            let verdict = memory.verdict_on(tx, &ask, answers, now)?;
            if verdict.is_none() && !asks.contains(&ask) {
                asks.push(ask);
            }
            Ok(verdict.map_or((false, Decision::Unjudged), |verdict| {
                memory.journal.ruling_of(verdict, bout)
            }))
        })?;
        if asks.is_empty() { Ok(write) } else { Err(Error::Undecided(asks)) }
    }

    /// The log comes first: an answer to a question that it already holds is dropped.
    pub(crate) fn verdict_on(
        &mut self,
        tx: TxId,
        ask: &Ask,
        answers: &Answers,
        now: Instant,
    ) -> Result<Option<u32>, Error> {
        let logged = self.logged(tx, &ask.question)?;
        let binds = |verdict: &Verdict| {
            verdict.by != Author::Judge
                || (ask.of == Author::Judge && verdict.settings == answers.settings)
        };
        if let Some(&at) = logged.iter().rfind(|&&at| self.journal.verdict(at).is_some_and(binds)) {
            return Ok(Some(at));
        }
        let given = answers.verdict(&ask.question, self.journal.time(now));
        given.map(|verdict| self.log(tx, verdict, logged.len())).transpose()
    }
}
