use palimpsest_agent::gates::Reader;
use palimpsest_agent::{Call, TooLong};

use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// MemAgent: with the question known, the memory is rewritten after every chunk.
pub struct Recurrent;

impl Policy for Recurrent {
    const PROFILE: Profile = Profile::new("recurrent", Keeps::Scan(Reader::Recurrent));

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        work.scan_on(tools)
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(backlog.budget)
    }
}
