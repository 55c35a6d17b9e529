//! The model rewrites its notes after each conversation, and answers from them.

mod prompts;

use palimpsest_agent::{Call, Purpose, TooLong};
use palimpsest_text::{end_of_part, estimate_tokens};
pub(super) use prompts::Form;

use crate::answering::from_text::{self, Today};
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// With less room than this for the conversation, the call is refused and not split.
const SMALLEST_PART: usize = 64;

/// Supersede's own: the notes are rewritten whole, in any form.
pub struct Rewrite;

impl Policy for Rewrite {
    const PROFILE: Profile = Profile::new("rewrite", Keeps::Notes);

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        Ok(next_call(work, tools, Form { request: "", shows_dates: false }))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(backlog.budget)
    }
}

pub(super) fn next_call(work: &Work, tools: &Tools, form: Form) -> Option<Call> {
    if let Some((chat, from)) = work.unread() {
        return Some(read_part(work, form, chat, from, tools.context));
    }
    let today = if form.shows_dates { Today::Told } else { Today::Untold };
    from_text::next_call(work, &format!("Notes:\n{}", work.notes()), today)
}

/// Reads on from byte `from` of a conversation, as far as there is room.
fn read_part(work: &Work, form: Form, chat: usize, from: usize, context: usize) -> Call {
    let text = work.chats[chat].transcript();
    // The paper's cap, raised for a script that needs more tokens to fill the same budget.
    let max_tokens = (work.budget * estimate_tokens(&text) / text.chars().count().max(1)).max(64);
    let with = |end: usize| Call {
        messages: prompts::to_rewrite(work, form, &work.chats[chat].date, &text[from..end]),
        max_tokens,
        grammar: None,
        purpose: Purpose::Notes { chat, upto: (end < text.len()).then_some(end) },
    };
    let room = context.saturating_sub(with(from).tokens() + 1).max(SMALLEST_PART);
    with(from + end_of_part(&text[from..], room))
}
