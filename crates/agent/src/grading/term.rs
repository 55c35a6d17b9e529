//! One word or value, however it was spelt.

use std::fmt;

use palimpsest_text::calendar::WEEKDAYS;

/// Words with a space between each two.
pub(super) type Words = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Word(String),
    Number(f64),
    /// A number that the next may add to, as in `twenty` `five`. None is left in the result.
    Round(f64),
    /// Minutes on a twelve-hour dial, and whether it is after noon, if that was said.
    Clock(u32, Option<bool>),
    /// From 0 for Monday.
    Weekday(usize),
    /// The end of a clause.
    Pause,
    Arrow,
}

impl Term {
    /// A Korean word may carry any ending.
    pub fn is_in(&self, words: Words) -> bool {
        let Self::Word(word) = self else { return false };
        if word.is_ascii() {
            return words.contains(word.as_str()) && words.split(' ').any(|listed| word == listed);
        }
        words.split(' ').any(|listed| !listed.is_ascii() && word.starts_with(listed))
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn is_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Clock(..) | Self::Weekday(_))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => out.write_str(word),
            Self::Number(number) | Self::Round(number) => write!(out, "{number}"),
            Self::Clock(time, None) => {
                write!(out, "{}:{:02}", (time / 60 + 11) % 12 + 1, time % 60)
            }
            Self::Clock(time, Some(is_afternoon)) => {
                write!(out, "{:02}:{:02}", time / 60 + 12 * u32::from(*is_afternoon), time % 60)
            }
            Self::Weekday(day) => out.write_str(WEEKDAYS[*day]),
            Self::Pause => out.write_str(","),
            Self::Arrow => out.write_str("→"),
        }
    }
}

pub(super) fn word_of(text: &str) -> Option<Term> {
    (!text.is_empty()).then(|| Term::Word(text.to_owned()))
}
