//! The text by which callers name a question when they answer it.

use palimpsest_memory::Question;

use crate::failure::Failure;

pub fn key_of(question: &Question) -> String {
    serde_json::to_string(question).expect("a question holds no map")
}

pub fn question_of(key: &str) -> Result<Question, Failure> {
    serde_json::from_str(key).map_err(|_| Failure::input("a question's key has been changed"))
}
