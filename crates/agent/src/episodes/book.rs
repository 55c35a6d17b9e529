//! The sentences of episodes: their own, and those of the game's phrasebook.

use serde::Deserialize;

use super::phrasebook::{Exchange, Phrasebook, fill};
use palimpsest_text::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Book {
    /// The gold of an unanswerable question.
    pub unknown: String,
    /// How the gold of a retracted fact begins.
    pub withdrawn: String,
    /// For sentences that have no reply of their own.
    pub replies: Vec<String>,
    pub small_talk: Vec<Exchange>,
    /// More small talk: an exchange, and words for its blank.
    patterns: Vec<(Exchange, Vec<String>)>,
    pub topics: Vec<Topic>,
}

/// A topic that the phrasebook has too, under the same question, takes its values, openings and
/// asides from there.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub question: String,
    pub past: String,
    #[serde(default)]
    pub values: Vec<String>,
    #[serde(default)]
    pub openings: Vec<Line>,
    /// Each announces a new value.
    pub updates: Vec<Line>,
    /// Each gives a new value in passing.
    #[serde(default)]
    pub asides: Vec<Line>,
    /// Going back to an old value: announced, and in passing.
    pub returns: (Line, Line),
    /// Each gives somebody else's value.
    pub others: Vec<Line>,
    /// A plan, and its being dropped.
    pub plan: (Line, Line),
    /// The end of the fact, and how the gold puts it.
    pub retraction: (Line, String),
}

/// What the user says, with `{}` for a value, and the reply, which may be empty.
#[derive(Deserialize)]
#[serde(from = "String")]
pub struct Line(pub Exchange);

impl From<String> for Line {
    fn from(said: String) -> Self {
        Self((said, String::new()))
    }
}

impl Line {
    pub fn with(self, value: &str) -> Exchange {
        fill(self.0, value)
    }
}

impl Topic {
    /// Puts a plainer line, or none, in place of each that names one of these values.
    pub fn avoid(&mut self, values: &[String]) {
        let is_clear = |Line((said, reply)): &Line| {
            !values.iter().any(|value| said.contains(value) || reply.contains(value))
        };
        self.openings.retain(is_clear);
        for (aside, update) in self.asides.iter_mut().zip(&self.updates) {
            if !is_clear(aside) {
                *aside = Line(update.0.clone());
            }
        }
    }
}

impl Book {
    pub fn load(language: Language) -> Self {
        let json = match language {
            Language::English => include_str!("../../../../static/episodes/en.json"),
            Language::Korean => include_str!("../../../../static/episodes/ko.json"),
        };
        let mut book: Self =
            serde_json::from_slice(json.as_bytes()).expect("the tests parse both books");
        let phrasebook = Phrasebook::load(language);
        book.small_talk.extend(phrasebook.small_talk);
        for (exchange, words) in &book.patterns {
            book.small_talk.extend(words.iter().map(|word| fill(exchange.clone(), word)));
        }
        for shared in phrasebook.topics {
            if let Some(topic) = book.topics.iter_mut().find(|own| own.question == shared.question)
            {
                topic.values = shared.values;
                topic.openings.extend(shared.openings.into_iter().map(Line));
                topic.asides.extend(shared.updates.into_iter().map(Line));
                // The first decoy is always somebody else's value; the second may be a plan.
                topic.others.extend(shared.decoys.into_iter().take(1).map(Line));
            }
        }
        book
    }
}
