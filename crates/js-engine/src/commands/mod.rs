//! Requests that change the store.

mod history;
mod import;
mod messages;
mod outcome;
mod remember;

use palimpsest_formats::format_instant;
use palimpsest_memory::{
    self as engine, Answers, Author, Erasing, Error, Instant, Memory, Preference, Rule, Stamp,
};
use palimpsest_remember::Help;
use serde::Deserialize;
use ts_rs::TS;

use crate::failure::Failure;
use crate::input::{self, Appeal, Claim, Declaration, Erasure, named};
use crate::output::{Affected, Receipt};
use crate::queries::present;
use crate::question_key::question_of;
use crate::reading::ImportOptions;
use crate::room;
use crate::settings::Settings;
pub use history::PastClaim;
use import::Import;
#[cfg(test)]
pub use outcome::{Ask, Pause};
pub use outcome::{Halt, OfPart, Outcome, Reply};
#[cfg(test)]
pub use remember::RememberOptions;
pub use remember::{Remembered, Remembering};

/// One try at a command.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct Request {
    pub command: Command,
    /// What is to be imported. Unlike a command's texts, it has no limit and is not normalised.
    text: Option<String>,
    answers: Option<Vec<Answered>>,
    /// The model's.
    replies: Option<Vec<OfPart>>,
    /// What the first try took for now, so that a later one asks the same question.
    started: Option<i64>,
}

#[derive(Deserialize, TS)]
pub struct Answered {
    /// That of the question.
    key: String,
    /// A position in its candidates.
    winner: usize,
    #[ts(type = "\"judge\" | \"person\"")]
    by: Author,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Write(Claim),
    Retract(Claim),
    RetractSource(String),
    RetractOccurrence(String),
    Rejudge(Appeal),
    Erase(Erasure),
    Declare(Declaration),
    SetPolicy(#[ts(type = "Rule[]")] Vec<Rule>),
    Settle(u32),
    Confirm {
        id: u32,
        accept: bool,
        keys: Vec<String>,
    },
    Dismiss(u32),
    Import(ImportOptions),
    #[serde(rename = "facts")]
    Load(#[ts(type = "PastClaim[]")] Vec<PastClaim>),
    Remember(Remembering),
}

impl Command {
    fn adds_facts(&self) -> bool {
        use Command::{Import, Load, Remember, Retract, Write};
        matches!(self, Write(_) | Retract(_) | Import(_) | Load(_) | Remember(_))
    }
}

impl Request {
    pub fn new(command: Command) -> Self {
        Self { command, text: None, answers: None, replies: None, started: None }
    }

    pub fn run(
        &self,
        memory: &mut Memory,
        settings: &Settings,
        now: Instant,
    ) -> Result<Reply, Halt> {
        if self.command.adds_facts() {
            room::check()?;
        }
        let started = self.started.map_or(present(memory, now), Instant);
        let mut answers = settings.answers();
        for Answered { key, winner, by } in self.answers.iter().flatten() {
            answers.give(question_of(key)?, *winner, *by);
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
                        return Err(Halt::asking(&asks, started, 1));
                    }
                    written => receipt(memory, written?, is_retraction(&claim))?,
                })
            }
            Command::Settle(id) => match settle(memory, *id, &answers, now) {
                Err(Error::Undecided(asks)) => return Err(Halt::asking(&asks, started, 1)),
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
            Command::Declare(declaration) => declare(memory, declaration, now)?,
            Command::SetPolicy(rules) => memory
                .set_policy(rules.iter().cloned().map(trimmed).collect())
                .map(|()| Reply::Nothing)?,
            Command::Import(options) => {
                Reply::Imported(self.import(options, settings)?.run(memory, &answers, now)?)
            }
            Command::Load(past) => {
                let records = history::records(past, memory, started)?;
                Reply::Imported(import::add(memory, records, settings, &answers, now)?)
            }
            Command::Remember(chat) => {
                let replies = self.replies.iter().flatten().map(|it| (it.part, it.text.clone()));
                let (reader, confirms) = (settings.reader, settings.confirms);
                let help = Help { reader, replies: replies.collect(), answers, confirms };
                Reply::Remembered(chat.run(memory, &help, started, now)?)
            }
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
                let read = self.import(options, settings).and_then(|import| import.records(memory));
                read.is_ok_and(|(records, _)| records.iter().any(|record| concerns(&record.claim)))
            }
            Command::Load(past) => past.iter().any(|it| {
                it.claim.read(memory, true, Instant(0)).is_ok_and(|claim| concerns(&claim))
            }),
            Command::Remember(chat) => erased.is_none_or(|erased| chat.concerns(erased)),
            Command::Settle(id) => memory.pending().iter().all(|pending| pending.id != *id),
            _ => false,
        }
    }

    fn import<'a>(
        &'a self,
        options: &'a ImportOptions,
        settings: &'a Settings,
    ) -> Result<Import<'a>, Failure> {
        let text = self.text.as_deref().ok_or_else(|| Failure::input("an import needs a text"))?;
        Ok(Import { text, options, settings })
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
    let seen = keys.iter().map(|key| question_of(key)).collect::<Result<Vec<_>, _>>()?;
    loop {
        let asks = match settle(memory, id, &answers, now) {
            Err(Error::Undecided(asks)) => asks,
            settled => return Ok(settled?),
        };
        for engine::Ask { question, proposed, .. } in asks {
            if !seen.iter().any(|seen| question.is_left_of(seen)) {
                return Ok(Receipt::Pending { pending: id });
            }
            answers.give(question, if accept { proposed } else { 1 - proposed }, Author::Person);
        }
    }
}

/// What is left out stays as it was.
fn declare(memory: &mut Memory, declaration: &Declaration, now: Instant) -> Result<Reply, Failure> {
    let predicate = input::named("predicate", &declaration.predicate)?;
    if declaration.many_valued == Some(true) {
        memory.make_many_valued(predicate, now)?;
    }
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
