//! Requests that change the store.

mod import;

use palimpsest_formats::format_instant;
use palimpsest_memory::{
    self as engine, Answers, Ask, Author, Changes, Erasing, Error, Instant, Memory, Preference,
    Rule, Stamp,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::{Failure, parse};
use crate::input::{self, Appeal, Claim, Declaration, Erasure, Settings, named};
use crate::output::{self, Affected, Imported, Question, Receipt};
use crate::queries::present;
use crate::reading::ImportOptions;
use import::Import;

#[derive(Deserialize)]
pub struct Request {
    pub command: Command,
    /// The key of a question, the position of its winner, and who said so.
    #[serde(default)]
    answers: Vec<(String, usize, Author)>,
    /// What the first try took for now, so that a later one asks the same question.
    started: Option<i64>,
    /// What is to be imported. It crosses on its own, since JSON would copy it twice.
    #[serde(skip)]
    pub text: String,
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
    Import(ImportOptions),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Receipt(Receipt),
    Affected(Affected),
    Imported(Imported),
    Nothing,
}

pub enum Halt {
    /// With the time to go on from, and how many claims may each need a round of questions.
    Asks {
        asks: Vec<Ask>,
        started: Instant,
        rows: usize,
    },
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
    Asks { asks: Vec<(Question, Author)>, started: i64, rows: usize },
}

pub fn to_json(result: Result<Reply, Halt>) -> Result<String, Failure> {
    Ok(output::to_json(&match result {
        Ok(done) => Outcome::Done { done },
        Err(Halt::Asks { asks, started, rows }) => Outcome::Asks {
            asks: asks.iter().map(|ask| ((&ask.question).into(), ask.of)).collect(),
            started: started.0,
            rows,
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
                let claim =
                    claim.read(memory, matches!(self.command, Command::Retract(_)), started)?;
                Reply::Receipt(match memory.write_with(&claim, &answers, now) {
                    Err(Error::Undecided(asks))
                        if asks.iter().any(|ask| ask.of == Author::Person) =>
                    {
                        Receipt::Pending { pending: memory.hold(&claim, now)? }
                    }
                    Err(Error::Undecided(asks)) => {
                        return Err(Halt::Asks { asks, started, rows: 1 });
                    }
                    written => receipt(memory, written?, is_retraction(&claim))?,
                })
            }
            Command::Settle(id) => match settle(memory, *id, &answers, now) {
                Err(Error::Undecided(asks)) => return Err(Halt::Asks { asks, started, rows: 1 }),
                settled => Reply::Receipt(settled?),
            },
            Command::Confirm { id, accept, keys } => {
                Reply::Receipt(confirm(memory, *id, *accept, keys, answers, now)?)
            }
            Command::Dismiss(id) => memory.dismiss(*id, now).map(|()| Reply::Nothing)?,
            Command::RetractSource(source) => {
                affected(memory.retract_source(named("source", source)?, now)?)
            }
            Command::RetractOccurrence(source) => {
                affected(memory.retract_occurrence(named("source", source)?, now)?)
            }
            Command::Rejudge(Appeal { winner, loser, reason }) => Reply::Receipt(
                memory
                    .rejudge(*winner, *loser, named("reason", reason)?, now)?
                    .map_or(Ok(Receipt::Refused), |stamp| receipt(memory, stamp, false))?,
            ),
            Command::Erase(target) => affected(memory.erase(target.erasing()?, now)?),
            Command::Declare(declaration) => declare(memory, declaration)?,
            Command::SetPolicy(rules) => memory
                .set_policy(rules.iter().cloned().map(trimmed).collect())
                .map(|()| Reply::Nothing)?,
            Command::Import(options) => Reply::Imported(
                Import { text: &self.text, options, settings }.run(memory, &answers, now)?,
            ),
        })
    }

    /// Whether it must not go on after an erasure, which is `None` if its target is not known.
    pub fn is_overtaken_by(
        &self,
        erased: Option<Erasing>,
        memory: &Memory,
        settings: &Settings,
    ) -> bool {
        let concerns = |claim: &engine::Claim| erased.is_none_or(|erased| erased.concerns(claim));
        match &self.command {
            Command::Write(claim) | Command::Retract(claim) => {
                claim.read(memory, true, Instant(0)).is_ok_and(|claim| concerns(&claim))
            }
            Command::Import(options) => {
                let read = Import { text: &self.text, options, settings }.records(memory);
                read.is_ok_and(|(records, _)| records.iter().any(|record| concerns(&record.claim)))
            }
            Command::Settle(id) => memory.pending().iter().all(|pending| pending.id != *id),
            _ => false,
        }
    }
}

fn is_retraction(claim: &engine::Claim) -> bool {
    claim.retracts || claim.object.is_none()
}

fn receipt(memory: &mut Memory, stamp: Stamp, is_retraction: bool) -> Result<Receipt, Error> {
    let matched = is_retraction.then(|| memory.was_contested(stamp)).transpose()?;
    Ok(Receipt::Written { id: stamp.sequence, recorded_at: format_instant(stamp.instant), matched })
}

fn settle(memory: &mut Memory, id: u32, answers: &Answers, now: Instant) -> Result<Receipt, Error> {
    let retracts =
        memory.pending().iter().any(|it| it.id == id && !it.is_written && is_retraction(it.claim));
    let stamp = memory.confirm(id, answers, now)?;
    receipt(memory, stamp, retracts)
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
    let seen = keys.iter().map(|key| parse(key)).collect::<Result<Vec<engine::Question>, _>>()?;
    loop {
        let asks = match settle(memory, id, &answers, now) {
            Err(Error::Undecided(asks)) => asks,
            settled => return Ok(settled?),
        };
        for Ask { question, proposed, .. } in asks {
            if !seen.iter().any(|seen| question.is_left_of(seen)) {
                return Ok(Receipt::Pending { pending: id });
            }
            answers.give(question, if accept { proposed } else { 1 - proposed }, Author::Person);
        }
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
