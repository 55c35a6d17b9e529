//! Errors, each with the code that picks its class in JavaScript.

use palimpsest_memory::Error;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::JsValue;

#[derive(Debug)]
pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn input(message: impl Into<String>) -> Self {
        Self { code: "input", message: message.into() }
    }

    pub fn state(message: &str) -> Self {
        Self { code: "state", message: message.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Damaged(_) => "damaged",
            Error::NewerFormat(_) => "newer",
            Error::Conflict(_) => "conflict",
            Error::Full
            | Error::Busy
            | Error::PredicateInUse
            | Error::NotPending
            | Error::NoSuchWrite
            | Error::NoRepeatedUse => "state",
            _ => "input",
        };
        Self { code, message: error.to_string() }
    }
}

impl From<Failure> for JsValue {
    fn from(Failure { code, message }: Failure) -> Self {
        json!({ "code": code, "message": message }).to_string().into()
    }
}

/// A fault is named by its field. The caller never saw this text, so its line and column are dropped.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    serde_json::from_str(text)
        .or_else(|_| {
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        })
        .map_err(|error| {
            let (path, cause) = (error.path().to_string(), error.inner().to_string());
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            Failure::input(format!("{}: {cause}", path.trim_start_matches("command.")))
        })
}
