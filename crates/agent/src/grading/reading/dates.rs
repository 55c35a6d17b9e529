//! Weekdays, months and dates, whose numbers are not counts: "on 6 April 2021 you had 9".

use palimpsest_text::calendar::{KOREAN_WEEKDAYS, MONTHS, WEEKDAYS};

use super::{Date, Kind, Row, Term, Words, korean};

/// Also ordinary words.
const DOUBTFUL: Words = "sat sun wed mon may march mar";

pub fn date(before: &[Term], rest: &[Term], expects_time: bool) -> Option<(usize, Term)> {
    let first = rest.at(0);
    let is_plain = |term: &Term| expects_time || term.is_name() || !term.is_in(DOUBTFUL);
    if let Some(day) = weekday(first, expects_time).filter(|_| is_plain(first)) {
        return Some((1, first.becomes(Kind::Weekday(day), &first.text)));
    }
    if let Some(term) = korean_weekday(rest, expects_time) {
        return Some((1, term));
    }
    let (used, date, ending) = in_korean(rest)
        .or_else(|| in_digits(before, rest, expects_time).map(|(used, date)| (used, date, "")))
        .or_else(|| in_english(rest).map(|(used, date)| (used, date, "")))?;
    let is_verb = first.is_in("may") && rest.at(1).is_in("be have not");
    if used == 1 && first.is_word() && !first.is_code() {
        return (is_plain(first) && !is_verb)
            .then(|| (1, first.becomes(Kind::Date(date), &first.text)));
    }
    let year = date.year.map(|year| format!("{year}-")).unwrap_or_default();
    let day = date.day.map(|day| format!("-{day:02}")).unwrap_or_default();
    let text = format!("{year}{:02}{day}", date.month);
    Some((used, first.becomes(Kind::Date(date), text).with_ending(ending)))
}

/// Any start of three letters or more, with or without an s: Weds, Thur, Mondays.
fn weekday(term: &Term, expects_time: bool) -> Option<usize> {
    let word = term.text.strip_suffix('s').unwrap_or(&term.text);
    let is_short = word.len() >= 3 && !term.is_in("thus suns")
        || expects_time && term.is_in("mo tu th fr sa su");
    WEEKDAYS.iter().position(|name| is_short && name.starts_with(word))
}

fn korean_weekday(terms: &[Term], expects_time: bool) -> Option<Term> {
    let (term, next) = (terms.at(0), terms.at(1));
    let day = KOREAN_WEEKDAYS.iter().position(|&day| term.text.starts_with(day))?;
    let (syllable, rest) = term.text.split_at(KOREAN_WEEKDAYS[day].len_utf8());
    // The syllable alone, but not as in 3월, 알 수 없다 or the rent of 월 42만.
    let sum = terms.at(1 + usize::from(next.is_in(": ="))).amount();
    let is_monthly = day == 0 && sum.is_some_and(|sum| sum.number > 24.0);
    let is_short =
        expects_time && rest.is_empty() && !term.is_glued && !next.is_in("있- 없-") && !is_monthly;
    let ending = rest.strip_prefix("요일").or(rest.strip_prefix('욜')).or(is_short.then_some(""))?;
    Some(term.becomes(Kind::Weekday(day), format!("{syllable}요일")).with_ending(ending))
}

fn month(term: &Term) -> Option<u32> {
    let length = term.text.len();
    let is_named = |name: &str| {
        (length == name.len() || length == 3 || term.text == "sept")
            && name.get(..length).is_some_and(|start| start.eq_ignore_ascii_case(&term.text))
    };
    (1..).zip(MONTHS).find(|(_, name)| is_named(name)).map(|(month, _)| month)
}

fn full_year(year: u32) -> u32 {
    year + [2000, 1900, 0][usize::from(year >= 70) + usize::from(year >= 100)]
}

/// 9 April 2022, the 9th of April, Apr. 9, 2022, 9-Apr-22, April 2022, April.
fn in_english(rest: &[Term]) -> Option<(usize, Date)> {
    let skip = |at: usize, words: Words| at + usize::from(rest.at(at).is_in(words));
    let (month, day, mut used) = if let Some(day) = rest.at(0).whole(1, 31) {
        let at = skip(1, "of - /");
        (month(rest.at(at)).filter(|_| !rest.at(at + 1).is_in("be have"))?, Some(day), at + 1)
    } else {
        let month = month(rest.at(0))?;
        let is_short = MONTHS[month as usize - 1].len() > rest[0].text.len();
        let at = skip(if is_short { skip(1, ". -") } else { 1 }, "the");
        let day = rest.at(at).whole(1, 31);
        (month, day, if day.is_some() { at + 1 } else { 1 })
    };
    let at = skip(used, ", of - /");
    let is_last = day.is_some() && !rest.at(used).is_in(",") && rest.at(at + 1).is_mark();
    let short_year = || rest.at(at).whole(0, 99).filter(|_| is_last && rest[at].text.len() == 2);
    let year = rest.at(at).whole(1000, 2200).or_else(short_year).map(full_year);
    used = if year.is_some() { at + 1 } else { used };
    Some((used, Date { year, month, day, may_swap: false }))
}

/// 2022년 4월 9일, 4월 9일, 4월.
fn in_korean(rest: &[Term]) -> Option<(usize, Date, &str)> {
    let part = |at: usize, most: u32, unit: Words| {
        Some((rest.at(at).whole(1, most)?, korean::after(rest.at(at + 1), unit)?))
    };
    let year = part(0, 2200, "년").map(|(year, _)| full_year(year));
    let at = if year.is_some() { 2 } else { 0 };
    let (month, ending) = part(at, 12, "월").filter(|_| rest[at + 1].is_glued)?;
    let day = part(at + 2, 31, "일").filter(|_| ending.is_empty());
    let date = Date { year, month, day: day.map(|(day, _)| day), may_swap: false };
    Some(day.map_or((at + 2, date, ending), |(_, ending)| (at + 4, date, ending)))
}

/// 2022-04-09, 2022. 4. 9, 9/4/22, 9.4.2022 and, where a date is expected, 9/22 and 2022-04.
fn in_digits(before: &[Term], rest: &[Term], expects_time: bool) -> Option<(usize, Date)> {
    let (first, mark) = (rest.at(0), rest.at(1));
    if !first.text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some(packed) = first.whole(19_000_101, 21_001_231).filter(|_| expects_time) {
        let (month, day) = (packed / 100 % 100, packed % 100);
        let date = Date { year: Some(packed / 10_000), month, day: Some(day), may_swap: false };
        return (month <= 12 && day <= 31).then_some((1, date));
    }
    let is_joined = |at: usize| {
        mark.is_in("- / .")
            && rest.at(at).text == mark.text
            && rest.at(at).is_glued
            && rest.at(at + 1).number().is_some()
            && (rest[at + 1].is_glued || mark.text == "." && first.text.len() == 4)
    };
    let joins = (0..3).take_while(|join| is_joined(2 * join + 1)).count();
    let parts = Vec::from_iter(match joins {
        0 if first.is_word() => first.text.split('.').take(4).collect(),
        _ => Vec::from_iter((0..=joins).map(|at| rest[2 * at].text.as_str())),
    });
    let is_continued = first.is_glued && before.back(1).is_in("- /");
    let numbers: Option<Vec<u32>> = parts.iter().map(|part| part.parse().ok()).collect();
    let (year, one, other, may_swap) = match numbers.filter(|_| !is_continued)?[..] {
        [year @ 1000..=2200, month, day] => (Some(year), month, Some(day), false),
        [one, other, year @ 1000..=2200] => (Some(year), one, Some(other), true),
        [one, other, year @ 0..100] if expects_time => {
            (Some(full_year(year)), one, Some(other), true)
        }
        [year @ 1000..=2200, month] if expects_time => (Some(year), month, None, false),
        [one, other] if expects_time && mark.text == "/" => (None, one, Some(other), true),
        _ => return None,
    };
    let (month, day) = match other {
        Some(other) if may_swap && one > 12 => (other, Some(one)),
        _ => (one, other),
    };
    let is_date = (1..=12).contains(&month) && day.is_none_or(|day| (1..=31).contains(&day));
    is_date.then_some((2 * joins + 1, Date { year, month, day, may_swap }))
}
