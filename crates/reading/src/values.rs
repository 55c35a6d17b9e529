//! Numbers, times, amounts and rates.

use palimpsest_text::numbers::{NATIVE_ONES, NATIVE_TENS, ORDINALS, SMALL, TENS};

use crate::lexicon::{self, KOREAN_COUNTERS, PERIODS, UNITS};
use crate::{Kind, Value, Word, phrases};

pub fn find(words: &[Word]) -> Vec<Value> {
    let (mut values, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let found = Cursor { words, at }.read();
        let length = found.map_or(1, |(_, length)| length);
        values.extend(
            found.and_then(|(kind, _)| kind).map(|kind| Value { kind, words: at..at + length }),
        );
        at += length;
    }
    let is_free = |phrase: &Value| {
        values.iter().all(|value: &Value| {
            value.words.end <= phrase.words.start || phrase.words.end <= value.words.start
        })
    };
    let phrases = Vec::from_iter(phrases::find(words).filter(is_free));
    values.extend(phrases);
    values.sort_by_key(|value| value.words.start);
    values
}

struct Cursor<'a> {
    words: &'a [Word<'a>],
    at: usize,
}

impl Cursor<'_> {
    /// Whether the word so far ahead, or behind, is in the list and in the same phrase.
    fn has(&self, ahead: isize, list: &str) -> bool {
        self.finds(ahead, |word| word.is_in(list))
    }

    fn finds(&self, ahead: isize, is_wanted: impl Fn(&Word) -> bool) -> bool {
        let Some(at) = self.at.checked_add_signed(ahead).filter(|&at| at < self.words.len()) else {
            return false;
        };
        is_wanted(&self.words[at])
            && self.words[at.min(self.at)..at.max(self.at)].iter().all(Word::runs_on)
    }

    fn is_number(&self, ahead: usize) -> bool {
        self.words.get(self.at + ahead).is_some_and(|word| {
            word.text.starts_with(|c: char| c.is_ascii_digit())
                || word
                    .plain
                    .split('-')
                    .all(|part| SMALL[1..].contains(&part) || TENS.contains(&part))
        })
    }

    /// What starts here, and how many words it takes. A date or "two weeks ago" has no kind.
    fn read(&self) -> Option<(Option<Kind>, usize)> {
        let word = &self.words[self.at];
        let every = 1 + isize::from(self.has(1, "other") || self.is_number(1));
        let (kind, length) = match () {
            () if word.is_korean() => return self.korean(),
            () if word.text.starts_with(['$', '£', '€', '₩']) => {
                (Kind::Money, 1 + usize::from(self.has(1, "thousand million")))
            }
            () if word.is_weekday() => {
                return Some(((!self.has(-1, "last next this past")).then_some(Kind::Weekday), 1));
            }
            () if word.is_in("every")
                && (self.has(every, PERIODS) || self.has(every, "morning evening weekend")) =>
            {
                (Kind::Frequency, every as usize + 1)
            }
            () if word.is_in("daily weekly biweekly bi-weekly monthly") => (Kind::Frequency, 1),
            () if word.is_in("once twice") && self.rate(1) > 0 => {
                (Kind::Frequency, 1 + self.rate(1))
            }
            // "First" and "second" seldom count anything.
            () if word.is_in("twice") || ORDINALS[2..].contains(&&*word.plain) => (Kind::Count, 1),
            () if word.is_in("a an")
                && self.has(1, PERIODS)
                && self.has(-1, "for about around over almost") =>
            {
                return Some(self.duration());
            }
            () if self.is_number(0) => return self.number(),
            () => return None,
        };
        Some((Some(kind), length))
    }

    fn number(&self) -> Option<(Option<Kind>, usize)> {
        let word = &self.words[self.at];
        let letters = word.plain.trim_start_matches(|c: char| !c.is_alphabetic());
        let is_numeral = word.text.starts_with(|c: char| c.is_ascii_digit());
        let is_year = word
            .plain
            .trim_end_matches('s')
            .parse()
            .is_ok_and(|year: u32| (1900..2100).contains(&year));
        let ends_a_name = is_numeral
            && self.at > 0
            && self.words[self.at - 1].is_name()
            && self.words[self.at - 1].runs_on();
        let counts_something = self
            .words
            .get(self.at + 1)
            .is_some_and(|next| word.runs_on() && next.is_topical() && !next.is_verb());
        let (kind, length) = match () {
            () if self.has(1, "am pm a.m p.m o'clock") => (Kind::Clock, 2),
            () if is_numeral && (word.text.contains(':') || ["am", "pm"].contains(&letters)) => {
                (Kind::Clock, 1)
            }
            () if self.has(1, PERIODS) => return Some(self.duration()),
            () if self.has(1, "dollars euros bucks") => (Kind::Money, 2),
            () if self.has(1, "times") && self.rate(2) > 0 => (Kind::Frequency, 2 + self.rate(2)),
            () if self.has(1, UNITS) => (Kind::Amount, 2),
            () if self.has(1, "times dozen hundred thousand million") => (Kind::Count, 2),
            () if is_year
                || ends_a_name
                || self.finds(-1, |word| word.is_month())
                || self.finds(1, |word| word.is_month())
                || word.text.contains('/') =>
            {
                return None;
            }
            () if is_numeral && !["", "st", "nd", "rd", "th"].contains(&letters) => return None,
            () if word.is_in("one")
                && (!counts_something || self.has(-1, lexicon::DETERMINERS)) =>
            {
                return None;
            }
            () => (Kind::Count, 1),
        };
        Some((Some(kind), length))
    }

    fn duration(&self) -> (Option<Kind>, usize) {
        let length =
            if self.has(2, "and") && self.is_number(3) && self.has(4, PERIODS) { 5 } else { 2 };
        let tells_when = self.has(length as isize, "ago") || self.has(-1, "last past next first");
        let kind = if self.has(1, "days nights") && self.rate(2) > 0 {
            Kind::Frequency
        } else {
            Kind::Duration
        };
        ((!tells_when).then_some(kind), length + self.rate(length))
    }

    /// The length of "a week", if it is there.
    fn rate(&self, ahead: usize) -> usize {
        if self.has(ahead as isize, "a per each every") && self.has(ahead as isize + 1, PERIODS) {
            2
        } else {
            0
        }
    }

    fn korean(&self) -> Option<(Option<Kind>, usize)> {
        let word = &self.words[self.at];
        let is_up_to_ten = NATIVE_ONES.contains(&word.text) || word.text == NATIVE_TENS[0].0;
        let (unit, length) = match word.text.trim_start_matches(|c: char| !c.is_alphabetic()) {
            _ if word.is_weekday() => return Some((Some(Kind::Weekday), 1)),
            _ if is_up_to_ten && self.has(1, KOREAN_COUNTERS) => (self.words[self.at + 1].text, 2),
            _ if !self.is_number(0) => return None,
            "만" | "억" if self.has(1, "원") => ("원", 2),
            unit => (unit, 1),
        };
        let starts = |units: &[&str]| units.iter().any(|start| unit.starts_with(start));
        let kind = match () {
            () if starts(&["월"]) || self.has(length as isize, "전") => return None,
            () if starts(&["원", "만원", "억"]) => Kind::Money,
            () if starts(&["시간", "개월", "달", "년", "주", "분"]) => Kind::Duration,
            () if starts(&["시"]) => Kind::Clock,
            () => Kind::Count,
        };
        let minutes = self.words.get(self.at + length).is_some_and(|next| {
            next.is_in("반") || self.is_number(length) && next.text.contains('분')
        });
        Some((Some(kind), length + usize::from(kind == Kind::Clock && minutes)))
    }
}
