//! What each agent step does.

use palimpsest_memory::{Claim, End, Instant, Question};

use super::{Act, AgentStep, Agents, Held, Key, Log};
use crate::outcome::Halt;
use crate::world::Turn;
use crate::{Failure, Finding, Outcome, Value};

/// Scripts are about order and not about dates, so everything happens at one instant.
const NOW: Instant = Instant(0);

impl Agents {
    pub(super) fn act(
        &mut self,
        turn: Turn,
        AgentStep { key, act }: &AgentStep,
    ) -> Result<Outcome, Halt> {
        Ok(match act {
            Act::Read => Outcome::Rows(
                self.read(turn, key)?.into_iter().map(|value| vec![Value::Text(value)]).collect(),
            ),
            Act::Audit => {
                let rows = self.staged.audit(turn.tx, &key.subject, &key.predicate)?;
                Outcome::Rows(rows.into_iter().map(|[_, loser]| vec![Value::Text(loser)]).collect())
            }
            Act::Confidence { candidate, confidence } => {
                self.staged.write(
                    turn.tx,
                    &claim(&key.of_confidence_in(candidate), confidence),
                    confidence,
                    NOW,
                )?;
                Outcome::Count(1)
            }
            Act::Write(value) => Outcome::Found(self.write(turn, key, value, value)?),
            Act::Ask(proposal) => Outcome::Found(self.ask(turn, key, proposal)?),
            Act::Callback(given) => Outcome::Found(self.callback(turn, given.as_deref())?),
            Act::Weigh => Outcome::Found(self.weigh(turn, key)?),
            Act::Resolve => Outcome::Found(self.resolve(turn, key)?),
        })
    }

    fn held(&mut self, turn: Turn) -> &mut Held {
        &mut self.held[usize::from(turn.session.0)]
    }

    fn read(&mut self, turn: Turn, key: &Key) -> Result<Vec<String>, Halt> {
        Ok(self.staged.read(turn.tx, &key.subject, &key.predicate, NOW)?)
    }

    fn write(
        &mut self,
        turn: Turn,
        key: &Key,
        proposal: &str,
        winner: &str,
    ) -> Result<Finding, Halt> {
        let incumbents = self.read(turn, key)?;
        // A verdict on another contradiction than the one now at hand decides nothing.
        if proposal != winner && !incumbents.iter().any(|incumbent| incumbent == winner) {
            return Err(Failure::StaleVerdict.into());
        }
        self.staged.write(turn.tx, &claim(key, proposal), winner, NOW)?;
        let finding = if incumbents == [winner] { Finding::Kept } else { Finding::Believed };
        let losers =
            incumbents.into_iter().chain([proposal.to_owned()]).filter(|value| value != winner);
        self.losers.extend(losers.map(|loser| (turn, key.clone(), loser)));
        Ok(finding(winner.to_owned()))
    }

    fn ask(&mut self, turn: Turn, key: &Key, proposal: &str) -> Result<Finding, Halt> {
        *self.held(turn) = Held::Nothing;
        let Some(contradiction) = self.staged.question(turn.tx, &claim(key, proposal))? else {
            *self.held(turn) = Held::Verdict {
                proposal: proposal.to_owned(),
                winner: proposal.to_owned(),
                is_logged: false,
            };
            return Ok(Finding::Uncontested);
        };
        if self.head.settings.log != Log::None
            && let Some(winner) = self.staged.logged_verdict(turn.tx, &contradiction)?
        {
            return Ok(self.accept(turn, proposal, contradiction, winner, true));
        }
        *self.held(turn) =
            Held::Question { proposal: proposal.to_owned(), contradiction, answer: None };
        Ok(Finding::Asked)
    }

    fn callback(&mut self, turn: Turn, given: Option<&str>) -> Result<Finding, Halt> {
        self.staged.store_mut().start_statement(turn.tx)?;
        let (proposal, contradiction, answer) = match self.held(turn).clone() {
            Held::Question { proposal, contradiction, answer } => (proposal, contradiction, answer),
            Held::Verdict { winner, is_logged: true, .. } => return Ok(Finding::Logged(winner)),
            Held::Verdict { .. } => return Ok(Finding::Uncontested),
            Held::Nothing | Held::Strongest(_) => return Err(Failure::NoAnswer.into()),
        };
        let winner = answer
            .or_else(|| self.answer(&proposal, &contradiction, given))
            .ok_or(Failure::NoCandidate)?;
        if let Held::Question { answer, .. } = self.held(turn) {
            *answer = Some(winner);
        }
        let log = self.head.settings.log;
        // Insert if absent: whoever logged first has decided, and this answer is dropped.
        if log == Log::Keyed
            && let Some(logged) = self.staged.recheck_log(turn.tx, &contradiction)?
        {
            return Ok(self.accept(turn, &proposal, contradiction, logged, true));
        }
        if log != Log::None {
            self.staged.log_verdict(turn.tx, &contradiction, winner, log == Log::Keyed)?;
        }
        Ok(self.accept(turn, &proposal, contradiction, winner, false))
    }

    /// The position of the chosen value among the candidates, unless it is none of them.
    fn answer(
        &mut self,
        proposal: &str,
        contradiction: &Question,
        given: Option<&str>,
    ) -> Option<usize> {
        let mut candidates =
            contradiction.candidates.iter().flat_map(|candidate| &candidate.object);
        if let Some(given) = given {
            return candidates.position(|candidate| candidate == given);
        }
        let script = &self.head.settings.judge;
        let takes_new = script[self.judge_calls % script.len()];
        self.judge_calls += 1;
        candidates.position(|candidate| (candidate == proposal) == takes_new)
    }

    fn accept(
        &mut self,
        turn: Turn,
        proposal: &str,
        contradiction: Question,
        winner: usize,
        is_logged: bool,
    ) -> Finding {
        let winner = contradiction.candidates[winner].object.clone().unwrap_or_default();
        self.verdicts.push((turn, contradiction, winner.clone()));
        *self.held(turn) =
            Held::Verdict { proposal: proposal.to_owned(), winner: winner.clone(), is_logged };
        if is_logged { Finding::Logged(winner) } else { Finding::Judged(winner) }
    }

    fn weigh(&mut self, turn: Turn, key: &Key) -> Result<Finding, Halt> {
        *self.held(turn) = Held::Nothing;
        let head = self.head.clone();
        let mut strongest: Option<(String, &String)> = None;
        for (_, candidate) in head.settings.candidates.iter().filter(|(about, _)| about == key) {
            // From 0 to 1 and without trailing zeros, decimals sort as text just as they do as numbers.
            for confidence in self.read(turn, &key.of_confidence_in(candidate))? {
                if strongest.as_ref().is_none_or(|(best, _)| *best <= confidence) {
                    strongest = Some((confidence, candidate));
                }
            }
        }
        let (_, winner) = strongest.ok_or(Failure::NoCandidate)?;
        *self.held(turn) = Held::Strongest(winner.clone());
        Ok(Finding::Weighed(winner.clone()))
    }

    fn resolve(&mut self, turn: Turn, key: &Key) -> Result<Finding, Halt> {
        match self.held(turn).clone() {
            Held::Nothing | Held::Question { .. } => Err(Failure::NoAnswer.into()),
            Held::Verdict { proposal, winner, .. } => self.write(turn, key, &proposal, &winner),
            Held::Strongest(winner) if self.read(turn, key)? == [winner.as_str()] => {
                Ok(Finding::Kept(winner))
            }
            Held::Strongest(winner) => self.write(turn, key, &winner, &winner),
        }
    }
}

fn claim(key: &Key, value: &str) -> Claim {
    Claim { valid_to: End::Open, ..Claim::new(&key.subject, &key.predicate, value, NOW) }
}
