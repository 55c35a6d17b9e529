//! The ledger as text, which is all that is carried from one conversation to the next.

use std::collections::BTreeSet;
use std::fmt;

use palimpsest_reading::{Form, Kind, Sentence, Value, Word};

/// The weight of a line that has been updated: a fact that has changed once is likely to be asked about.
pub const PINNED: u8 = 9;

/// `7 pages read: 220 (was 200) [novel chapter]`
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// From 0 to 9. The lightest line is evicted first.
    pub weight: u8,
    pub key: String,
    pub value: String,
    pub was: Option<String>,
    /// More words to find it by, the best first. They give way when room is short.
    pub tags: Vec<String>,
}

/// A line's text in three parts, any of which may be empty. Joined, they are the text again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelt<'a> {
    /// `7 `
    pub weight: &'a str,
    /// `pages read: 220 (was 200)`
    pub told: &'a str,
    /// ` [novel chapter]`
    pub tags: &'a str,
}

impl<'a> Spelt<'a> {
    /// Brackets are tags only where they close a line and follow a value.
    pub fn new(text: &'a str) -> Self {
        let has_weight = matches!(text.as_bytes(), [b'0'..=b'9', b' ', ..]);
        let (weight, rest) = text.split_at(if has_weight { 2 } else { 0 });
        let after_key = rest.split_once(": ").map_or("", |(_, after)| after);
        let tags = &after_key[without_ending(after_key, " [", ']').0.len()..];
        Self { weight, told: &rest[..rest.len() - tags.len()], tags }
    }
}

impl Line {
    /// Takes whatever a reader may have typed. What they wrote without a weight is pinned.
    pub fn parse(text: &str) -> Self {
        let Spelt { weight, told, tags } = Spelt::new(text);
        let (key, rest) = told.split_once(": ").unwrap_or((told, ""));
        let (value, was) = without_ending(rest, " (was ", ')');
        let tags = without_ending(tags, " [", ']').1;
        Self {
            weight: weight.bytes().next().map_or(PINNED, |digit| digit - b'0'),
            key: key.trim().into(),
            value: value.trim().into(),
            was: was.map(String::from),
            tags: tags.unwrap_or_default().split_whitespace().map(String::from).collect(),
        }
    }

    fn read_value<T>(&self, read: impl FnOnce(&Sentence) -> T) -> T {
        // "For" makes a duration of "an hour".
        read(&Sentence::new(&format!("for {}", self.value), 0))
    }

    /// That of the value it starts with, after any word such as "about".
    pub fn kind(&self) -> Kind {
        self.read_value(|Sentence { words, values, .. }| {
            let leads = |value: &&Value| !words[..value.words.start].iter().any(Word::is_topical);
            values.first().filter(leads).map_or(Kind::Phrase, |value| value.kind)
        })
    }

    /// Those of its value's words that have one.
    pub fn forms(&self) -> Vec<Form> {
        self.read_value(|said| said.whole().filter_map(|at| Form::of(said, at)).collect())
    }

    /// Whether a number, a time or a day is anywhere in its value.
    pub fn has_a_quantity(&self) -> bool {
        self.value.contains(char::is_numeric)
            || self.read_value(|said| said.values.iter().any(|value| value.kind != Kind::Phrase))
    }

    /// Its key with one of its values, as a model is shown it.
    pub fn statement(&self, value: &str) -> String {
        if value.is_empty() { self.key.clone() } else { format!("{}: {value}", self.key) }
    }

    /// All of it but its weight and its tags.
    pub fn told(&self) -> String {
        let was = self.was.as_ref().map(|was| format!(" (was {was})"));
        self.statement(&self.value) + &was.unwrap_or_default()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.weight, self.told())?;
        if self.tags.is_empty() { Ok(()) } else { write!(out, " [{}]", self.tags.join(" ")) }
    }
}

fn without_ending<'a>(text: &'a str, opener: &str, closer: char) -> (&'a str, Option<&'a str>) {
    let parts = text.strip_suffix(closer).and_then(|rest| rest.rsplit_once(opener));
    parts.map_or((text, None), |(rest, inside)| (rest, Some(inside)))
}

/// Where a reader has typed a key twice, the later line stands.
pub fn parse(notes: &str) -> Vec<Line> {
    let newest_first = notes.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let mut keys = BTreeSet::new();
    let mut lines =
        Vec::from_iter(newest_first.map(Line::parse).filter(|line| keys.insert(line.key.clone())));
    lines.reverse();
    lines
}

pub fn spell(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(Line::to_string)).join("\n")
}

/// Drops lines and tags until the rest fit: the lightest first, and of those the oldest.
pub fn fit(mut lines: Vec<Line>, budget: usize) -> Vec<Line> {
    let is_over = |lines: &[Line]| spell(lines).chars().count() > budget;
    lines.retain(|line| !is_over(&[Line { tags: Vec::new(), ..line.clone() }]));
    while is_over(&lines) {
        let lightest = (0..lines.len()).min_by_key(|&at| lightest_part(&lines[at])).unwrap_or(0);
        if lines[lightest].tags.pop().is_none() {
            lines.remove(lightest);
        }
    }
    lines
}

/// The weight of its last tag, or else its own, in tenths. Tags start at half their line's, and fall.
fn lightest_part(line: &Line) -> isize {
    let weight = 10 * isize::from(line.weight);
    match line.tags.len() as isize {
        0 => weight,
        count => weight / 2 - 7 * count,
    }
}
