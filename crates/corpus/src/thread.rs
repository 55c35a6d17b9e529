//! One person on one subject.

use palimpsest_agent::{Chat, Turn};
use palimpsest_policies::ledger_tuned::{Answer, Line};

/// Messages in the order of time, and questions that come after the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thread {
    pub(crate) remarks: Vec<Remark>,
    pub(crate) questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remark {
    /// The message, after the assistant's question if there was one.
    pub chat: Chat,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    pub matter: char,
    pub weight: u8,
    pub key: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub text: String,
    /// `None` if the thread does not answer it.
    pub matter: Option<char>,
    pub answer: Answer,
}

impl Remark {
    pub fn text(&self) -> &str {
        self.chat.turns.last().map_or("", Turn::text)
    }
}

impl Thread {
    /// The line of each matter after so many messages, the last to be touched last.
    pub(crate) fn lines_after(&self, remarks: usize) -> Vec<(char, Line)> {
        let mut lines: Vec<(char, Line)> = Vec::new();
        for fact in self.remarks[..remarks].iter().flat_map(|remark| &remark.facts) {
            let old = lines.iter().position(|(matter, _)| *matter == fact.matter);
            let line = match old.map(|at| lines.remove(at).1) {
                None => fact.line(),
                Some(old) if old.value.eq_ignore_ascii_case(&fact.value) => old,
                Some(old) => Line { key: old.key, was: Some(old.value), ..fact.line() },
            };
            lines.push((fact.matter, line));
        }
        lines
    }

    pub(crate) fn facts_on(&self, matter: char) -> impl Iterator<Item = &Fact> {
        let facts = self.remarks.iter().flat_map(|remark| &remark.facts);
        facts.filter(move |fact| fact.matter == matter)
    }
}

impl Fact {
    pub fn line(&self) -> Line {
        let Self { weight, key, value, .. } = self.clone();
        Line { weight, key, value, ..Line::default() }
    }
}
