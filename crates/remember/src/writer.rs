//! Writes statements so that the outcome goes by their dates, and not by when they arrived.
//!
//! The memory does most of that: a value holds until the next change that is known. What is left is
//! that a retraction of one value touches only what it finds when it is written.

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_memory::{Ask, Author, Claim, Declaration, End, Error, Instant, Memory, Stamp};

use crate::predicates::{is_many_valued, opposite};
use crate::statement::{Statement, is_same_value, is_short_for, words};
use crate::{Chat, Help, Message};

/// One claim that a message gave rise to.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// The [place](Message::place) of the message.
    pub message: usize,
    /// What was written, or is pending.
    pub claim: Claim,
    /// Whether it has been resolved.
    pub receipt: Receipt,
    /// The values that gave way to it.
    pub replaced: Vec<String>,
}

/// What became of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// It has been resolved, whether it won or lost.
    Written(Stamp),
    /// It waits for a person, under this id.
    Pending(u32),
}

/// A statement at one date.
pub(crate) struct Said {
    statement: Statement,
    message: usize,
    pub from: Instant,
}

impl Said {
    /// Where a message gives a predicate of one value its present value, nothing earlier in it counts.
    pub fn all_of(
        statements: Vec<Statement>,
        message: &Message,
        memory: &Memory,
        started: Instant,
    ) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for statement in statements {
            let predicate = &statement.predicate;
            let is_many = is_many_valued(predicate) || memory.declaration(predicate).many_valued;
            for from in statement.when.dates(message.at.unwrap_or(started)) {
                let is_rival = |it: &Self| it.from == from && it.statement.predicate == *predicate;
                all.retain(|it| {
                    let is_outdone = !is_many && !statement.ends;
                    !(is_rival(it) && (is_outdone || it.statement.value == statement.value))
                });
                all.push(Self { statement: statement.clone(), message: message.place, from });
            }
        }
        all
    }

    /// Whether it has been claimed before, and is not so at present.
    pub fn is_a_return(&self, memory: &Memory, subject: &str) -> bool {
        let Statement { predicate, value, ends, .. } = &self.statement;
        let (subject, predicate) = memory.spelling(subject, predicate);
        let is_meant = |other: Option<&str>| match (value, other) {
            (Some(value), Some(other)) => is_same_value(value, other),
            _ => value.is_none(),
        };
        let held = memory.values(subject, predicate, self.from, Instant::FOREVER);
        let is_alike = |it: &Claim| is_end(it) == *ends && is_meant(it.object.as_deref());
        held.iter().any(|row| is_meant(row.object())) == *ends
            && memory.claims(subject, predicate).iter().any(is_alike)
    }
}

pub(crate) struct Writer<'a> {
    chat: &'a Chat<'a>,
    help: &'a Help,
    now: Instant,
    /// By the predicate that readers give.
    keys: BTreeMap<String, Key>,
    unanswered: Vec<Ask>,
    /// The predicates that have a question open. Its answer decides what their later claims meet.
    waiting: BTreeSet<String>,
}

struct Key {
    subject: String,
    predicate: String,
    is_many_valued: bool,
    /// All that has been claimed, by this call too.
    claims: Vec<Claim>,
    /// The first spelling of each value, by its [`words`].
    spellings: BTreeMap<Vec<String>, String>,
}

impl<'a> Writer<'a> {
    pub fn new(chat: &'a Chat, help: &'a Help, now: Instant) -> Self {
        let (keys, unanswered, waiting) = Default::default();
        Self { chat, help, now, keys, unanswered, waiting }
    }

    /// Fails with the next questions of every key that has any.
    pub fn write_all(mut self, memory: &mut Memory, all: &[Said]) -> Result<Vec<Written>, Error> {
        let mut written = Vec::new();
        for said in all {
            let (name, source) = (said.statement.predicate.as_str(), self.chat.source);
            for claim in self.key(memory, name)?.claims_for(said, source) {
                let Some((receipt, mut replaced)) = self.put(memory, name, &claim)? else {
                    continue;
                };
                if matches!(receipt, Receipt::Written(_)) && !is_end(&claim) {
                    replaced.extend(self.follow_up(memory, name, &claim)?);
                }
                written.push(Written { message: said.message, claim, receipt, replaced });
            }
        }
        if self.unanswered.is_empty() {
            Ok(written)
        } else {
            Err(Error::Undecided(self.unanswered))
        }
    }

    /// Ends a new value where a later message has, and ends its opposite. Returns what that replaced.
    fn follow_up(
        &mut self,
        memory: &mut Memory,
        name: &str,
        new: &Claim,
    ) -> Result<Vec<String>, Error> {
        if let Some(end) = self.key(memory, name)?.later_end_of(new) {
            self.put(memory, name, &end)?;
        }
        let Some(other) = opposite(name).filter(|it| self.is_in_use(memory, it)) else {
            return Ok(Vec::new());
        };
        let contrary = self.key(memory, other)?.assertions_of(new);
        let (earlier, later): (Vec<_>, Vec<_>) =
            contrary.into_iter().partition(|it| it.valid_from <= new.valid_from);
        if let Some(next) = later.iter().min_by_key(|it| it.valid_from) {
            self.put(memory, name, &ending(new, next))?;
        }
        let Some(old) = earlier.first() else { return Ok(Vec::new()) };
        Ok(self.put(memory, other, &ending(old, new))?.map_or(Vec::new(), |(_, ended)| ended))
    }

    fn is_in_use(&self, memory: &Memory, name: &str) -> bool {
        let (subject, predicate) = memory.spelling(self.chat.subject, name);
        self.keys.contains_key(name) || memory.has_key(subject, predicate)
    }

    /// `None` if it has to wait for an answer.
    fn put(
        &mut self,
        memory: &mut Memory,
        name: &str,
        claim: &Claim,
    ) -> Result<Option<(Receipt, Vec<String>)>, Error> {
        if self.waiting.contains(name) {
            return Ok(None);
        }
        match memory.write_with(claim, &self.help.answers, self.now) {
            Err(Error::Undecided(asks))
                if !self.help.confirms && asks.iter().any(|it| it.of == Author::Person) =>
            {
                Ok(Some((Receipt::Pending(memory.hold(claim, self.now)?), Vec::new())))
            }
            Err(Error::Undecided(asks)) => {
                self.unanswered.extend(asks);
                self.waiting.insert(name.into());
                Ok(None)
            }
            written => {
                let stamp = written?;
                self.key(memory, name)?.note(claim.clone());
                Ok(Some((Receipt::Written(stamp), memory.displaced_by(stamp)?)))
            }
        }
    }

    fn key(&mut self, memory: &mut Memory, name: &str) -> Result<&mut Key, Error> {
        let key = match self.keys.remove(name) {
            Some(key) => key,
            None => Key::open(memory, self.chat.subject, name)?,
        };
        Ok(self.keys.entry(name.into()).or_insert(key))
    }
}

impl Key {
    fn open(memory: &mut Memory, subject: &str, name: &str) -> Result<Self, Error> {
        let known = memory.declaration(name);
        let mut predicate = name.to_owned();
        if is_many_valued(name) && !known.many_valued {
            let many = Declaration { many_valued: true, ..known };
            match memory.declare(name, many) {
                // To change it would bring back the old values of the caller's own facts.
                Err(Error::PredicateInUse) => {
                    predicate += " (several)";
                    let known = memory.declaration(&predicate);
                    memory.declare(&predicate, Declaration { many_valued: true, ..known })?;
                }
                declared => declared?,
            }
        }
        let (subject, predicate) = memory.spelling(subject, &predicate);
        let mut key = Self {
            subject: subject.into(),
            predicate: predicate.into(),
            is_many_valued: memory.declaration(predicate).many_valued,
            claims: Vec::new(),
            spellings: BTreeMap::new(),
        };
        memory.claims(subject, predicate).into_iter().for_each(|claim| key.note(claim));
        Ok(key)
    }

    fn note(&mut self, claim: Claim) {
        if let Some(value) = &claim.object {
            self.spellings.entry(words(value)).or_insert_with(|| value.clone());
        }
        self.claims.push(claim);
    }

    /// A value keeps the spelling that it first had. An end is written for each value that it names.
    fn claims_for(&self, said: &Said, source: &str) -> Vec<Claim> {
        let mut blank = Claim::retraction(&self.subject, &self.predicate, said.from);
        blank.source = Some(source.into());
        let Some(value) = said.statement.value.as_deref() else { return vec![blank] };
        let of = |value: &str| Claim { object: Some(value.into()), ..blank.clone() };
        if !said.statement.ends {
            let claim = of(self.spellings.get(&words(value)).map_or(value, String::as_str));
            return vec![Claim { valid_to: self.end_of(&claim), ..claim }];
        }
        let known = self.claims.iter().filter_map(|it| it.object.as_deref());
        let named = BTreeSet::from_iter(known.filter(|it| self.names(value, it)));
        let named = if named.is_empty() { BTreeSet::from([value]) } else { named };
        named.into_iter().map(|value| Claim { retracts: true, ..of(value) }).collect()
    }

    fn names(&self, ended: &str, value: &str) -> bool {
        is_same_value(ended, value) || !self.is_many_valued && is_short_for(ended, value)
    }

    /// The claims after a new one, by date, up to the first that starts a value or ends this one.
    fn sequel(&self, new: &Claim) -> (Vec<&Claim>, Option<&Claim>) {
        let is_own = |it: &Claim| match (&it.object, &new.object) {
            (Some(ended), Some(value)) if it.retracts => self.names(ended, value),
            _ => true,
        };
        let later = self.claims.iter().filter(|it| it.valid_from > new.valid_from);
        let next = later.clone().filter(|it| is_own(it)).min_by_key(|it| it.valid_from);
        let is_before = |it: &&Claim| next.is_none_or(|next| it.valid_from < next.valid_from);
        (later.filter(is_before).collect(), next)
    }

    /// The memory would take the end of some other value for the next change.
    fn end_of(&self, new: &Claim) -> End {
        match self.sequel(new) {
            (between, _) if between.is_empty() || self.is_many_valued => End::Next,
            (_, next) => next.map_or(End::Open, |next| End::At(next.valid_from)),
        }
    }

    /// A retraction that came too early to find this value, to be written again.
    fn later_end_of(&self, new: &Claim) -> Option<Claim> {
        let end = self.sequel(new).1.filter(|it| it.retracts && !self.is_many_valued)?;
        Some(Claim { object: new.object.clone(), ..end.clone() })
    }

    fn assertions_of(&self, like: &Claim) -> Vec<Claim> {
        let is_alike = |it: &&Claim| {
            let values = it.object.as_deref().zip(like.object.as_deref());
            !it.retracts && values.is_some_and(|(one, other)| is_same_value(one, other))
        };
        self.claims.iter().filter(is_alike).cloned().collect()
    }
}

fn is_end(claim: &Claim) -> bool {
    claim.retracts || claim.object.is_none()
}

/// Takes back one claim's value, from the date of another and on its word.
fn ending(claim: &Claim, cause: &Claim) -> Claim {
    Claim {
        object: claim.object.clone(),
        retracts: true,
        source: cause.source.clone(),
        ..Claim::retraction(&claim.subject, &claim.predicate, cause.valid_from)
    }
}
