//! A call to a model is a pause: whoever needs one returns a [`Call`], and is resumed with the [`Reply`].

use palimpsest_text::estimate_tokens;
use serde::{Deserialize, Serialize};

/// A chat completion, in the shape that an OpenAI-compatible server takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Call {
    /// The prompt.
    pub messages: Vec<Message>,
    /// The most that the reply may have.
    pub max_tokens: usize,
    /// GBNF. A server may ignore it, so the reply must still be checked.
    pub grammar: Option<String>,
    /// What the reply is for.
    pub purpose: Purpose,
}

/// One message of a prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Message {
    /// `system`, `user` or `assistant`.
    pub role: String,
    /// Its text.
    pub content: String,
}

/// What a call is for. Conversations, chunks and questions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Purpose {
    /// New notes, after a conversation or a part of one.
    Notes {
        /// The conversation or chunk.
        chat: usize,
        /// How many bytes of its transcript will then have been read, unless all.
        upto: Option<usize>,
    },
    /// One line of a ledger, from this conversation.
    Line(usize),
    /// The answer to this question.
    Answer(usize),
}

/// What a model said, and what that cost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Reply {
    /// As the model gave it.
    pub text: String,
    /// Tokens read.
    pub prompt_tokens: u32,
    /// Tokens written.
    pub generated_tokens: u32,
}

/// A call that does not fit the model's context, and cannot be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("it needs about {needed} tokens of context, and the model has {context}")]
pub struct TooLong {
    /// An estimate, in tokens, with room for the reply.
    pub needed: usize,
    /// The model's context, in tokens.
    pub context: usize,
}

impl Purpose {
    /// The conversation that is being read, if one is.
    pub fn chat(self) -> Option<usize> {
        match self {
            Self::Notes { chat, .. } | Self::Line(chat) => Some(chat),
            Self::Answer(_) => None,
        }
    }
}

impl Call {
    /// The call itself, if it fits in a context of so many tokens.
    pub fn within(self, context: usize) -> Result<Self, TooLong> {
        let needed = self.tokens();
        if needed > context { Err(TooLong { needed, context }) } else { Ok(self) }
    }

    /// A high guess at the context that it needs.
    pub fn tokens(&self) -> usize {
        self.max_tokens
            + self
                .messages
                .iter()
                .map(|message| 8 + estimate_tokens(&message.content))
                .sum::<usize>()
    }
}

impl Message {
    /// A server reads `<|…|>` as a control token, and a user's text must stay text.
    pub fn new(role: &str, content: &str) -> Self {
        Self { role: role.into(), content: content.replace("<|", "< |") }
    }
}
