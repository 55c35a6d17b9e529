//! The spellings of a date and a time. No date library reads them all without guessing.

use palimpsest_memory::Instant;

use super::tokens::Token::{self, Digits, Mark, Word};
use super::tokens::{small, tokenize};
use super::zone::{Clock, Zone, offset};
use crate::calendar::{HOUR, MINUTE, MONTHS, SECOND, date_of, midnight};
use crate::letters::fold;

/// 1970-01-01 as a spreadsheet's serial number.
const SERIAL_EPOCH: f64 = 25_569.0;
/// From 1927 to the last day of 9999.
const SERIALS: std::ops::RangeInclusive<i64> = 10_000..=2_958_465;
const LAST: Instant = Instant(253_402_300_800 * SECOND - 1);

/// What a text means with the day first, the month first and the year first. Only a spelling such
/// as 03/04/24 means different things.
pub type Readings = [Option<Instant>; 3];

/// Reads a date, with its time if it has one. `None` if it is no date in any order. A bare date is
/// midnight UTC, and a time with no offset is in `local`.
pub fn read_date(text: &str, local: Zone) -> Option<(Readings, Clock)> {
    let text = fold(text).replace("a.m.", "am").replace("p.m.", "pm");
    let tokens = tokenize(&text);
    let (readings, clock) = counted(&tokens).or_else(|| spelt(&tokens))?;
    let Zone(offset) = match clock {
        Clock::Bare => Zone::UTC,
        Clock::Local => local,
        Clock::In(zone) => zone,
    };
    let in_utc = |at: Instant| Instant(at.0 - offset).min(LAST);
    let has_year = |at: &Instant| date_of(*at).is_some_and(|(year, ..)| year >= 1);
    let readings = readings.map(|reading| reading.map(in_utc).filter(has_year));
    (readings != [None; 3]).then_some((readings, clock))
}

fn spelt(tokens: &[Token]) -> Option<(Readings, Clock)> {
    let starts_time = |at: &usize| {
        matches!(
            tokens[*at..],
            [Word("t" | "오전" | "오후"), ..]
                | [Digits(_), Mark(':') | Word("시" | "am" | "pm"), ..]
        )
    };
    let (date, time) = tokens.split_at((0..tokens.len()).find(starts_time).unwrap_or(tokens.len()));
    let (since_midnight, clock) = time_of_day(time)?;
    Some((days(date).map(|day| Some(Instant(day?.0 + since_midnight))), clock))
}

/// A spreadsheet's count of days, or Unix time in seconds or milliseconds.
fn counted(tokens: &[Token]) -> Option<(Readings, Clock)> {
    let (whole, fraction) = match *tokens {
        [Digits(whole)] => (whole, 0),
        [Digits(whole), Mark('.'), Digits(fraction)] => (whole, micros(fraction)?),
        _ => return None,
    };
    let number: i64 = whole.parse().ok()?;
    let (micros, clock) = match whole.len() {
        5..=7 if SERIALS.contains(&number) && !is_short_date(whole) => {
            let days = number as f64 + fraction as f64 / 1e6 - SERIAL_EPOCH;
            let clock = if fraction == 0 { Clock::Bare } else { Clock::Local };
            ((days * 86_400.0).round() as i64 * SECOND, clock)
        }
        // Ten digits from 19 on could as well be a year, month, day and hour.
        10 if number < 1_900_000_000 => (number * SECOND + fraction, Clock::In(Zone::UTC)),
        13 => (number * 1000, Clock::In(Zone::UTC)),
        _ => return None,
    };
    Some(([Some(Instant(micros)); 3], clock))
}

/// 240315, 202403 and 1032024 are far more likely to be these than days that are centuries away.
fn is_short_date(digits: &str) -> bool {
    let is_recent = |year: &str| year.starts_with("19") || year.starts_with("20");
    let is_day = |a, b, c| days(&[Digits(a), Digits(b), Digits(c)]) != [None; 3];
    match digits.len() {
        6 if is_recent(digits) && is_day(&digits[..4], &digits[4..], "1") => true,
        6 => is_day(&digits[..2], &digits[2..4], &digits[4..]),
        7 => is_recent(&digits[3..]) && is_day(&digits[..1], &digits[1..3], &digits[3..]),
        _ => false,
    }
}

fn days(tokens: &[Token]) -> Readings {
    if matches!(tokens.first(), Some(Mark(_))) {
        return [None; 3];
    }
    let parts: Vec<Token> =
        tokens.iter().copied().filter(|token| !matches!(token, Mark('-' | '/' | '.'))).collect();
    let numeric = |year, month: &str, day| day_of(year, small(month)?, day);
    let named = |year, month, day| day_of(year, month_named(month)?, day);
    let certain = match parts[..] {
        [Digits(all)] if all.len() == 8 => numeric(&all[..4], &all[4..6], &all[6..]),
        [
            Digits(y),
            Word("년" | "年"),
            Digits(m),
            Word("월" | "月"),
            Digits(d),
            Word("일" | "日"),
        ] => numeric(y, m, d),
        [Digits(y), Digits(m), Digits(d)] if y.len() == 4 => numeric(y, m, d),
        [Digits(y), Word(m), Digits(d)] if y.len() == 4 => named(y, m, d),
        [Digits(d), Word(m), Digits(y)] | [Word(m), Digits(d), Digits(y)] => named(y, m, d),
        [Digits(a), Digits(b), Digits(c)] => {
            return [numeric(c, b, a), numeric(c, a, b), numeric(a, b, c)];
        }
        _ => None,
    };
    [certain; 3]
}

/// A two-digit year falls from 1950 to 2049.
fn day_of(year: &str, month: u32, day: &str) -> Option<Instant> {
    let year = match (year.len(), year.parse::<i32>().ok()?) {
        (4, year) => year,
        (2, year @ ..50) => 2000 + year,
        (2, year) => 1900 + year,
        _ => return None,
    };
    midnight(year, month, small(day)?)
}

fn month_named(word: &str) -> Option<u32> {
    let names = |month: &&str| word.len() >= 3 && month.to_ascii_lowercase().starts_with(word);
    MONTHS.iter().position(names).map(|index| index as u32 + 1)
}

/// The digits after a decimal point, as millionths.
fn micros(fraction: &str) -> Option<i64> {
    format!("{fraction:0<6.6}").parse().ok()
}

/// Microseconds from the date's midnight, on the clock that it names.
fn time_of_day(tokens: &[Token]) -> Option<(i64, Clock)> {
    let (half, tokens) = match tokens {
        [] => return Some((0, Clock::Bare)),
        [Word("t"), rest @ ..] => (None, rest),
        [Word(half @ ("오전" | "오후")), rest @ ..] => (Some(*half), rest),
        _ => (None, tokens),
    };
    let (hour, minute, second, rest) = match *tokens {
        [Digits(h), Mark(':'), Digits(m), Mark(':'), Digits(s), ref rest @ ..]
        | [Digits(h), Word("시"), Digits(m), Word("분"), Digits(s), Word("초"), ref rest @ ..] => {
            (h, m, s, rest)
        }
        [Digits(h), Mark(':'), Digits(m), ref rest @ ..]
        | [Digits(h), Word("시"), Digits(m), Word("분"), ref rest @ ..] => (h, m, "0", rest),
        [Digits(all), ref rest @ ..] if all.len() == 6 => (&all[..2], &all[2..4], &all[4..], rest),
        [Digits(h), Word("시"), ref rest @ ..] | [Digits(h), ref rest @ ..] => (h, "0", "0", rest),
        _ => return None,
    };
    let (fraction, rest) = match rest {
        [Mark('.'), Digits(fraction), rest @ ..] if second.len() == 2 => (micros(fraction)?, rest),
        _ => (0, rest),
    };
    let (half, zone) = match rest {
        [Word(half @ ("am" | "pm")), zone @ ..] => (Some(*half), zone),
        _ => (half, rest),
    };
    let hour = match (half, small(hour)?) {
        (None, hour) => hour,
        (Some("am" | "오전"), hour @ ..=12) => hour % 12,
        (Some(_), hour @ 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    let [minute, second] = [minute, second].map(|part| small(part).filter(|&part| part < 60));
    let time = i64::from(hour) * HOUR
        + i64::from(minute?) * MINUTE
        + i64::from(second?) * SECOND
        + fraction;
    let clock = if zone.is_empty() { Clock::Local } else { Clock::In(Zone(offset(zone)?)) };
    (time <= Instant::DAY).then_some((time, clock))
}
