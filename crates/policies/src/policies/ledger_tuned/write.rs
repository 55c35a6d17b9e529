//! What the model says to write: asking for it, reading the reply, and doing it.

use std::collections::BTreeSet;
use std::fmt;

use palimpsest_agent::{Call, Purpose};
use palimpsest_text::fold;

use super::passage::plain;
use super::succession::{could_follow, is_same};
use super::{Line, Passage, view};
use crate::answering::grammar::{any_of, quoted};

const MOST_TOKENS: usize = 160;
const MOST_WRITES: usize = 4;
const MOST_WORDS: usize = 8;
/// What may stand around a value and is no part of it.
const EDGES: &[char] =
    &[',', '.', ';', ':', '!', '?', '(', ')', '"', '\'', '“', '”', '‘', '`', '*', '…', '[', ']'];

/// `+ 19 | loaves baked #5 = sourdough loaves`
///
/// The value comes first because it is only copied. The model then names it, and only then judges
/// whether a line already has that matter.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub value: String,
    pub key: String,
    /// From 1 to 5.
    pub weight: u8,
    /// The key of the line that it replaces, if that is not its own.
    pub replaces: Option<String>,
}

impl Write {
    /// The value of something that has ended.
    pub const ENDED: &str = "none";
    /// The reply when there is nothing to write.
    const NOTHING: &str = "none";
    /// In characters.
    pub const LONGEST_KEY: usize = 32;

    /// Asks what a passage from this conversation does to the lines.
    pub fn call(lines: &[Line], passage: &Passage, chat: usize) -> Call {
        let lines = view::nearest(lines, passage.text);
        Call {
            messages: view::messages(&lines, &passage.shown()),
            max_tokens: MOST_TOKENS,
            grammar: Some(grammar(&lines, &plain(passage.text))),
            purpose: Purpose::Line(chat),
        }
    }

    /// What a model should reply, to have these written.
    pub fn reply(writes: &[Self]) -> String {
        let lines = Vec::from_iter(writes.iter().map(|write| plain(&write.to_string())));
        if lines.is_empty() { Self::NOTHING.into() } else { lines.join("\n") }
    }

    /// A server that takes no grammar may say anything, so a value that the passage lacks is dropped.
    pub fn all_in(reply: &str, passage: &Passage) -> Vec<Self> {
        let mut keys = BTreeSet::new();
        let writes = reply.lines().filter_map(Self::parse);
        writes
            .filter(|write| write.value == Self::ENDED || passage.says(&write.value))
            .filter(|write| !write.repeats_its_key())
            .filter(|write| keys.insert(write.replaces.clone().unwrap_or(write.key.clone())))
            .take(MOST_WRITES)
            .collect()
    }

    /// Whether a reply can carry it, and a line.
    pub fn is_key(key: &str) -> bool {
        (1..=Self::LONGEST_KEY).contains(&key.chars().count())
            && !key.contains(['#', '|'])
            && !key.contains(": ")
    }

    fn parse(line: &str) -> Option<Self> {
        let (value, rest) = line.trim().strip_prefix("+ ")?.split_once(" | ")?;
        let (key, rest) = rest.split_once(" #")?;
        let (weight, replaces) = match rest.split_once(" = ") {
            Some((weight, key)) => (weight, Some(key.to_owned())),
            None => (rest, None),
        };
        let weight = weight.parse().ok().filter(|weight| (1..=5).contains(weight))?;
        let (key, value) = (key.trim(), value.trim());
        (Self::is_key(key) && !value.is_empty()).then(|| Self {
            value: value.into(),
            key: key.into(),
            weight,
            replaces,
        })
    }

    pub(super) fn line(&self) -> Line {
        Line { key: self.key.clone(), value: self.value.clone(), ..Line::default() }
    }

    /// Whether it names the line, with a value that cannot be that line's.
    pub(super) fn mistakes(&self, line: &Line) -> bool {
        self.replaces.iter().chain([&self.key]).any(|key| is_same(key, &line.key))
            && !could_follow(&self.line(), line)
    }

    /// `road bike: road bike` tells nothing.
    fn repeats_its_key(&self) -> bool {
        let key = fold(&self.key);
        fold(&self.value).split(' ').all(|word| key.split(' ').any(|own| own == word))
    }
}

impl fmt::Display for Write {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "+ {} | {} #{}", self.value, self.key, self.weight)?;
        self.replaces.as_ref().map_or(Ok(()), |key| write!(out, " = {key}"))
    }
}

/// Holds a value to a run of the text's words, and what it replaces to a key that is there.
fn grammar(lines: &[Line], text: &str) -> String {
    let words = words_in(text);
    let mut values = BTreeSet::from([quoted(Write::ENDED)]);
    values.extend((0..words.len()).map(|first| {
        let run = &words[first..words.len().min(first + MOST_WORDS)];
        let rest =
            run.windows(2).map(|pair| format!(" ({}", quoted(&text[pair[0].end..pair[1].end])));
        quoted(&text[run[0].clone()]) + &String::from_iter(rest) + &")?".repeat(run.len() - 1)
    }));
    let keys = Vec::from_iter(lines.iter().map(|line| plain(&line.key)));
    let replaces =
        if keys.is_empty() { String::new() } else { format!(r#" (" = " ({}))?"#, any_of(&keys)) };
    format!(
        r#"root ::= {} | write ("\n" write){{0,{}}}
write ::= "+ " value " | " [^\n:#| ] [^\n:#|]{{0,{}}} " #" [1-5]{replaces}
value ::= {}"#,
        quoted(Write::NOTHING),
        MOST_WRITES - 1,
        Write::LONGEST_KEY - 1,
        Vec::from_iter(values).join(" | "),
    )
}

/// Where a value may start and end. A dash, a slash or a possessive may follow one without a space.
fn words_in(text: &str) -> Vec<std::ops::Range<usize>> {
    let pieces = text.split([' ', '-', '–', '—', '/', '\'']).map(|piece| piece.trim_matches(EDGES));
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    pieces.filter(|word| !word.is_empty()).map(place).collect()
}
