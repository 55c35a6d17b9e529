//! What the engine throws.

use palimpsest_memory::Error;
use serde::Serialize;
use ts_rs::TS;

/// The tag tells it from whatever else is thrown through the engine.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type")]
pub struct Failure {
    code: Code,
    message: String,
}

/// Picks the error's class in JavaScript.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Code {
    Input,
    State,
    Conflict,
    Full,
    Damaged,
    Newer,
    Model,
}

impl Failure {
    pub fn input(message: impl Into<String>) -> Self {
        Self { code: Code::Input, message: message.into() }
    }

    pub fn within(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub fn full(message: String) -> Self {
        Self { code: Code::Full, message }
    }

    pub fn damaged(message: String) -> Self {
        Self { code: Code::Damaged, message }
    }

    pub fn model(message: String) -> Self {
        Self { code: Code::Model, message }
    }

    pub fn state(message: &str) -> Self {
        Self { code: Code::State, message: message.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Damaged(_) => Code::Damaged,
            Error::NewerFormat(_) => Code::Newer,
            Error::Conflict(_) => Code::Conflict,
            Error::Full => return crate::room::memory_is_full(),
            Error::Busy
            | Error::PredicateInUse
            | Error::NotPending
            | Error::NoSuchWrite
            | Error::NoRepeatedUse => Code::State,
            _ => Code::Input,
        };
        Self { code, message: error.to_string() }
    }
}
