//! How a request is worded. It begins with every field that some server needs, and loses each one
//! that this server refuses, so no server or model has to be known by name.

use serde_json::json;

use crate::Prompt;
use crate::refusal::Refusal;

/// From the least. OpenAI's models each take only some.
const EFFORTS: [&str; 3] = ["none", "minimal", "low"];

/// A field that a request can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Turns thinking off on Ollama and OpenAI.
    ReasoningEffort,
    /// Turns thinking off on llama.cpp and vLLM.
    TemplateArguments,
    Grammar,
    /// Asks a stream for its token counts.
    StreamOptions,
    /// Without it, `max_completion_tokens` is sent.
    MaxTokens,
    Temperature,
}

impl Field {
    /// From the least missed, since a refusal may quote the whole request.
    const ALL: [Self; 6] = [
        Self::ReasoningEffort,
        Self::TemplateArguments,
        Self::Grammar,
        Self::StreamOptions,
        Self::MaxTokens,
        Self::Temperature,
    ];

    fn is_named_in(self, words: &str) -> bool {
        let names: &[&str] = match self {
            Self::ReasoningEffort => &["reasoning", "think value"],
            Self::TemplateArguments => &["chat_template_kwargs", "enable_thinking"],
            Self::Grammar => &["grammar"],
            Self::StreamOptions => &["stream_options"],
            Self::MaxTokens => &["max_completion_tokens", "'max_tokens' is not supported"],
            Self::Temperature => &["temperature"],
        };
        names.iter().any(|name| words.contains(name))
    }
}

pub(crate) struct Dialect {
    pub model: String,
    pub is_streamed: bool,
    /// Whether any request has succeeded.
    pub is_accepted: bool,
    refused: Vec<Field>,
    /// A position in [`EFFORTS`].
    effort: usize,
}

impl Dialect {
    pub fn new(model: &str) -> Self {
        let (is_streamed, is_accepted) = (false, false);
        Self { model: model.into(), is_streamed, is_accepted, refused: Vec::new(), effort: 0 }
    }

    pub fn word(&self, prompt: &Prompt, room: usize) -> String {
        let mut body = json!({ "model": self.model, "messages": prompt.messages });
        for field in self.fields(prompt) {
            let (name, value) = match field {
                Field::ReasoningEffort => ("reasoning_effort", json!(EFFORTS[self.effort])),
                Field::TemplateArguments => {
                    ("chat_template_kwargs", json!({ "enable_thinking": false }))
                }
                Field::Grammar => ("grammar", json!(prompt.grammar)),
                Field::StreamOptions => ("stream_options", json!({ "include_usage": true })),
                Field::MaxTokens => ("max_tokens", json!(room)),
                Field::Temperature => ("temperature", json!(0)),
            };
            body[name] = value;
        }
        if self.refused.contains(&Field::MaxTokens) {
            body["max_completion_tokens"] = json!(room);
        }
        if self.is_streamed {
            body["stream"] = json!(true);
        }
        if prompt.wants_chances {
            (body["logprobs"], body["top_logprobs"]) = (json!(true), json!(10));
        }
        body.to_string()
    }

    /// Changes the field that a server objects to, if that can be told or guessed.
    pub fn mend(&mut self, prompt: &Prompt, refusal: &Refusal) -> Option<Field> {
        let words = refusal.searched();
        // Some servers do not say which field they dislike. Until one request works, it may be ours.
        let is_suspect = |field: &Field| {
            use Field::*;
            matches!(field, ReasoningEffort | TemplateArguments | Grammar) && !self.is_accepted
        };
        let named = self.fields(prompt).find(|field| field.is_named_in(&words));
        let field = named.or_else(|| self.fields(prompt).find(is_suspect))?;
        let is_offered = |&effort: &usize| words.contains(EFFORTS[effort]);
        let next_effort = (self.effort + 1..EFFORTS.len()).find(is_offered);
        // Any effort but `none` would turn on the thinking of an Ollama model.
        match next_effort.filter(|_| words.contains("supported values")) {
            Some(effort) if field == Field::ReasoningEffort => self.effort = effort,
            _ => self.refused.push(field),
        }
        Some(field)
    }

    /// Says whether it was being sent.
    pub fn leave_out(&mut self, field: Field, prompt: &Prompt) -> bool {
        let was_sent = self.fields(prompt).any(|sent| sent == field);
        self.refused.extend(was_sent.then_some(field));
        was_sent
    }

    fn fields(&self, prompt: &Prompt) -> impl Iterator<Item = Field> {
        let applies = |field: &Field| match field {
            Field::Grammar => prompt.grammar.is_some(),
            Field::StreamOptions => self.is_streamed,
            _ => true,
        };
        Field::ALL.into_iter().filter(applies).filter(|field| !self.refused.contains(field))
    }
}
