use palimpsest_agent::gates::Reader;
use palimpsest_agent::{Call, TooLong};

use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// GRU-Mem: as MemAgent, but one gate may discard a rewrite, and another may end the reading.
pub struct Gated;

impl Policy for Gated {
    const PROFILE: Profile = Profile::new("gated", Keeps::Scan(Reader::Gated));

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        work.scan_on(tools)
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.read_whole(backlog.budget)
    }
}
