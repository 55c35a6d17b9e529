use palimpsest_agent::{Call, TooLong};

use super::rewrite::{self, Form};
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// Rewriting, as lines of `topic: value`.
pub struct RewriteKeyed;

impl Policy for RewriteKeyed {
    const PROFILE: Profile = Profile::new("rewrite-keyed", Keeps::Notes);

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        let request = " Write one line for each fact, as topic: value.";
        Ok(rewrite::next_call(work, tools, Form { request, shows_dates: false }))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(backlog.budget)
    }
}
