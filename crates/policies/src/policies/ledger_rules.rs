use palimpsest_agent::{Call, TooLong};

use super::ledger;
use crate::{Backlog, Keeps, Policy, Profile, Tools, Work};

/// The ledger with no model until the question: rules name the lines too.
pub struct LedgerRules;

impl Policy for LedgerRules {
    const PROFILE: Profile =
        Profile { reads_with_model: false, ..Profile::new("ledger-rules", Keeps::Lines) };

    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
        Ok(ledger::next_call(work, tools, 0))
    }

    fn tokens_left(backlog: &Backlog) -> (usize, usize) {
        backlog.short_calls(0)
    }
}
