use palimpsest_agent::{Call, Chat, TooLong};

use crate::answering::from_text;
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// No notes: the question comes with every conversation. The upper bound.
pub struct Full;

impl Policy for Full {
    const PROFILE: Profile = Profile::new("full", Keeps::Nothing);

    fn advance(work: &mut Work, _: &Tools) -> Result<Option<Call>, TooLong> {
        let dated = |chat: &Chat| format!("{}\n{}", chat.date, chat.transcript());
        let text = Vec::from_iter(work.chats.iter().map(dated)).join("\n\n");
        Ok(from_text::next_call(work, &text, from_text::Today::Told))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(0)
    }
}
