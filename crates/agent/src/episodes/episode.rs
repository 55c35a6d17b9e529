use palimpsest_text::Moment;
use serde::{Deserialize, Serialize};

use crate::{Story, Turn};

/// Conversations, and one question that is asked only after the last of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Episode {
    /// Never shown to a policy, and neither are `kind`, `answer` and `stale`.
    pub id: String,
    /// LongMemEval's `question_type`.
    pub kind: String,
    /// Asked after the last conversation.
    pub question: String,
    /// Empty where it is not known, as for a reader's own chats.
    pub answer: String,
    /// Values that were once right.
    pub stale: Vec<String>,
    /// As its source spells it, or empty.
    pub asked_on: String,
    /// Oldest first.
    pub chats: Vec<Chat>,
}

/// One conversation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Chat {
    /// Empty if it has none.
    pub title: String,
    /// As its source spells it, or empty.
    pub date: String,
    /// In the order in which they were said.
    pub turns: Vec<Turn>,
    /// When each turn was said, in seconds since 1970. Empty if the source gives only `date`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<i64>,
}

impl Chat {
    /// When a turn was said: at its own time, or else on the conversation's date.
    /// [`timeline`](crate::timeline) has an answer for a conversation with neither.
    pub fn said_at(&self, turn: usize) -> Option<Moment> {
        let own = self.times.get(turn).map(|&seconds| Moment::from_seconds(seconds));
        own.or_else(|| Moment::parse(&self.date))
    }

    /// As a model is shown it: each turn on a new line, after `user: ` or `assistant: `.
    pub fn transcript(&self) -> String {
        let line = |turn: &Turn| match turn {
            Turn::User(text) => format!("user: {text}"),
            Turn::Assistant(text) => format!("assistant: {text}"),
        };
        Vec::from_iter(self.turns.iter().map(line)).join("\n")
    }
}

impl Story {
    /// One for each question, all with the same conversations. `name` begins their ids.
    pub fn episodes(&self, name: &str) -> Vec<Episode> {
        let chat = |told: &crate::Conversation| Chat {
            date: told.when.clone(),
            turns: told.turns.clone(),
            ..Chat::default()
        };
        let episode = |(question, number): (&crate::Question, usize)| {
            let mut values: Vec<String> =
                question.history.iter().map(|mention| mention.value.clone()).collect();
            let answer = values.pop().unwrap_or_default();
            values.retain(|value| *value != answer);
            Episode {
                id: format!("{name}-{number}"),
                kind: "knowledge-update".into(),
                question: question.question.clone(),
                answer,
                stale: values,
                asked_on: String::new(),
                chats: self.conversations.iter().map(chat).collect(),
            }
        };
        self.questions.iter().zip(1..).map(episode).collect()
    }
}
