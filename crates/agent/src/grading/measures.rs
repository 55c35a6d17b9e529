//! Units, and the durations and frequencies that are equal across them.

use std::ops::Range;

use super::term::{Term, Words};

const DAY: f64 = 86_400.0;
const WEEK: f64 = 7.0 * DAY;
/// A twelfth of a year, so that months and years convert.
const MONTH: f64 = 365.0 * DAY / 12.0;
/// Each row is one unit, with its seconds if it is one of time. Equal numbers with different
/// units are different values.
const UNITS: [(Words, f64); 11] = [
    ("second seconds sec secs 초", 1.0),
    ("minute minutes min mins 분", 60.0),
    ("hour hours hourly hr hrs 시간", 3600.0),
    ("day days daily 하루 매일", DAY),
    ("week weeks weekly 주 일주일 매주", WEEK),
    ("month months monthly 달 개월 매달", MONTH),
    ("year years yearly annually 년 매년", 12.0 * MONTH),
    ("km kilometre kilometres kilometer kilometers 킬로미터", 0.0),
    ("mile miles 마일", 0.0),
    ("kg kilogram kilograms 킬로그램", 0.0),
    ("lb lbs pound pounds 파운드", 0.0),
];
const EACH: Words = "hourly daily weekly monthly yearly annually 매일 매주 매달 매년";

/// In whole seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Lasting(u64),
    Every(u64),
}

pub(super) fn unit(term: &Term) -> Option<usize> {
    UNITS.iter().position(|(names, _)| term.is_in(names))
}

pub(super) fn units(text: &[Term]) -> Vec<usize> {
    text.iter().filter_map(unit).collect()
}

pub(super) fn seconds(term: &Term) -> Option<f64> {
    unit(term).map(|unit| UNITS[unit].1).filter(|&seconds| seconds > 0.0)
}

/// Read from the left, so that the "weekly" of "3 times weekly" is not a frequency of its own.
pub(super) fn find(text: &[Term]) -> Vec<(Measure, Range<usize>)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let rest = &text[at..];
        let every = period(rest).map(|(seconds, used)| (Measure::Every(seconds as u64), used));
        let measure = every.or_else(|| duration(rest));
        found.extend(measure.map(|(measure, used)| (measure, at..at + used)));
        at += measure.map_or(1, |(_, used)| used);
    }
    found
}

/// The time between repeats, and how many terms say it.
fn period(text: &[Term]) -> Option<(f64, usize)> {
    use Term::{Number, Weekday};
    let length = |term: &Term| if let Weekday(_) = term { Some(WEEK) } else { seconds(term) };
    match text {
        [Number(count), times, rest @ ..] if times.is_in("times time x") => {
            let link = usize::from(rest.first()?.is_in("per each every"));
            Some((seconds(rest.get(link)?)? / count, 3 + link))
        }
        [every, Number(count), unit, ..] if every.is_in("every") => {
            Some((length(unit)? * count, 3))
        }
        [every, other, unit, ..] if every.is_in("every") && other.is_in("other second") => {
            Some((length(unit)? * 2.0, 3))
        }
        [every, unit, ..] if every.is_in("every each") => Some((length(unit)?, 2)),
        [unit, Number(count), times, ..] if times.is_in("번 회") => {
            Some((seconds(unit)? / count, 3))
        }
        [word, ..] if word.is_in("biweekly fortnightly 격주") => Some((2.0 * WEEK, 1)),
        [word, ..] if word.is_in(EACH) => Some((seconds(word)?, 1)),
        _ => None,
    }
}

/// "1 hour and 30 minutes": each unit must be smaller than the one before.
fn duration(text: &[Term]) -> Option<(Measure, usize)> {
    let (mut total, mut used, mut last) = (0.0, 0, f64::INFINITY);
    loop {
        let link = usize::from(used > 0 && text.get(used).is_some_and(|term| term.is_in("and")));
        let [Term::Number(count), unit, ..] = &text[used + link..] else { break };
        let Some(size) = seconds(unit).filter(|&size| size < last) else { break };
        (total, used, last) = (total + count * size, used + link + 2, size);
    }
    (used > 0).then_some((Measure::Lasting(total.round() as u64), used))
}
