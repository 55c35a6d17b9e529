//! What a request comes to: a reply, a pause for questions, or a failure.

use palimpsest_completion::Prompt;
use palimpsest_memory::{self as engine, Author, Instant};
use palimpsest_remember::Part;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Remembered;
use crate::failure::Failure;
use crate::output::{Affected, Imported, Question, Receipt};

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Reply {
    Receipt(Receipt),
    Affected(Affected),
    Imported(Imported),
    Remembered(Vec<Remembered>),
    Nothing,
}

/// Why a request has changed nothing.
pub enum Halt {
    Pauses(Pause),
    Fails(Failure),
}

/// The request is to be tried again, with the answers and replies.
#[derive(Serialize, TS)]
pub struct Pause {
    asks: Vec<Ask>,
    /// For the model, each as JSON.
    prompts: Vec<OfPart>,
    /// The time to go on from, in microseconds, which are too many for a number.
    started: i128,
    /// How many claims may each need a round of questions.
    claims: usize,
}

/// A prompt about one part of a message, or the reply to that.
#[derive(Serialize, Deserialize, TS)]
pub struct OfPart {
    pub part: Part,
    pub text: String,
}

#[derive(Serialize, TS)]
pub struct Ask {
    question: Question,
    #[ts(type = "\"judge\" | \"person\"")]
    of: Author,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Done(Reply),
    Paused(Pause),
}

impl Halt {
    pub fn asking(asks: &[engine::Ask], started: Instant, claims: usize) -> Self {
        let ask = |ask: &engine::Ask| Ask { question: (&ask.question).into(), of: ask.of };
        Self::Pauses(Pause {
            asks: asks.iter().map(ask).collect(),
            prompts: Vec::new(),
            started: started.0.into(),
            claims,
        })
    }

    pub fn prompting(prompts: Vec<(Part, Prompt)>, started: Instant) -> Self {
        let worded = |(part, prompt)| OfPart {
            part,
            text: serde_json::to_string(&prompt).expect("texts and numbers"),
        };
        Self::Pauses(Pause {
            asks: Vec::new(),
            prompts: prompts.into_iter().map(worded).collect(),
            started: started.0.into(),
            claims: 0,
        })
    }
}

impl<T: Into<Failure>> From<T> for Halt {
    fn from(failure: T) -> Self {
        Self::Fails(failure.into())
    }
}

impl Outcome {
    pub fn of(result: Result<Reply, Halt>) -> Result<Self, Failure> {
        match result {
            Ok(reply) => Ok(Self::Done(reply)),
            Err(Halt::Pauses(pause)) => Ok(Self::Paused(pause)),
            Err(Halt::Fails(failure)) => Err(failure),
        }
    }
}
