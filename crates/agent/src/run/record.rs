//! What a run holds, which is also its format in a file. `docs/models.md` describes it.

use serde::{Deserialize, Serialize};

use super::{Settings, parts};
use crate::Chat;

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub(super) version: u32,
    #[serde(default)]
    pub model: String,
    /// How it was recorded, if not in a browser.
    #[serde(default)]
    pub command: String,
    pub settings: Settings,
    pub chats: Vec<Chat>,
    #[serde(default)]
    pub steps: Vec<Step>,
    /// The lines that the model has proposed for the conversation that a ledger is part-way through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proposals: Vec<Reply>,
    #[serde(default)]
    pub questions: Vec<Asked>,
}

/// One rewriting of the notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    pub reply: Option<Reply>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reply {
    pub text: String,
    pub prompt_tokens: u32,
    pub generated_tokens: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("the run is in format {0}, and this version reads format 1")]
    Format(u32),
    #[error("the budget must be from 1 to {} characters", Settings::MOST_CHARACTERS)]
    Budget,
    #[error("steps[{0}] does not follow on from the one before it")]
    Step(usize),
}

impl Run {
    /// For a run that was read from a file.
    pub fn check(&self) -> Result<(), RunError> {
        if self.version != VERSION {
            return Err(RunError::Format(self.version));
        } else if !(1..=Settings::MOST_CHARACTERS).contains(&self.settings.budget) {
            return Err(RunError::Budget);
        }
        let follows = |at: usize| {
            let (step, (chat, from)) = (&self.steps[at], self.place(at));
            let is_within = |upto| {
                !self.settings.policy.is_ledger()
                    && from < upto
                    && parts::transcript(&self.chats[chat]).is_char_boundary(upto)
            };
            step.chat == chat && chat < self.chats.len() && step.upto.is_none_or(is_within)
        };
        (0..self.steps.len()).find(|&at| !follows(at)).map_or(Ok(()), |at| Err(RunError::Step(at)))
    }
}
