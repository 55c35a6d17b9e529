//! What one conversation does to the lines.

use std::collections::BTreeSet;

use palimpsest_agent::Call;
use palimpsest_memory::Instant;

use super::book::Book;
use super::line::{self, Line, PINNED};
use super::proposal::Proposer;
use super::{key, lookup, weight};
use crate::Work;
use crate::said;
use palimpsest_reading::{Sentence, Value};

/// The ledger after a conversation, or the call that is needed first.
pub fn read(
    work: &Work,
    chat: usize,
    book: &mut Book,
    most_proposals: usize,
) -> Result<String, Call> {
    let mut updater = Updater {
        work,
        chat,
        book,
        proposer: Proposer { chat, replies: work.proposals.iter() },
        lines: Vec::new(),
        fresh: BTreeSet::new(),
        proposals_left: most_proposals,
    };
    updater.read(work.notes())?;
    Ok(line::spell(&updater.lines))
}

struct Updater<'a> {
    work: &'a Work<'a>,
    chat: usize,
    book: &'a mut Book,
    proposer: Proposer<'a>,
    lines: Vec<Line>,
    /// The keys that this conversation has written.
    fresh: BTreeSet<String>,
    /// How many more new lines the model may be asked to name.
    proposals_left: usize,
}

struct Found<'a> {
    sentence: &'a Sentence<'a>,
    before: Option<&'a Sentence<'a>>,
    value: &'a Value,
    weight: u8,
}

impl Updater<'_> {
    fn read(&mut self, notes: &str) -> Result<(), Call> {
        let (chat, budget) = (&self.work.chats[self.chat], self.work.budget);
        // The store and the notes differ only if the reader has edited them.
        self.settle(
            line::fit(line::parse(notes), budget),
            self.book.since(&chat.date, None),
            "the reader",
        );
        let sentences = said::sentences(chat);
        let mut found = Vec::new();
        for (at, sentence) in sentences.iter().enumerate() {
            let before = sentences[..at].last().filter(|before| before.turn == sentence.turn);
            found.extend(sentence.values.iter().filter_map(|value| {
                Some(Found { sentence, before, value, weight: weight::weigh(sentence, value)? })
            }));
        }
        // Heaviest first, so that no call is spent on a line that the next would evict.
        found.sort_by_key(|found| std::cmp::Reverse(found.weight));
        for found in &found {
            if let Some(lines) = self.with(found)? {
                let since = self.book.since(&chat.date, Some(found.sentence));
                self.settle(lines, since, &format!("conversation {}", self.chat + 1));
            }
        }
        Ok(())
    }

    fn settle(&mut self, lines: Vec<Line>, since: Instant, source: &str) {
        self.lines = self.book.settle_within(lines, self.work.budget, since, source);
    }

    /// The lines with this value in them, or `None` if it changes nothing.
    fn with(&mut self, found: &Found) -> Result<Option<Vec<Line>>, Call> {
        let Found { sentence, before, value, weight } = *found;
        let (keys, text) = (key::choices(sentence, before, value), sentence.spell_value(value));
        let Some(own_key) = keys.first() else { return Ok(None) };
        let (mut lines, budget) = (self.lines.clone(), self.work.budget);
        let mut line = Line { weight, key: own_key.clone(), value: text.into(), ..Line::default() };
        if let Some(at) = lookup::updated(&lines, sentence, before, value, own_key) {
            // Within one conversation the heavier value stands, and a wish never replaces a fact.
            let old = lines.remove(at);
            if old.value == text
                || self.fresh.contains(&old.key)
                || weight + 2 < old.weight && sentence.is_unsettled(value)
            {
                return Ok(None);
            }
            line = Line { weight: PINNED, key: old.key, was: Some(old.value), ..line };
        } else if self.proposals_left > 0
            && keys.len() > 1
            && add(lines.clone(), line.clone(), budget).is_some()
        {
            self.proposals_left -= 1;
            let Some(key) = self.proposer.name(
                sentence.spell(&sentence.clause(value.words.start)),
                text,
                &keys,
            )?
            else {
                return Ok(None);
            };
            line.key = key;
        }
        self.fresh.insert(line.key.clone());
        Ok(add(lines, line, budget))
    }
}

/// `None` if the line would be the one to go, or its key is taken.
fn add(mut lines: Vec<Line>, line: Line, budget: usize) -> Option<Vec<Line>> {
    lines.iter().all(|other| other.key != line.key).then_some(())?;
    lines.push(line.clone());
    Some(line::fit(lines, budget)).filter(|lines| lines.last() == Some(&line))
}
