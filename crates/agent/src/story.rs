use serde::{Deserialize, Serialize};

use crate::Key;

/// Conversations in which facts change, and questions about how those facts stand at the end.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub title: String,
    pub conversations: Vec<Conversation>,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    /// A heading such as "Two weeks later".
    #[serde(default)]
    pub when: String,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    User(String),
    Assistant(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub question: String,
    /// Each value that the fact takes, in order. The last is the answer.
    pub history: Vec<Mention>,
}

/// The moment at which a fact takes a value.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mention {
    pub value: String,
    /// Other ways of giving the same value.
    #[serde(default)]
    pub also: Vec<String>,
    /// The words that give it away, exactly as one turn has them.
    pub quote: String,
}

/// Questions count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoryError {
    #[error("a story needs at least one conversation and one question")]
    Empty,
    #[error("question {0} needs a history, with a value in each entry")]
    NoValue(usize),
    #[error(
        "question {question} quotes \"{quote}\", which no conversation has after its previous quote"
    )]
    QuoteNotFound { question: usize, quote: String },
}

impl Turn {
    pub fn text(&self) -> &str {
        let (Self::User(text) | Self::Assistant(text)) = self;
        text
    }
}

impl Mention {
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
