//! The ledger, kept by a model that was tuned for it. The model decides what is worth a line, under
//! which key, and which line it replaces. The program keeps the budget and the order of time, and
//! checks the model where it is known to slip.
//!
//! The prompts carry no instructions, so they mean nothing to any other model. They are public because
//! the model's training examples are made from them.

mod answer;
mod pad;
mod passage;
mod shortlist;
mod succession;
mod tags;
mod view;
mod write;

pub use answer::Answer;
use pad::Pad;
use palimpsest_agent::{Call, TooLong, Turn};
use palimpsest_memory::Instant;
use palimpsest_reading::Sentence;
pub use passage::Passage;
pub use write::Write;

pub use super::ledger::line::{Line, Spelt};
use super::ledger::{self, Book, line};
use crate::answering::from_evidence::{self, Evidence};
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// The model reads each message beside the ledger, and says what to write.
pub struct LedgerTuned;

impl Policy for LedgerTuned {
    const PROFILE: Profile = Profile {
        needs_tuned_model: true,
        writes_tags: true,
        ..Profile::new("ledger-tuned", Keeps::Lines)
    };

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        if let Err(call) = ledger::read_on(work, Instant::from_millis(tools.now), read) {
            return Ok(Some(call));
        }
        let lines = line::parse(work.notes());
        Ok(from_evidence::next_call_with(
            work,
            |asked, _| {
                let shown = view::nearest(&lines, &asked.question);
                Evidence { texts: shown.iter().map(Line::told).collect(), ..Evidence::default() }
            },
            |question, _, at| Answer::call(&lines, question.sentence.text, at),
        ))
    }

    /// By length alone, since a page that only shows a run should not link the reader of sentences.
    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        let turns = backlog.unread.iter().flat_map(|chat| &chat.turns);
        let lengths = turns.filter(|turn| matches!(turn, Turn::User(_))).map(|it| it.text().len());
        let (read, calls) = lengths.fold((0, backlog.unanswered), |(read, calls), length| {
            (read + length / 3, calls + length.div_ceil(passage::TOGETHER))
        });
        (read + calls * (20 + backlog.budget.min(400) / 8), calls * 8)
    }

    fn answer_in(reply: &str) -> &str {
        Answer::text_of(reply)
    }
}

/// The ledger after a conversation, or the call that is needed first. Reading is replayed from the
/// conversation's start after each reply, so the book is written only once there are no more to come.
fn read(work: &Work, at: usize, book: &mut Book) -> Result<String, Call> {
    let (chat, budget) = (&work.chats[at], work.budget);
    let mut pad = Pad::new(line::parse(work.notes()), budget, chat);
    let (start, mut states) = (pad.lines.clone(), Vec::new());
    let mut replies = work.proposals.iter();
    for passage in Passage::all_in(chat) {
        let mut ask = |shown: &[Line]| match replies.next() {
            Some(reply) => Ok(Write::all_in(&reply.text, &passage)),
            None => Err(Write::call(shown, &passage, at)),
        };
        let shown = pad.open_to(&passage);
        let mut writes = ask(&shown)?;
        // A mistaken write tends to have that line's key, and only the model can give it another.
        if shown.iter().any(|line| writes.iter().any(|write| write.mistakes(line))) {
            writes = ask(&[])?;
        }
        for write in writes {
            pad.write(&write, &passage);
            states.push((pad.lines.clone(), passage.sentence_with(&write.value)));
        }
    }
    // The store and the notes differ only if the reader has edited them.
    let mut lines = book.settle_within(start, budget, book.since(&chat.date, None), "the reader");
    for (state, sentence) in states {
        let since = book.since(&chat.date, Some(&Sentence::new(sentence, 0)));
        lines = book.settle_within(state, budget, since, &format!("conversation {}", at + 1));
    }
    Ok(line::spell(&lines))
}
