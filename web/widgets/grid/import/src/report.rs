//! What a reader is told of a file, and what they can answer.

use palimpsest_text::Language;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub question: Option<Question>,
    /// They say which column holds what. A file that is no table has none.
    pub menus: Vec<Menu>,
    /// Whether the menus could mend it.
    pub lacks_columns: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Loaded(String),
    /// Nothing is wrong with the file, but only the reader can say what it means. The doubts follow the lead.
    Undecided(String, Vec<String>),
    Refused(Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    /// With its answers.
    Choice(String, Vec<String>),
    /// Which zone the times without an offset are in. With a time that has one.
    Zone(String),
}

#[derive(Serialize, Deserialize)]
pub struct Menu {
    pub label: String,
    pub options: Vec<String>,
    pub chosen: usize,
}

/// Each number is a position in the [`Report`] that is being answered.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    Choice(usize),
    /// Such as `UTC+09:00`.
    Zone(String),
    /// The menus that were used, each with its option.
    Menus(Vec<(usize, usize)>),
}

impl Report {
    pub fn refusal(name: &str, mut reasons: Vec<String>, lang: Language) -> Self {
        reasons.insert(0, t!(lang, import.refused, name));
        Self::of(Outcome::Refused(reasons))
    }

    pub(crate) fn of(outcome: Outcome) -> Self {
        Self { outcome, question: None, menus: Vec::new(), lacks_columns: false }
    }
}
