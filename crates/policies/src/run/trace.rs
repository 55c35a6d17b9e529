//! Follows one question's answer through a run's notes.

use palimpsest_agent::{Fate, Holding, Key, Turn, Verdict};
use palimpsest_reading::{Question, Tense};
use serde::{Deserialize, Serialize};

use crate::ledger_tuned::Line;
use crate::{Asked, Run};

/// What the grader makes of one question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    pub verdict: Option<Verdict>,
    pub trace: Option<Trace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trace {
    /// One for each conversation that has been read.
    pub holdings: Vec<Holding>,
    /// Known once the conversation that gives the answer has been read.
    pub fate: Option<Fate>,
}

impl Run {
    /// How many questions it has answered correctly.
    pub fn right(&self) -> usize {
        self.questions.iter().filter(|asked| asked.verdict() == Some(Verdict::Correct)).count()
    }

    /// One for each question.
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |asked: &Asked| Mark { verdict: asked.verdict(), trace: self.trace(asked) };
        self.questions.iter().map(mark).collect()
    }

    /// Goes by where values appear in the text, so it is `None` for an answer that no user's turn states.
    pub fn trace(&self, asked: &Asked) -> Option<Trace> {
        let (gold, stale) = (
            Key::new([&*asked.gold]),
            Vec::from_iter(asked.stale.iter().map(|old| Key::new([&**old]))),
        );
        let states = |key: &Key, chat: usize| {
            self.chats[chat]
                .turns
                .iter()
                .any(|turn| matches!(turn, Turn::User(text) if key.is_given_in(text)))
        };
        let first =
            |key: &Key, from: usize| (from..self.chats.len()).find(|&chat| states(key, chat));
        let told: Vec<usize> = stale.iter().filter_map(|old| first(old, 0)).collect();
        // An answer that came back after another value counts from its return.
        let settled = told
            .iter()
            .max()
            .and_then(|&last| first(&gold, last + 1))
            .or_else(|| first(&gold, 0))?;
        let tense = Question::new(&asked.question).tense;
        let holding = |chat: usize| {
            let lines = self.notes(self.steps_through(chat)?).0.lines();
            let notes = &match self.settings.policy.profile().is_ledger() {
                true => String::from_iter(lines.map(|line| stated(line, tense) + "\n")),
                false => String::from_iter(lines.flat_map(|line| [unnumbered(line), "\n"])),
            };
            let has_old = stale.iter().any(|old| old.is_given_in(notes));
            Some(match (chat >= settled, gold.is_given_in(notes)) {
                (true, true) => Holding::Current,
                (true, false) if has_old => Holding::Stale,
                (false, has_gold) if has_old || has_gold => Holding::Current,
                (false, _) if told.iter().all(|&first| chat < first) => Holding::NotYetTold,
                _ => Holding::Absent,
            })
        };
        let holdings: Vec<Holding> = (0..self.chats.len()).map_while(holding).collect();
        Some(Trace {
            fate: (settled < holdings.len()).then(|| Fate::of(&holdings, settled)),
            holdings,
        })
    }
}

/// What a ledger's line can answer with: never its weight or its tags, and its previous value only if
/// the question is about the past.
fn stated(text: &str, tense: Tense) -> String {
    let line = Line::parse(text.trim());
    if tense == Tense::Now { line.statement(&line.value) } else { line.told() }
}

/// A list's "4." is no answer of four.
fn unnumbered(line: &str) -> &str {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(". ") || rest.starts_with(") ") || rest == "." { rest } else { line }
}
