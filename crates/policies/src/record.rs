//! The parts of a run's record.

use palimpsest_agent::{Reply, Verdict, grade_text};
use serde::{Deserialize, Serialize};

/// One rewriting of the notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub chat: usize,
    /// For a conversation that is read in parts: how many bytes of its transcript have been, unless all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upto: Option<usize>,
    pub reply: Reply,
    /// What the reader put in place of the reply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edit: Option<String>,
    /// A ledger's writes. No policy reads them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Entry>,
}

/// A row of a file of facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub subject: String,
    pub predicate: String,
    /// Empty for a line that was evicted.
    pub object: String,
    pub valid_from: String,
    pub recorded_at: String,
    pub source: String,
}

/// A question, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Asked {
    pub id: String,
    pub question: String,
    /// Empty where it is not known.
    pub gold: String,
    pub stale: Vec<String>,
    pub asked_on: String,
    /// What the ledger or recall picked out for the model to read.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub evidence: String,
    /// The earlier message that recall took the evidence to replace.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub replaced: String,
    /// A message that recall could not rule out, so that the answer is not sure.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rival: String,
    pub reply: Option<Reply>,
}

impl Asked {
    /// As it was before anything came of it.
    pub fn unanswered(&self) -> Self {
        let (evidence, replaced, rival, reply) = Default::default();
        Self { evidence, replaced, rival, reply, ..self.clone() }
    }

    /// `None` until it is answered, or if the right answer is not known.
    pub fn verdict(&self) -> Option<Verdict> {
        let reply = self.reply.as_ref().filter(|_| !self.gold.is_empty())?;
        Some(grade_text(&self.question, &self.gold, &self.stale, &reply.text))
    }
}

/// A reply, trimmed: what fits the budget, and what does not.
pub(crate) fn cut(reply: &str, budget: usize) -> (&str, &str) {
    let reply = reply.trim();
    reply.split_at(reply.char_indices().nth(budget).map_or(reply.len(), |(end, _)| end))
}

/// The notes that these steps leave, and the tail that the budget cut off.
pub(crate) fn notes_after(steps: &[Step], budget: usize) -> (&str, &str) {
    cut(steps.last().map_or("", |step| step.edit.as_ref().unwrap_or(&step.reply.text)), budget)
}

/// The conversation, and the place in its transcript, at which the next step starts.
pub(crate) fn place_after(steps: &[Step]) -> (usize, usize) {
    match steps.last() {
        None => (0, 0),
        Some(Step { chat, upto: Some(upto), .. }) => (*chat, *upto),
        Some(Step { chat, .. }) => (chat + 1, 0),
    }
}
