//! What a policy is given to work with.

use std::collections::BTreeMap;

use palimpsest_agent::gates::Scan;
use palimpsest_agent::{Call, Chat, Reply, TooLong};
use serde::{Deserialize, Serialize};

use crate::record::{self, Asked, Step};

/// A run as its policy sees it. Only the run can make one, and hands it to no other policy.
pub struct Work<'a> {
    pub(crate) budget: usize,
    pub(crate) prompt: Prompting,
    pub(crate) chats: &'a [Chat],
    pub(crate) steps: &'a mut Vec<Step>,
    pub(crate) proposals: &'a mut Vec<Reply>,
    pub(crate) questions: &'a mut [Asked],
    pub(crate) scan: Option<&'a mut Scan>,
}

/// What a policy needs from outside.
pub struct Tools {
    /// The model's, in tokens.
    pub context: usize,
    /// In milliseconds since 1970.
    pub now: f64,
    /// Embeddings of [`crate::Run::texts_to_embed`]. Without them, recall goes by words and tags.
    pub vectors: BTreeMap<String, Vec<f32>>,
}

/// How a model is asked to rewrite its notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Prompting {
    /// Laid out for a small model, which otherwise tends to echo its instructions.
    #[default]
    Guided,
    /// Instructions, the notes and the conversation in one request, as in the paper.
    Paper,
}

impl Default for Tools {
    fn default() -> Self {
        Self { context: usize::MAX, now: 0.0, vectors: BTreeMap::new() }
    }
}

impl Work<'_> {
    /// As they stand, cut to the budget.
    pub(crate) fn notes(&self) -> &str {
        record::notes_after(self.steps, self.budget).0
    }

    /// The conversation to read now, and the byte of its transcript to start from.
    pub(crate) fn unread(&self) -> Option<(usize, usize)> {
        Some(record::place_after(self.steps)).filter(|&(chat, _)| chat < self.chats.len())
    }

    pub(crate) fn open_question(&self) -> Option<usize> {
        self.questions.iter().position(|asked| asked.reply.is_none())
    }

    /// The next call of a policy that reads a chunk at a time.
    pub(crate) fn scan_on(&mut self, tools: &Tools) -> Result<Option<Call>, TooLong> {
        self.scan.as_mut().map_or(Ok(None), |scan| scan.next(tools.context))
    }
}
