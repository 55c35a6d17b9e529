//! The policies. A new one is a module here that implements [`Policy`], and a line in the list.

mod empty;
mod full;
mod gated;
mod ledger;
mod ledger_rules;
pub mod ledger_tuned;
mod recall;
mod recurrent;
mod rewrite;
mod rewrite_dated;
mod rewrite_keyed;

use palimpsest_agent::{Call, Chat, TooLong};
use serde::{Deserialize, Serialize};

use crate::{Backlog, Policy, Profile, Tools, Work};

/// Each method is a `match` of its own. A table of trait objects would link every policy into a
/// program that only reads a run's name.
macro_rules! policies {
    ($($module:ident::$policy:ident,)+) => {
        $(pub use $module::$policy;)+

        /// Which policy a run is under.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum PolicyName {
            $($policy,)+
        }

        impl PolicyName {
            pub const ALL: &[Self] = &[$(Self::$policy,)+];

            pub fn profile(self) -> Profile {
                match self { $(Self::$policy => $policy::PROFILE,)+ }
            }

            pub(crate) fn advance(self, work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong> {
                match self { $(Self::$policy => $policy::advance(work, tools),)+ }
            }

            pub(crate) fn tokens_left(self, backlog: &Backlog) -> (usize, usize) {
                match self { $(Self::$policy => $policy::tokens_left(backlog),)+ }
            }

            /// The part of a reply to a question that is the answer.
            pub fn answer_in(self, reply: &str) -> &str {
                match self { $(Self::$policy => $policy::answer_in(reply),)+ }
            }

            pub(crate) fn searched_texts(self, chats: &[Chat]) -> Vec<&str> {
                match self { $(Self::$policy => $policy::searched_texts(chats),)+ }
            }
        }
    };
}

policies! {
    full::Full,
    rewrite::Rewrite,
    rewrite_dated::RewriteDated,
    rewrite_keyed::RewriteKeyed,
    ledger::Ledger,
    ledger_rules::LedgerRules,
    ledger_tuned::LedgerTuned,
    recall::Recall,
    empty::Empty,
    recurrent::Recurrent,
    gated::Gated,
}

impl PolicyName {
    /// From its [`Profile::name`].
    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|policy| policy.profile().name == name)
    }

    /// Those that read without knowing the question.
    pub fn blind() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|policy| policy.profile().is_blind())
    }
}
