use palimpsest_agent::{Call, TooLong};

use crate::answering::from_text;
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// Empty notes. The lower bound.
pub struct Empty;

impl Policy for Empty {
    const PROFILE: Profile = Profile::new("empty", Keeps::Nothing);

    fn advance(work: &mut Work, _: &Tools) -> Result<Option<Call>, TooLong> {
        Ok(from_text::next_call(work, "Notes:\n", from_text::Today::Untold))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.short_calls(0)
    }
}
