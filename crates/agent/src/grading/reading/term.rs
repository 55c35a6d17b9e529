//! One word, mark or value, however it was spelt.

use std::fmt;

use palimpsest_text::calendar::WEEKDAYS;

use super::units::Units;

/// Words with a space between each two. One that ends in `-` stands for all that begin so, and
/// so does any Korean word of two syllables or more.
pub type Words = &'static str;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    pub kind: Kind,
    /// In lower case. A number is in digits, with its unit as written.
    pub text: String,
    /// The Korean particles on a value.
    pub ending: String,
    pub bound: Option<Bound>,
    pub is_capital: bool,
    /// It begins a sentence, where a capital says nothing.
    pub is_opening: bool,
    /// No space comes before it.
    pub is_glued: bool,
    pub has_article: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Mark,
    Word,
    Amount(Amount),
    Clock(Clock),
    /// From 0 for Monday.
    Weekday(usize),
    Date(Date),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount {
    pub number: f64,
    pub units: Units,
    /// The seconds in the "a week" of "3 times a week".
    pub per: Option<f64>,
    pub is_spelt: bool,
    pub is_ordinal: bool,
}

/// A time of day, or a stopwatch's reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub hour: u32,
    pub minute: u32,
    pub is_afternoon: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub year: Option<u32>,
    pub month: u32,
    pub day: Option<u32>,
    /// As in 4/9/2022, the day and the month may be the other way round.
    pub may_swap: bool,
}

/// The side of a value on which the real one is said to lie. Later is above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Above,
    Below,
}

/// What lies beyond either end of a text.
static EDGE: Term = Term {
    kind: Kind::Mark,
    text: String::new(),
    ending: String::new(),
    bound: None,
    is_capital: false,
    is_opening: false,
    is_glued: false,
    has_article: false,
};

/// Looks about in a text without minding its ends.
pub trait Row {
    fn at(&self, at: usize) -> &Term;
    /// 1 is the last.
    fn back(&self, by: usize) -> &Term;
    fn has(&self, words: Words) -> bool;
}

impl Row for [Term] {
    fn at(&self, at: usize) -> &Term {
        self.get(at).unwrap_or(&EDGE)
    }

    fn back(&self, by: usize) -> &Term {
        self.at(self.len().wrapping_sub(by))
    }

    fn has(&self, words: Words) -> bool {
        self.iter().any(|term| term.is_in(words))
    }
}

pub fn is_listed(word: &str, words: Words) -> bool {
    // Most words fail this, which is far quicker than a walk through a long list.
    let may_be =
        !word.is_empty() && (words.len() < 48 || words.contains(word.get(..3).unwrap_or(word)));
    may_be
        && words.as_bytes().split(|&byte| byte == b' ').any(|listed| match listed {
            [start @ .., b'-'] if !start.is_empty() => word.as_bytes().starts_with(start),
            [0xEA..=0xED, _, _, _, ..] => word.as_bytes().starts_with(listed),
            _ => word.as_bytes() == listed,
        })
}

impl Term {
    /// Whether it is one of these words or marks.
    pub fn is_in(&self, words: Words) -> bool {
        !self.is_value() && is_listed(&self.text, words)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_mark(&self) -> bool {
        self.kind == Kind::Mark
    }

    pub fn is_value(&self) -> bool {
        !matches!(self.kind, Kind::Word | Kind::Mark)
    }

    pub fn is_korean(&self) -> bool {
        self.is_word() && self.text.starts_with(|c| ('가'..='힣').contains(&c))
    }

    /// Whether it has a capital that only a name would have.
    pub fn is_name(&self) -> bool {
        self.is_word() && self.is_capital && !self.is_opening && !self.is_in("i im ive id")
    }

    /// Letters and digits in one word, as in 12B.
    pub fn is_code(&self) -> bool {
        self.is_word() && self.text.contains(|c: char| c.is_ascii_digit())
    }

    pub fn amount(&self) -> Option<Amount> {
        if let Kind::Amount(amount) = self.kind { Some(amount) } else { None }
    }

    /// A number with no unit.
    pub fn number(&self) -> Option<f64> {
        self.amount().filter(|it| it.units.is_none()).map(|it| it.number)
    }

    /// A whole number with no unit, from `least` to `most`.
    pub fn whole(&self, least: u32, most: u32) -> Option<u32> {
        let fits = |number: &f64| (least.into()..=most.into()).contains(number);
        self.number().filter(|it| it.fract() == 0.0 && fits(it)).map(|it| it as u32)
    }

    /// What sorts values by their kind and, if `by_size`, within it.
    pub fn order(&self, by_size: bool) -> u64 {
        let (kind, size) = match self.kind {
            Kind::Weekday(day) => (0, day as u64),
            Kind::Date(date) => (1, (date.month * 32 + date.day.unwrap_or(0)).into()),
            Kind::Clock(clock) => (2, (clock.hour % 12 * 60 + clock.minute).into()),
            Kind::Amount(amount) => (3, amount.number.to_bits() >> 2),
            Kind::Word | Kind::Mark => (3, 0),
        };
        kind << 62 | if by_size { size } else { 0 }
    }

    /// Another term, in this one's place.
    pub fn becomes(&self, kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), ending: String::new(), ..*self }
    }

    pub fn with_ending(self, ending: &str) -> Self {
        Self { ending: ending.to_owned(), ..self }
    }
}

impl Amount {
    pub fn of(number: f64) -> Self {
        Self { number, ..Self::default() }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            Kind::Clock(Clock { hour, minute, is_afternoon: Some(is_afternoon) }) => {
                write!(out, "{:02}:{minute:02}", hour % 12 + 12 * u32::from(is_afternoon))
            }
            Kind::Weekday(day) if self.text.is_ascii() => out.write_str(WEEKDAYS[day]),
            _ => out.write_str(&self.text),
        }
    }
}
