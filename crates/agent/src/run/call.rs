use serde::Serialize;

use super::parts;

/// A chat completion, in the shape that an OpenAI-compatible server takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub messages: Vec<Message>,
    pub max_tokens: usize,
    /// GBNF. A server may ignore it, so the reply must still be checked.
    pub grammar: Option<String>,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    pub role: &'static str,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Notes { chat: usize, upto: Option<usize> },
    /// One line of a ledger, from this conversation.
    Line(usize),
    Answer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it needs about {needed} tokens of context, and the model has {context}")]
pub struct TooLong {
    pub needed: usize,
    pub context: usize,
}

impl Call {
    pub fn within(self, context: usize) -> Result<Self, TooLong> {
        let needed = self.tokens();
        if needed > context { Err(TooLong { needed, context }) } else { Ok(self) }
    }

    /// A high guess at the context that it needs.
    pub fn tokens(&self) -> usize {
        self.max_tokens
            + self.messages.iter().map(|message| 8 + parts::tokens(&message.content)).sum::<usize>()
    }
}

impl Message {
    /// A server reads `<|…|>` as a control token, and a user's text must stay text.
    pub fn new(role: &'static str, content: &str) -> Self {
        Self { role, content: content.replace("<|", "< |") }
    }
}
