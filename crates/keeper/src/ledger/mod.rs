//! A bounded ledger of `key: value` lines. Rules find a value and weigh it, the model names it, and
//! the program updates and evicts. Nothing here sees a question until [`evidence`].

mod book;
mod key;
mod line;
mod lookup;
mod proposal;
mod weight;

use book::Book;
use line::{Line, PINNED};
pub use lookup::evidence;
use palimpsest_agent::{Call, Policy, Reply, Run, Step};
use palimpsest_memory::Instant;
use proposal::Proposer;

use crate::reading::{self, Sentence, Value};

/// How many new lines one conversation may ask the model for. The rules name any others.
const MOST_PROPOSALS: usize = 3;

/// Reads conversations until the model is needed, or all have been read.
pub fn read_on(run: &mut Run, now: Instant) -> Option<Call> {
    let mut book = None;
    while !run.has_read_all() {
        let book = book.get_or_insert_with(|| {
            Book::open(run.steps.iter().flat_map(|step| &step.entries), now)
        });
        let (chat, notes) = (run.steps.len(), run.notes(run.steps.len()).0);
        let mut reader = Reader {
            run,
            chat,
            book,
            proposer: Proposer { chat, replies: run.proposals.iter() },
            lines: Vec::new(),
            fresh: Vec::new(),
            asked: 0,
        };
        let text = match reader.read(notes) {
            Ok(()) => line::spell(&reader.lines),
            Err(call) => return Some(call),
        };
        let sum =
            |count: fn(&Reply) -> u32| run.proposals.iter().map(count).fold(0, u32::saturating_add);
        let reply = Reply {
            text,
            prompt_tokens: sum(|reply| reply.prompt_tokens),
            generated_tokens: sum(|reply| reply.generated_tokens),
        };
        run.steps.push(Step {
            chat,
            upto: None,
            reply,
            edit: None,
            entries: std::mem::take(&mut book.entries),
        });
        run.proposals.clear();
    }
    None
}

struct Reader<'a> {
    run: &'a Run,
    chat: usize,
    book: &'a mut Book,
    proposer: Proposer<'a>,
    lines: Vec<Line>,
    /// The keys that this conversation has written.
    fresh: Vec<String>,
    asked: usize,
}

struct Found<'a> {
    sentence: &'a Sentence<'a>,
    before: Option<&'a Sentence<'a>>,
    value: &'a Value,
    weight: u8,
}

impl Reader<'_> {
    fn read(&mut self, notes: &str) -> Result<(), Call> {
        let (chat, budget) = (&self.run.chats[self.chat], self.run.settings.budget);
        // The store and the notes differ only if the reader has edited them.
        self.settle(
            line::fit(line::parse(notes), budget),
            self.book.since(&chat.date, None),
            "the reader",
        );
        let sentences = reading::sentences(chat);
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

    /// The store has the last word on a value, so the budget is checked after it too.
    fn settle(&mut self, lines: Vec<Line>, since: Instant, source: &str) {
        self.lines = self.book.settle(lines, since, source);
        let fitting = line::fit(self.lines.clone(), self.run.settings.budget);
        if fitting.len() < self.lines.len() {
            self.settle(fitting, since, source);
        }
    }

    /// The lines with this value in them, or `None` if it changes nothing.
    fn with(&mut self, found: &Found) -> Result<Option<Vec<Line>>, Call> {
        let Found { sentence, before, value, weight } = *found;
        let (keys, text) = (key::choices(sentence, before, value), sentence.spell_value(value));
        let Some(own_key) = keys.first() else { return Ok(None) };
        let (mut lines, budget) = (self.lines.clone(), self.run.settings.budget);
        let mut line = Line { weight, key: own_key.clone(), value: text.into(), was: None };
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
        } else if self.run.settings.policy == Policy::Ledger
            && keys.len() > 1
            && self.asked < MOST_PROPOSALS
            && add(lines.clone(), line.clone(), budget).is_some()
        {
            self.asked += 1;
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
        self.fresh.push(line.key.clone());
        Ok(add(lines, line, budget))
    }
}

/// `None` if the line would be the one to go, or its key is taken.
fn add(mut lines: Vec<Line>, line: Line, budget: usize) -> Option<Vec<Line>> {
    lines.iter().all(|other| other.key != line.key).then_some(())?;
    lines.push(line.clone());
    Some(line::fit(lines, budget)).filter(|lines| lines.last() == Some(&line))
}
