//! `palimpsest eval` in a folder of its own, against a stand-in server.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

use super::BINARY;
use super::server::{self, Answer, Requests};

/// Ten conversations and three questions. The second's answer is Glasgow.
pub const YEAR: &str = include_str!("../../../../../static/runs/year/episodes.json");

pub struct Eval {
    pub endpoint: String,
    pub requests: Requests,
    folder: tempfile::TempDir,
}

pub struct Ended {
    pub code: i32,
    /// `null` if nothing was printed.
    pub report: Value,
    pub errors: String,
}

impl Eval {
    pub fn new<T: Into<Answer>>(answer: impl Fn(usize, &Value) -> T + Send + 'static) -> Self {
        let (endpoint, requests) = server::start(answer);
        Self { requests, ..Self::at(endpoint) }
    }

    pub fn at(endpoint: String) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { endpoint, requests: Requests::default(), folder }.on(YEAR)
    }

    pub fn on(self, episodes: impl ToString) -> Self {
        fs::write(self.path("episodes.json"), episodes.to_string()).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(["eval", "episodes.json", "--model", "mock", "--endpoint", &self.endpoint]);
        command.args(args.split(' ')).env("PALIMPSEST_API_KEY", "sesame").current_dir(&self.folder);
        command
    }

    pub fn run(&self, args: &str) -> Ended {
        let Output { status, stdout, stderr } = self.command(args).arg("--json").output().unwrap();
        let errors = String::from_utf8(stderr).unwrap();
        let printed = String::from_utf8(stdout).unwrap();
        for secret in ["sesame", "127.0.0.1"] {
            assert!(!errors.contains(secret) && !printed.contains(secret), "{errors}{printed}");
        }
        let report = serde_json::from_str(&printed).unwrap_or_default();
        Ended { code: status.code().unwrap(), report, errors }
    }

    /// Of a run in which all are scored.
    pub fn items(&self, args: &str) -> Value {
        let Ended { code, mut report, errors } = self.run(args);
        assert_eq!(code, 0, "{errors}");
        report["items"].take()
    }

    /// What is said by a run that stops with no score.
    pub fn stop(&self, args: &str) -> String {
        let Ended { code, report, errors } = self.run(args);
        assert_eq!((code, report), (2, Value::Null), "{errors}");
        errors
    }

    pub fn count(&self) -> usize {
        self.requests.lock().unwrap().len()
    }
}

/// One user's turn for each conversation.
pub fn episode(said: &[&str], question: &str, answer: &str) -> Value {
    let sessions = Vec::from_iter(said.iter().map(|it| json!([{ "role": "user", "content": it }])));
    json!({ "question_id": "q", "question": question, "answer": answer, "haystack_sessions": sessions })
}

/// All the text of a request's messages.
pub fn prompt(request: &Value) -> String {
    let messages = request["messages"].as_array().unwrap().iter();
    Vec::from_iter(messages.map(|it| it["content"].as_str().unwrap())).join("\n")
}

/// As a tokenizer with four characters to the token counts.
pub fn tokens(request: &Value) -> usize {
    prompt(request).chars().count() / 4
}
