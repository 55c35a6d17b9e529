//! The ledger while a conversation is read: which lines a passage may change, and how.

use std::collections::BTreeSet;

use palimpsest_agent::Chat;
use palimpsest_reading::Kind;

use super::succession::{could_follow, is_same, kinship, repeats};
use super::tags::{self, Tagger};
use super::{Line, Passage, Write};
use crate::policies::ledger::line::{self, PINNED};

pub struct Pad {
    pub lines: Vec<Line>,
    budget: usize,
    tagger: Tagger,
    /// The keys that this conversation has begun.
    begun: BTreeSet<String>,
    /// Those, and the ones that it has changed or confirmed.
    written: BTreeSet<String>,
}

impl Pad {
    pub fn new(lines: Vec<Line>, budget: usize, chat: &Chat) -> Self {
        let (begun, written) = Default::default();
        Self { lines: line::fit(lines, budget), budget, tagger: Tagger::new(chat), begun, written }
    }

    /// The model is quick to replace a line that it sees, so it sees only those that the passage may
    /// be about. A short message may be about any, since it can imply a change in all new words.
    pub fn open_to(&self, passage: &Passage) -> Vec<Line> {
        let topic = passage.topic();
        let is_related = |line: &Line| {
            passage.is_a_whole_message() || tags::terms_of(line).iter().any(|it| topic.contains(it))
        };
        // What was said a moment ago seldom changes without a word.
        let may_mend = passage.is_in_a_brief_message() || passage.tells_of_a_change();
        let is_open =
            |line: &&Line| is_related(line) && (may_mend || !self.written.contains(&line.key));
        self.lines.iter().filter(is_open).cloned().collect()
    }

    /// The line that it touches goes last.
    pub fn write(&mut self, write: &Write, passage: &Passage) {
        let weight = (write.weight + passage.weight_by_rules(&write.value) / 2).min(PINNED - 1);
        let around = self.tagger.around(&write.value, passage);
        let new = tags::tagged(Line { weight, ..write.line() }, around.clone());
        let line = match self.place_for(&new, write.replaces.as_deref()) {
            Some(at) => {
                let old = self.lines.remove(at);
                let tags = tags::merged(&old, around);
                tags::tagged(self.updated(old, new), tags)
            }
            None if new.value == Write::ENDED || self.find(&new.key).is_some() => return,
            None => {
                self.begun.insert(new.key.clone());
                new
            }
        };
        self.written.insert(line.key.clone());
        self.lines.push(line);
        self.lines = line::fit(std::mem::take(&mut self.lines), self.budget);
    }

    fn find(&self, key: &str) -> Option<usize> {
        self.lines.iter().position(|line| is_same(&line.key, key))
    }

    /// That of the line which the model named, or which has the new one's key, or is its twin.
    fn place_for(&self, new: &Line, replaces: Option<&str>) -> Option<usize> {
        let named = replaces.and_then(|key| self.find(key));
        named.filter(|&at| could_follow(new, &self.lines[at])).or_else(|| {
            let Some(at) = self.find(&new.key) else { return self.twin_of(new) };
            // Even under its own key, a number or a time does not turn into a mere phrase.
            let old = &self.lines[at];
            (could_follow(new, old) || old.kind() == Kind::Phrase || new.has_a_quantity())
                .then_some(at)
        })
    }

    fn twin_of(&self, new: &Line) -> Option<usize> {
        let earlier =
            self.lines.iter().zip(0..).filter(|(old, _)| !self.written.contains(&old.key));
        let nearest = earlier.filter_map(|(old, at)| Some((kinship(new, old)?, at))).max();
        self.lines.iter().position(|old| repeats(new, old)).or(nearest.map(|(_, at)| at))
    }

    fn updated(&self, old: Line, new: Line) -> Line {
        let weight = new.weight.max(old.weight);
        if is_same(&old.value, &new.value) {
            return Line { weight, ..old };
        }
        // Mending a line in the conversation that began it shows nothing about how it will last.
        let weight = if self.begun.contains(&old.key) { weight } else { PINNED };
        Line { weight, key: old.key, was: Some(old.value).filter(|was| !was.is_empty()), ..new }
    }
}
