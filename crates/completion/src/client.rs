use crate::dialect::Dialect;
use crate::truncation::Counting;
use crate::{Cause, Fault};

const LONGEST_DETAIL: usize = 240;
/// Anything shorter is a placeholder, and hiding it would only garble the message.
const SHORTEST_SECRET: usize = 4;

/// One model on one server, and what has been learnt of them.
pub struct Client {
    pub(crate) dialect: Dialect,
    pub(crate) counting: Counting,
    /// Whether the model has been seen to think although it was asked not to.
    pub(crate) thinks: bool,
    /// In tokens, besides the reply's own.
    pub(crate) room_to_think: usize,
    /// How often a reply that was cut off is given more room.
    pub(crate) widenings: u32,
    secrets: Vec<String>,
}

impl Client {
    /// No fault will quote the `secrets`.
    pub fn new(model: &str, secrets: &[&str]) -> Self {
        let secrets = secrets.iter().filter(|secret| secret.len() >= SHORTEST_SECRET);
        Self {
            dialect: Dialect::new(model),
            counting: Counting::default(),
            thinks: false,
            room_to_think: 4096,
            widenings: 2,
            secrets: secrets.map(|secret| secret.to_string()).collect(),
        }
    }

    /// For llama.cpp in the reader's tab, which is slow, takes every field and never cuts a prompt.
    pub fn in_tab() -> Self {
        let mut client = Self { room_to_think: 512, widenings: 1, ..Self::new("", &[]) }.streamed();
        (client.counting, client.dialect.is_accepted) = (Counting::unchecked(), true);
        client
    }

    /// Asks for replies as server-sent events.
    pub fn streamed(mut self) -> Self {
        self.dialect.is_streamed = true;
        self
    }

    pub fn model(&self) -> &str {
        &self.dialect.model
    }

    pub(crate) fn fault(&self, cause: Cause, words: &str) -> Fault {
        let hidden = self.secrets.iter().fold(words.to_owned(), |text, it| text.replace(it, "…"));
        // OpenAI quotes both ends of a wrong key, with stars between.
        let words = hidden.split_whitespace().map(|it| if it.contains("***") { "…" } else { it });
        let detail = Vec::from_iter(words).join(" ").chars().take(LONGEST_DETAIL).collect();
        Fault { cause, detail }
    }
}
