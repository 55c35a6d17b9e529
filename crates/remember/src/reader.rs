//! Who reads a message: rules, or a model.

use std::collections::BTreeMap;

use palimpsest_completion::Prompt;
use palimpsest_text::has_hangul;
use serde::Deserialize;

use crate::model::{general, note_taker};
use crate::statement::Statement;
use crate::{Halt, Message, rules};

/// What finds the facts in a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reader {
    /// Sentence patterns, in English and Korean.
    #[default]
    Rules,
    /// The rules, and the tuned note-taker for what they miss.
    NoteTaker,
    /// Any model that follows instructions.
    Model,
}

/// A message's [place](Message::place), and one of the stretches that a model reads it in.
pub type Part = (usize, usize);

/// What a model has said of each part.
pub type Replies = BTreeMap<Part, String>;

/// A message, read as far as that needs no model.
pub(crate) struct Reading<'a> {
    reader: Reader,
    pub message: &'a Message,
    /// The message without its quotations.
    own_words: String,
    by_rules: Vec<Statement>,
}

impl<'a> Reading<'a> {
    pub fn new(reader: Reader, message: &'a Message) -> Self {
        let own_words = rules::own_words(&message.text);
        // The note-taker knows only English.
        let is_foreign = reader == Reader::NoteTaker && has_hangul(&own_words);
        let reader = if is_foreign { Reader::Rules } else { reader };
        let by_rules = if reader == Reader::Model { Vec::new() } else { rules::read(&own_words) };
        Self { reader, message, own_words, by_rules }
    }

    pub fn may_hold_a_fact(&self) -> bool {
        let is_for_a_model = self.reader != Reader::Rules;
        !self.by_rules.is_empty()
            || is_for_a_model && self.own_words.contains(char::is_alphanumeric)
    }

    /// Fails with [`Halt::Unread`] if a reply is missing.
    pub fn statements(&self, replies: &Replies) -> Result<Vec<Statement>, Halt> {
        let (text, asked) = (self.own_words.as_str(), self.message.asked.as_str());
        match self.reader {
            Reader::Rules => Ok(self.by_rules.clone()),
            Reader::NoteTaker => {
                let chat = note_taker::chat(asked, text);
                let replies = self.replies_to(note_taker::prompts(&chat), replies)?;
                Ok(note_taker::read(&chat, &replies, self.by_rules.clone()))
            }
            Reader::Model => {
                let replies = self.replies_to(general::prompts(asked, text), replies)?;
                general::read(text, &replies).ok_or(Halt::Unreadable(self.message.place))
            }
        }
    }

    fn replies_to<'r>(
        &self,
        prompts: Vec<Prompt>,
        replies: &'r Replies,
    ) -> Result<Vec<&'r str>, Halt> {
        let (mut given, mut unread) = (Vec::new(), Vec::new());
        for (at, prompt) in prompts.into_iter().enumerate() {
            let part = (self.message.place, at);
            match replies.get(&part) {
                Some(reply) => given.push(reply.as_str()),
                None => unread.push((part, prompt)),
            }
        }
        if unread.is_empty() { Ok(given) } else { Err(Halt::Unread(unread)) }
    }
}
