//! The notes, and the questions that come with them.

use std::sync::Arc;

use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::Rows;

use crate::day::Day;

pub const PRESETS: &[(&str, &str)] = &[
    ("decisions", include_str!("../../presets/decisions.en.json")),
    ("korean", include_str!("../../presets/korean.json")),
];

/// The JSON of each of [`PRESETS`] for a reader of Korean.
const IN_KOREAN: [&str; 2] = [include_str!("../../presets/decisions.ko.json"), PRESETS[1].1];

#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    /// As they were given: without vectors, or the tags that a store finds.
    pub records: Rows<Record>,
    pub checks: Arc<[Check]>,
    pub suggestions: Arc<[String]>,
    pub origin: Option<Origin>,
    /// Whether any were imported or written by the reader.
    pub is_private: bool,
}

/// A question whose answer is known.
#[derive(PartialEq, Eq)]
pub struct Check {
    pub query: String,
    pub as_of: Day,
    pub answer: String,
}

/// The preset that the first notes are from.
#[derive(Clone, Copy, PartialEq)]
pub struct Origin {
    pub preset: usize,
    pub lang: Language,
    pub records: usize,
    pub has_other_suggestions: bool,
    pub has_other_checks: bool,
}

pub fn preset_json(at: usize, lang: Language) -> &'static str {
    lang.pick(PRESETS[at].1, IN_KOREAN[at])
}

impl Notes {
    pub fn preset(&self) -> Option<usize> {
        self.origin.map(|origin| origin.preset)
    }

    /// Whether they are a preset's, with nothing added or replaced.
    pub fn is_untouched(&self) -> bool {
        self.own().is_empty()
            && self.origin.is_some_and(|it| !it.has_other_suggestions && !it.has_other_checks)
    }

    /// How many of the reader's own are no longer among those on show `now`.
    pub fn missing_from(&self, now: &Self) -> usize {
        let own = if self.is_private { self.own() } else { &[] };
        own.len() - own.iter().zip(now.own()).filter(|(a, b)| is_same(a, b)).count()
    }

    /// Those that are not a preset's.
    pub fn own(&self) -> &[Arc<Record>] {
        &self.records[self.origin.map_or(0, |origin| origin.records)..]
    }
}

fn is_same(a: &Record, b: &Record) -> bool {
    (&a.text, a.occurred_at) == (&b.text, b.occurred_at)
}
