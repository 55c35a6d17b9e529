//! Requests that change the store.

pub mod import;

use palimpsest_memory::{
    self as engine, Answers, Ask, Author, Changes, Error, Instant, Memory, Preference, Rule,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::{Failure, parse};
use crate::input::{self, Appeal, Claim, Declaration, Erasure, Settings, named};
use crate::output::{self, Affected, Question, Receipt};
use crate::queries::present;

#[derive(Deserialize)]
pub struct Request {
    pub command: Command,
    /// The key of a question, the position of its winner, and who said so.
    #[serde(default)]
    answers: Vec<(String, usize, Author)>,
    /// What the first try took for now, so that a later one asks the same question.
    started: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Write(Claim),
    Retract(Claim),
    RetractSource(String),
    RetractOccurrence(String),
    Rejudge(Appeal),
    Erase(Erasure),
    Declare(Declaration),
    SetPolicy(Vec<Rule>),
    Settle(u32),
    Confirm { id: u32, accept: bool, keys: Vec<String> },
    Dismiss(u32),
    Import(import::Import),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Receipt(Receipt),
    Affected(Affected),
    Nothing,
}

pub enum Halt {
    /// With the time to go on from.
    Asks(Vec<Ask>, Instant),
    Fails(Failure),
}

impl<T: Into<Failure>> From<T> for Halt {
    fn from(failure: T) -> Self {
        Self::Fails(failure.into())
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Done { done: Reply },
    Asks { asks: Vec<(Question, Author)>, started: i64 },
}

pub fn to_json(result: Result<Reply, Halt>) -> Result<String, Failure> {
    Ok(output::to_json(&match result {
        Ok(done) => Outcome::Done { done },
        Err(Halt::Asks(asks, started)) => Outcome::Asks {
            asks: asks.iter().map(|ask| ((&ask.question).into(), ask.of)).collect(),
            started: started.0,
        },
        Err(Halt::Fails(failure)) => return Err(failure),
    }))
}

impl Settings {
    pub fn answers(&self) -> Answers {
        match &self.judge_settings {
            Value::Null => Answers::default(),
            Value::String(text) => Answers::new(text),
            other => Answers::new(&other.to_string()),
        }
    }
}

impl Request {
    pub fn rehearse(
        &self,
        memory: &mut Memory,
        settings: &Settings,
        now: Instant,
    ) -> Result<(Reply, Changes), Halt> {
        let mut halt = None;
        let rehearsed = memory.rehearse(|memory| {
            self.run(memory, settings, now).map_err(|stopped| {
                halt = Some(stopped);
                Error::Busy
            })
        });
        rehearsed.map_err(|error| halt.unwrap_or_else(|| error.into()))
    }

    pub fn run(
        &self,
        memory: &mut Memory,
        settings: &Settings,
        now: Instant,
    ) -> Result<Reply, Halt> {
        let started = self.started.map_or(present(memory, now), Instant);
        let mut answers = settings.answers();
        for (key, winner, by) in &self.answers {
            answers.give(parse(key)?, *winner, *by);
        }
        let affected = |writes| Reply::Affected(Affected { writes });
        Ok(match &self.command {
            Command::Write(claim) | Command::Retract(claim) => {
                let claim = claim.read(matches!(self.command, Command::Retract(_)), started)?;
                Reply::Receipt(match memory.write_with(&claim, &answers, now) {
                    Err(Error::Undecided(asks))
                        if asks.iter().any(|ask| ask.of == Author::Person) =>
                    {
                        Receipt::Pending { pending: memory.hold(&claim, now)? }
                    }
                    Err(Error::Undecided(asks)) => return Err(Halt::Asks(asks, started)),
                    written => written?.into(),
                })
            }
            Command::Settle(id) => match memory.confirm(*id, &answers, now) {
                Err(Error::Undecided(asks)) => return Err(Halt::Asks(asks, started)),
                written => Reply::Receipt(written?.into()),
            },
            Command::Confirm { id, accept, keys } => {
                Reply::Receipt(confirm(memory, *id, *accept, keys, answers, now)?)
            }
            Command::Dismiss(id) => memory.dismiss(*id).map(|()| Reply::Nothing)?,
            Command::RetractSource(source) => {
                affected(memory.retract_source(named("source", source)?, now)?)
            }
            Command::RetractOccurrence(source) => {
                affected(memory.retract_occurrence(named("source", source)?, now)?)
            }
            Command::Rejudge(Appeal { winner, loser, reason }) => Reply::Receipt(
                memory
                    .rejudge(*winner, *loser, named("reason", reason)?, now)?
                    .map_or(Receipt::Refused, Receipt::from),
            ),
            Command::Erase(target) => affected(memory.erase(target.erasing()?, now)?),
            Command::Declare(declaration) => declare(memory, declaration)?,
            Command::SetPolicy(rules) => memory
                .set_policy(rules.iter().cloned().map(trimmed).collect())
                .map(|()| Reply::Nothing)?,
            Command::Import(import) => affected(import.run(memory, now)?),
        })
    }
}

/// Answers the questions that the caller has seen. If there are others by now, the claim stays pending.
fn confirm(
    memory: &mut Memory,
    id: u32,
    accept: bool,
    keys: &[String],
    mut answers: Answers,
    now: Instant,
) -> Result<Receipt, Failure> {
    let claim = memory
        .pending()
        .into_iter()
        .find(|pending| pending.id == id)
        .ok_or(Error::NotPending)?
        .claim;
    let proposed = claim.object.as_ref().filter(|_| !claim.retracts);
    for key in keys {
        let question: engine::Question = parse(key)?;
        let winner = question
            .candidates
            .iter()
            .position(|candidate| (candidate.object.as_ref() == proposed) == accept);
        answers.give(question, winner.ok_or(Error::NoCandidate)?, Author::Person);
    }
    match memory.confirm(id, &answers, now) {
        Err(Error::Undecided(_)) => Ok(Receipt::Pending { pending: id }),
        written => Ok(written?.into()),
    }
}

/// What is left out stays as it was.
fn declare(memory: &mut Memory, declaration: &Declaration) -> Result<Reply, Failure> {
    let predicate = input::named("predicate", &declaration.predicate)?;
    let known = memory.declaration(predicate);
    let many_valued = declaration.many_valued.unwrap_or(known.many_valued);
    memory.declare(
        predicate,
        engine::Declaration {
            many_valued,
            strategy: declaration.strategy.map_or(known.strategy, |strategy| strategy.0),
        },
    )?;
    Ok(Reply::Nothing)
}

fn trimmed(mut rule: Rule) -> Rule {
    let ranking = if let Preference::Authority(ranking) = &mut rule.prefer {
        &mut ranking[..]
    } else {
        &mut []
    };
    ranking.iter_mut().chain(&mut rule.predicate).for_each(|name| *name = name.trim().to_owned());
    rule
}
