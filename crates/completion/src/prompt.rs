use palimpsest_agent::{Call, Message};
use serde::{Deserialize, Serialize};

/// What is asked of a model, whatever the server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prompt {
    pub messages: Vec<Message>,
    /// The room that the reply is given at first.
    pub max_tokens: usize,
    /// GBNF, for a server that takes it.
    pub grammar: Option<String>,
    /// How many characters of the reply will be used. One that is cut off after them is as good as whole.
    pub used: usize,
    /// Whether to ask what else the first token might have been.
    pub wants_chances: bool,
}

impl Prompt {
    pub fn of(call: &Call, used: usize) -> Self {
        let Call { messages, max_tokens, grammar, .. } = call.clone();
        Self { messages, max_tokens, grammar, used, wants_chances: false }
    }
}
