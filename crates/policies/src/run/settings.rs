use palimpsest_agent::{Episode, Purpose, gates};
use serde::{Deserialize, Serialize};

use crate::{Keeps, PolicyName, Prompting, record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub policy: PolicyName,
    /// In Unicode scalar values, as the paper counts.
    pub budget: usize,
    #[serde(default)]
    pub prompt: Prompting,
    /// Read every chunk, whatever the exit gate says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_exit: bool,
}

impl Settings {
    pub const MOST_CHARACTERS: usize = 100_000;

    pub fn new(policy: PolicyName, budget: usize) -> Self {
        Self { policy, budget, prompt: Prompting::default(), no_exit: false }
    }

    /// A reply, trimmed: what fits the budget, and what does not.
    pub fn cut(self, reply: &str) -> (&str, &str) {
        record::cut(reply, self.budget)
    }

    /// `None` for a policy that reads no chunks.
    pub(super) fn of_scan(self) -> Option<gates::Settings> {
        let profile = self.policy.profile();
        let Keeps::Scan(reader) = profile.keeps else { return None };
        let exit = profile.has_exit_gate() && !self.no_exit;
        Some(gates::Settings { reader, exit, budget: self.budget })
    }

    /// The episodes of each run. Neighbours with the same conversations share one, if the policy is blind.
    pub fn groups(self, episodes: &[Episode]) -> impl Iterator<Item = &[Episode]> {
        episodes.chunk_by(move |a, b| self.shares_run(a, b))
    }

    pub fn shares_run(self, a: &Episode, b: &Episode) -> bool {
        self.policy.profile().is_blind() && a.chats == b.chats
    }

    /// How many characters of a reply are used. Notes are cut to the budget, and all else is read whole.
    pub fn used_of(self, purpose: Purpose) -> usize {
        match (self.of_scan(), purpose) {
            (Some(scan), _) => scan.used_of(purpose),
            (None, Purpose::Notes { .. }) => self.budget,
            (None, _) => usize::MAX,
        }
    }
}
