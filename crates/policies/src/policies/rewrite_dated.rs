use palimpsest_agent::{Call, TooLong};

use super::rewrite::{self, Form};
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// Rewriting, with the model told each conversation's date and asked to note it.
pub struct RewriteDated;

impl Policy for RewriteDated {
    const PROFILE: Profile = Profile::new("rewrite-dated", Keeps::Notes);

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        let form = Form { request: " Put the date after each fact.", shows_dates: true };
        Ok(rewrite::next_call(work, tools, form))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(backlog.budget)
    }
}
