use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Policy {
    /// No notes: the question comes with every conversation. The upper bound.
    Full,
    /// Supersede's own: the notes are rewritten whole after each conversation.
    Rewrite,
    /// The same, but the model is told each conversation's date and asked to note it.
    RewriteDated,
    /// The same, as lines of `topic: value`.
    RewriteKeyed,
    /// The program keeps lines of `key: value`, and the model only names new ones.
    Ledger,
    /// The same with no model until the question: rules name the lines too.
    LedgerRules,
    /// Unbounded: everything is kept, and searched when the question comes.
    Recall,
    /// Empty notes. The lower bound.
    Empty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompting {
    /// Laid out for a small model, which otherwise tends to echo its instructions.
    #[default]
    Guided,
    /// Instructions, the notes and the conversation in one request, as in the paper.
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub policy: Policy,
    /// In Unicode scalar values, as the paper counts.
    pub budget: usize,
    #[serde(default)]
    pub prompt: Prompting,
}

impl Policy {
    pub const ALL: [Self; 8] = [Self::Full, Self::Rewrite, Self::RewriteDated, Self::RewriteKeyed, Self::Ledger, Self::LedgerRules, Self::Recall, Self::Empty];

    pub fn name(self) -> &'static str {
        ["full", "rewrite", "rewrite-dated", "rewrite-keyed", "ledger", "ledger-rules", "recall", "empty"][self as usize]
    }

    pub fn keeps_notes(self) -> bool {
        !matches!(self, Self::Full | Self::Recall | Self::Empty)
    }

    pub fn is_ledger(self) -> bool {
        matches!(self, Self::Ledger | Self::LedgerRules)
    }
}

impl Settings {
    pub const MOST_CHARACTERS: usize = 100_000;

    pub fn new(policy: Policy, budget: usize) -> Self {
        Self { policy, budget, prompt: Prompting::default() }
    }

    /// A reply, trimmed: what fits the budget, and what does not.
    pub fn cut(self, reply: &str) -> (&str, &str) {
        let reply = reply.trim();
        reply.split_at(reply.char_indices().nth(self.budget).map_or(reply.len(), |(end, _)| end))
    }
}
