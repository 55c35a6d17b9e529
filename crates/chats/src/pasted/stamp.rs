//! A date or a time of day in a text, which may leave out the day, the year or both.

use palimpsest_text::calendar::{KOREAN_WEEKDAYS, MONTHS, WEEKDAYS};
use palimpsest_text::{Clock, Zone, fold, read_date};

/// No stamp is spelt in more bytes.
const LONGEST: usize = 64;
/// Stands in for a missing year, and has a 29 February.
pub const SOME_YEAR: i32 = 2000;
pub const DAY: i64 = 86_400;
const CLOCK_WORDS: &str =
    "am pm a p m t z utc gmt kst at of st nd rd th 년 월 일 시 분 초 오전 오후 年 月 日";

#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    pub text: &'a str,
    pub when: When,
    pub has_clock: bool,
    /// Set by whoever knows it.
    pub line: usize,
}

/// In seconds.
#[derive(Clone, Copy)]
pub enum When {
    /// With the day first, the month first and the year first.
    Day([Option<i64>; 3]),
    /// The start of a month.
    Month(i64),
    /// In [`SOME_YEAR`].
    Yearless(i64),
    /// From midnight.
    Clock(i64),
    /// Such as "Monday" or "Two weeks later".
    Vague,
}

impl<'a> Stamp<'a> {
    pub fn vague(text: &'a str) -> Self {
        Self { text, when: When::Vague, has_clock: false, line: 0 }
    }

    pub fn is_clock(&self) -> bool {
        matches!(self.when, When::Clock(_))
    }

    pub fn is_day(&self) -> bool {
        matches!(self.when, When::Day(_))
    }
}

/// The whole of a text.
pub fn read(text: &str) -> Option<Stamp<'_>> {
    let text = text.trim();
    if text.len() > LONGEST
        || text.parse::<f64>().is_ok()
        || !text.starts_with(char::is_alphanumeric)
    {
        return None;
    }
    let stamp = |when, clock| Some(Stamp { text, when, has_clock: clock != Clock::Bare, line: 0 });
    let completed = |whole: String| {
        let (readings, clock) = read_date(&whole, Zone::UTC)?;
        Some((readings.into_iter().flatten().next()?.0.div_euclid(1_000_000), clock))
    };
    if !text.contains(|c: char| c.is_ascii_digit()) {
        MONTHS.iter().find(|month| month.eq_ignore_ascii_case(text))?;
        return stamp(When::Yearless(completed(format!("1 {text} {SOME_YEAR}"))?.0), Clock::Bare);
    }
    if let Some((readings, clock)) = read_date(text, Zone::UTC) {
        return stamp(When::Day(readings.map(|at| Some(at?.0.div_euclid(1_000_000)))), clock);
    }
    let is_korean = text.contains('월');
    let with_day = if text.ends_with('월') { format!("{text} 1일") } else { text.into() };
    if text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4) {
        let whole = match () {
            () if is_korean => with_day,
            () if text.starts_with(char::is_alphabetic) => format!("1 {text}"),
            () if text.len() == "2024-06".len() && text.as_bytes()[4] == b'-' => {
                format!("{text}-01")
            }
            () => return None,
        };
        return completed(whole).and_then(|(start, clock)| stamp(When::Month(start), clock));
    }
    if let Some((time, clock)) =
        completed(format!("1970-01-01 {text}")).filter(|it| it.1 != Clock::Bare)
    {
        return stamp(When::Clock(time), clock);
    }
    text.contains(char::is_alphabetic).then_some(())?;
    let (time, clock) = match is_korean {
        true => completed(format!("{SOME_YEAR}년 {with_day}"))?,
        false => completed(format!("{SOME_YEAR} {text}"))
            .or_else(|| completed(format!("{text} {SOME_YEAR}")))?,
    };
    stamp(When::Yearless(time), clock)
}

/// The longest stamp that a text begins with, bare or in brackets, and what follows it.
pub fn leading(text: &str) -> Option<(Stamp<'_>, &str)> {
    if let Some(bracketed) = text.strip_prefix(['[', '(']) {
        let closes = if text.starts_with('[') { ']' } else { ')' };
        let (inside, rest) = bracketed.split_once(closes)?;
        return Some((read(inside)?, rest));
    }
    let mut ends = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let end = word.as_ptr().addr() - text.as_ptr().addr() + word.len();
        if end > LONGEST || !word.split(|c: char| c.is_ascii_digit()).all(is_date_word) {
            break;
        }
        ends.push(end);
    }
    ends.into_iter().rev().find_map(|end| {
        let is_open = text[..end].rfind('(') > text[..end].rfind(')');
        let end = end + usize::from(is_open && text[end..].starts_with(')'));
        Some((read(&text[..end])?, &text[end..]))
    })
}

/// The first stamp with a date anywhere in a short text, and what comes before and after it.
pub fn within(text: &str) -> Option<(&str, Stamp<'_>, &str)> {
    let starts = text.char_indices().take_while(|&(at, _)| at < 2 * LONGEST);
    let mut starts = starts
        .filter(|&(at, c)| c.is_alphanumeric() && !text[..at].ends_with(char::is_alphanumeric));
    starts.find_map(|(at, _)| {
        let (stamp, rest) = leading(&text[at..])?;
        let is_date = !stamp.is_clock() && stamp.text.contains(|c: char| c.is_ascii_digit());
        is_date.then_some((&text[..at], stamp, rest))
    })
}

pub fn is_weekday(word: &str) -> bool {
    let korean = word.strip_suffix("요일").and_then(|day| day.chars().next());
    WEEKDAYS.iter().any(|day| day.eq_ignore_ascii_case(word))
        || korean.is_some_and(|day| KOREAN_WEEKDAYS.contains(&day))
}

fn is_date_word(word: &str) -> bool {
    let word = fold(word);
    let begins =
        |name: &&str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(&word));
    word.is_empty()
        || CLOCK_WORDS.split(' ').any(|known| known == word)
        || (word.len() >= 3 && MONTHS.iter().chain(&WEEKDAYS).any(begins))
        || KOREAN_WEEKDAYS.iter().any(|&day| word.trim_end_matches("요일").chars().eq([day]))
}
