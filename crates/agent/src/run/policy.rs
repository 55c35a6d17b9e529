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
    pub const ALL: [Self; 4] = [Self::Full, Self::Rewrite, Self::RewriteDated, Self::RewriteKeyed];

    pub fn name(self) -> &'static str {
        ["full", "rewrite", "rewrite-dated", "rewrite-keyed"][self as usize]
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
