//! Runs a claim's strategy against one incumbent.
//!
//! A call to a judge or a person is a pause, not a callback. The write ends with
//! [`Error::Undecided`], holding no lock, and is tried again with the [`Answers`]. If the incumbents
//! have changed by then, the questions are new ones and it pauses again.

use palimpsest_mvcc::TxId;
use serde::{Deserialize, Serialize};

use crate::journal::{Journal, SupportId, WriteId};
use crate::{Author, Error, Instant, Memory, Operator, Period, Question, Verdict};

/// What settled a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decision {
    /// Also when every operator of the strategy ties.
    LaterWrite,
    Evidence,
    /// By its position in the policy of the time.
    Rule(u32),
    /// By its position in the judge log.
    Verdict(u32),
    /// The key was resolved again, after a retracted source or an appeal.
    Reconsidered,
    /// Two values met for the first time while the key was resolved again, with nobody to ask.
    Unjudged,
}

/// A question, and whom it is for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ask {
    pub question: Question,
    pub of: Author,
}

/// The answers gathered for one write. Only those that it comes to use are logged.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    settings: String,
    given: Vec<(Question, usize, Author)>,
}

impl Answers {
    /// A judge's verdicts are reused only under the same `settings`.
    pub fn new(settings: &str) -> Self {
        Self { settings: settings.to_owned(), given: Vec::new() }
    }

    /// `winner` is a position in the question's candidates.
    pub fn give(&mut self, question: Question, winner: usize, by: Author) {
        self.given.push((question, winner, by));
    }
}

/// A claim against one row that contradicts it.
#[derive(Clone, Copy)]
pub(crate) struct Bout {
    pub challenger: SupportId,
    pub incumbent: SupportId,
    pub overlap: Period,
}

/// Whether the challenger wins, and why.
pub(crate) type Ruling = (bool, Decision);
pub(crate) type Arbiter<'a> = &'a mut dyn FnMut(&mut Memory, Bout) -> Result<Ruling, Error>;

impl Journal {
    /// The ruling of the first operator that tells the two apart, or else whom it has to ask.
    pub(crate) fn run_strategy(
        &self,
        Bout { challenger, incumbent, .. }: Bout,
    ) -> Result<Ruling, Author> {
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

    /// Each side is represented by its most confident write.
    pub(crate) fn question_in(&self, bout: Bout) -> Question {
        self.question(
            [bout.challenger, bout.incumbent].map(|side| self.support(side).most_confident),
        )
    }

    pub(crate) fn ruling_of(&self, verdict: u32, bout: Bout) -> Ruling {
        let chosen = self.verdict(verdict).map(|verdict| verdict.chosen().object.as_deref());
        (chosen == Some(self.object(bout.challenger)), Decision::Verdict(verdict))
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
            let of = match memory.journal.run_strategy(bout) {
                Ok(ruling) => return Ok(ruling),
                Err(of) => of,
            };
            let ask = Ask { question: memory.journal.question_in(bout), of };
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
    fn verdict_on(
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
        let Some((question, winner, by)) =
            answers.given.iter().find(|(question, ..)| *question == ask.question).cloned()
        else {
            return Ok(None);
        };
        let settings = if by == Author::Judge { answers.settings.clone() } else { String::new() };
        let verdict = Verdict {
            at: self.journal.time(now),
            question,
            winner,
            by,
            settings,
            reason: String::new(),
        };
        self.log(tx, verdict, logged.len()).map(Some)
    }
}
