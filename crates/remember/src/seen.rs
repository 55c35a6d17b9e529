//! Which messages have been read before.
//!
//! Each leaves a *mark*, which is a hash. A call's marks are kept as one claim that takes back a
//! value that was never there. So they make no row and no fact, are stored and exported like any
//! write, and go with their subject or source.

use std::collections::BTreeMap;

use palimpsest_memory::{Claim, Instant, Memory, Operator, plain_name, same_name};
use sha2::{Digest, Sha256};

use crate::{Chat, Message};

/// The predicate under which a subject's messages are marked as read. It never has a value.
pub const MARKS: &str = "(messages read)";
/// In bytes.
const HASH: usize = 8;
/// Stands between an undated message's hash and that of the message before it, if there was one.
const AFTER: char = '<';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    Read,
    /// It came alone and undated, in words that have been used before, and other things have been
    /// said since. So the user may have gone back to an old value.
    SaidAgain,
}

pub struct Seen<'a> {
    chat: &'a Chat<'a>,
    /// How often each message with a date or an id has been read, less those met in this call.
    anchored: BTreeMap<String, usize>,
    /// The others in order, each with the one before it.
    floating: Vec<(String, String)>,
    /// How many of those lie behind the messages met so far.
    passed: usize,
    /// The subject's latest mark, from any source.
    latest: String,
}

impl<'a> Seen<'a> {
    pub fn new(memory: &Memory, chat: &'a Chat) -> Self {
        let (anchored, floating, latest) = Default::default();
        let mut seen = Self { chat, anchored, floating, passed: 0, latest };
        let (subject, predicate) = memory.spelling(chat.subject, MARKS);
        for Claim { object, source, .. } in memory.claims(subject, predicate) {
            let is_own = source.is_some_and(|source| same_name(&source, chat.source));
            for mark in object.unwrap_or_default().split(' ') {
                match mark.split_once(AFTER) {
                    _ if !is_own => {}
                    Some((own, before)) => seen.floating.push((own.into(), before.into())),
                    None => *seen.anchored.entry(mark.into()).or_default() += 1,
                }
                mark.clone_into(&mut seen.latest);
            }
        }
        seen
    }

    /// The standing and the mark of the chat's message at this position. Call it in their order.
    pub fn meet(&mut self, at: usize) -> (Standing, String) {
        let Message { text, at: date, id, .. } = &self.chat.messages[at];
        let anchor = id.as_ref().map(|id| format!("#{id}")).or(date.map(|it| it.0.to_string()));
        let Some(anchor) = anchor else { return self.meet_floating(at) };
        let mark = self.hash(&anchor, text);
        let Some(left @ 1..) = self.anchored.get_mut(&mark) else { return (Standing::New, mark) };
        *left -= 1;
        (Standing::Read, mark)
    }

    /// Lines the chat up with what has been read, so that it may have grown or lost its start.
    fn meet_floating(&mut self, at: usize) -> (Standing, String) {
        let hash = |at: usize| self.hash("", &self.chat.messages[at].text);
        let (own, before) = (hash(at), at.checked_sub(1).map(hash).unwrap_or_default());
        let mark = format!("{own}{AFTER}{before}");
        let mut left =
            self.floating.iter().enumerate().skip(self.passed).filter(|it| it.1.0 == own);
        let found = match at {
            0 => left.clone().rfind(|(_, (_, then))| then.is_empty()).or(left.next()),
            _ => left.find(|(_, (_, then))| *then == before || then.is_empty() && self.passed > 0),
        };
        let found = found.map(|(place, _)| place);
        self.passed = found.map_or(self.floating.len(), |place| place + 1);
        let standing = match found {
            None => Standing::New,
            Some(_) if self.chat.messages.len() > 1 || self.latest.starts_with(&own) => {
                Standing::Read
            }
            Some(_) => Standing::SaidAgain,
        };
        (standing, mark)
    }

    /// The subject is in it so that two people's marks cannot be compared.
    fn hash(&self, anchor: &str, text: &str) -> String {
        let parts = [&plain_name(self.chat.subject), anchor, &plain_name(text)];
        let digest = Sha256::digest(parts.join("\n"));
        digest[..HASH].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub fn claim_of(marks: &[String], memory: &Memory, chat: &Chat, at: Instant) -> Claim {
    let (subject, predicate) = memory.spelling(chat.subject, MARKS);
    Claim {
        retracts: true,
        source: Some(chat.source.into()),
        strategy: Operator::LastWriterWins.into(),
        ..Claim::new(subject, predicate, &marks.join(" "), at)
    }
}
