use serde::{Deserialize, Serialize};

use crate::Key;

/// Conversations in which facts change, and questions about how those facts stand at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// What a reader picks it by.
    pub title: String,
    /// Oldest first.
    pub conversations: Vec<Conversation>,
    /// Asked after the last conversation.
    pub questions: Vec<Question>,
}

/// One conversation of a story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    /// A heading such as "Two weeks later".
    #[serde(default)]
    pub when: String,
    /// In the order in which they were said.
    pub turns: Vec<Turn>,
}

/// What one speaker says before the other does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    /// The person whom the facts are about.
    User(String),
    /// The model that they talk to.
    Assistant(String),
}

/// A question about one fact of a story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// As it is put to the reader.
    pub question: String,
    /// Each value that the fact takes, in order. The last is the answer.
    pub history: Vec<Mention>,
}

/// The moment at which a fact takes a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mention {
    /// As a right answer would give it.
    pub value: String,
    /// Other ways of giving the same value.
    #[serde(default)]
    pub also: Vec<String>,
    /// The words that give it away, exactly as one turn has them.
    pub quote: String,
}

/// Why a story cannot be played.
/// Questions count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoryError {
    /// It has no conversation, or no question.
    #[error("a story needs at least one conversation and one question")]
    Empty,
    /// This question has no history, or an empty value in it.
    #[error("question {0} needs a history, with a value in each entry")]
    NoValue(usize),
    /// A quote is in no conversation, or is out of order.
    #[error(
        "question {question} quotes \"{quote}\", which no conversation has after its previous quote"
    )]
    QuoteNotFound {
        /// The question whose history has it.
        question: usize,
        /// The words that were looked for.
        quote: String,
    },
}

impl Turn {
    /// What was said, whoever said it.
    pub fn text(&self) -> &str {
        let (Self::User(text) | Self::Assistant(text)) = self;
        text
    }
}

impl Mention {
    /// All of its spellings, for the grader.
    pub fn key(&self) -> Key {
        Key::new(std::iter::once(&self.value).chain(&self.also).map(String::as_str))
    }
}

impl Story {
    /// Checks that the story can be played and replayed.
    pub fn check(&self) -> Result<(), StoryError> {
        if self.conversations.is_empty() || self.questions.is_empty() {
            return Err(StoryError::Empty);
        }
        for (number, question) in (1..).zip(&self.questions) {
            if question.history.is_empty() || question.history.iter().any(|m| m.key().is_empty()) {
                return Err(StoryError::NoValue(number));
            }
            if let Some(lost) = question.history.get(self.places(question).len()) {
                return Err(StoryError::QuoteNotFound {
                    question: number,
                    quote: lost.quote.clone(),
                });
            }
        }
        Ok(())
    }

    /// The conversation in which each of a question's mentions is made, as far as they are found.
    pub fn places(&self, question: &Question) -> Vec<usize> {
        let mut conversations = self.conversations.iter().enumerate();
        let place = |mention: &Mention| {
            let quotes =
                |turn: &Turn| !mention.quote.is_empty() && turn.text().contains(&mention.quote);
            conversations
                .find(|(_, conversation)| conversation.turns.iter().any(quotes))
                .map(|(at, _)| at)
        };
        question.history.iter().map_while(place).collect()
    }
}
