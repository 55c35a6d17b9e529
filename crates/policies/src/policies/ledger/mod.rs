//! A bounded ledger of `key: value` lines. Rules find a value and weigh it, the model names it, and
//! the program updates and evicts. Nothing here sees a question until [`lookup::evidence`].

mod book;
mod key;
pub(super) mod line;
mod lookup;
mod proposal;
mod update;
pub(super) mod weight;

pub(super) use book::Book;
use palimpsest_agent::{Call, Reply, TooLong};
use palimpsest_memory::Instant;

use crate::answering::from_evidence::{self, Evidence};
use crate::{Backlog, Keeps, Policy, Profile, Step, Tools, Work};

/// How many new lines one conversation may ask the model for. The rules name any others.
const MOST_PROPOSALS: usize = 3;

/// The program keeps lines of `key: value`, and the model only names new ones.
pub struct Ledger;

impl Policy for Ledger {
    const PROFILE: Profile = Profile::new("ledger", Keeps::Lines);

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        Ok(next_call(work, tools, MOST_PROPOSALS))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.short_calls(1)
    }
}

pub(super) fn next_call(work: &mut Work, tools: &Tools, most_proposals: usize) -> Option<Call> {
    let read = |work: &Work, chat, book: &mut Book| update::read(work, chat, book, most_proposals);
    if let Err(call) = read_on(work, Instant::from_millis(tools.now), read) {
        return Some(call);
    }
    let notes = work.notes().to_owned();
    from_evidence::next_call(work, |_, question| Evidence {
        texts: lookup::evidence(&notes, question),
        ..Evidence::default()
    })
}

/// Reads conversations until the model is needed, or all have been read. `read` gives the ledger after one.
pub(super) fn read_on(
    work: &mut Work,
    now: Instant,
    read: impl Fn(&Work, usize, &mut Book) -> Result<String, Call>,
) -> Result<(), Call> {
    let mut book = None;
    while let Some((chat, _)) = work.unread() {
        let book = book.get_or_insert_with(|| {
            Book::open(line::parse(work.steps.last().map_or("", |step| &step.reply.text)), now)
        });
        let text = read(work, chat, book)?;
        let proposals = std::mem::take(work.proposals);
        let sum =
            |count: fn(&Reply) -> u32| proposals.iter().map(count).fold(0, u32::saturating_add);
        let reply = Reply {
            text,
            prompt_tokens: sum(|reply| reply.prompt_tokens),
            generated_tokens: sum(|reply| reply.generated_tokens),
        };
        let entries = std::mem::take(&mut book.entries);
        work.steps.push(Step { chat, upto: None, reply, edit: None, entries });
    }
    Ok(())
}
