//! Whether a value in an answer is the one that is wanted.

use std::mem::discriminant;

use super::question::Question;
use super::reading::{Amount, Clock, Date, Kind, Term};

/// Bounds are left to the caller.
pub(super) fn is_same(question: &Question, wanted: &Term, said: &Term) -> bool {
    match (wanted.kind, said.kind) {
        (Kind::Amount(mut a), Kind::Amount(b)) => {
            match question.counts.filter(|_| a.units.is_none()) {
                Some(units) if !units.only_counts() => a.units = units,
                Some(_) if !b.units.only_counts() => return false,
                _ => {}
            }
            a.per = a.per.or(question.per.filter(|_| !a.units.only_counts() && !b.is_frequency()));
            a.equals(b) && is_written_alike(question, wanted, said)
        }
        (Kind::Clock(a), Kind::Clock(b)) => {
            let hours = if a.hour.max(b.hour) > 24 { 100 } else { 12 };
            (a.hour % hours, a.minute) == (b.hour % hours, b.minute)
                && a.is_afternoon.zip(b.is_afternoon).is_none_or(|(a, b)| a == b)
        }
        (Kind::Clock(clock), Kind::Amount(amount)) => shows(clock, amount),
        (Kind::Amount(amount), Kind::Clock(clock)) => {
            (question.asks_time || !amount.units.is_none()) && shows(clock, amount)
        }
        (Kind::Date(a), Kind::Date(b)) => is_same_date(a, b),
        (Kind::Amount(amount), Kind::Date(date)) => {
            let part = if amount.is_ordinal { date.day } else { date.year };
            question.counts.is_none() && part.is_some_and(|part| amount.number == f64::from(part))
        }
        (a, b) => a == b,
    }
}

/// Whether a value could be offered in place of the one that is wanted.
pub(super) fn is_same_kind(wanted: &Term, said: &Term) -> bool {
    match (wanted.kind, said.kind) {
        (Kind::Clock(_), Kind::Amount(_)) => said.whole(1, 24).is_some(),
        (Kind::Amount(_), Kind::Date(date)) => is_year(wanted) && date.year.is_some(),
        (Kind::Amount(a), Kind::Amount(b)) => !b.is_period() || a.is_frequency(),
        (a, b) => discriminant(&a) == discriminant(&b),
    }
}

pub(super) fn is_year(term: &Term) -> bool {
    term.whole(1900, 2099).is_some()
}

/// 0417 is not 417, and version 3.10 is not 3.1.
fn is_written_alike(question: &Question, a: &Term, b: &Term) -> bool {
    let is_code = |term: &Term| {
        let is_padded =
            term.text.starts_with('0') && term.text.len() > 2 && !term.text.contains('.');
        // A float holds 15 digits.
        term.number().is_some() && (is_padded || term.text.len() > 15 || question.asks_label)
    };
    let digits = |term: &Term| term.text.replace(|c: char| !c.is_ascii_digit(), "");
    !is_code(a) && !is_code(b) || digits(a) == digits(b)
}

/// "7" for seven o'clock, "7.30" or "730" for half past, and "14 minutes 20" for a stopwatch's 14:20.
fn shows(clock: Clock, amount: Amount) -> bool {
    let (hour, minute) = (f64::from(clock.hour), f64::from(clock.minute));
    if let Some(size) = amount.units.seconds() {
        let least = hour * 60.0 + minute;
        return clock.minute > 0 && [least, least * 60.0].contains(&(amount.number * size));
    }
    let digits =
        if amount.number < 100.0 { (amount.number * 100.0).round() } else { amount.number };
    let is_afternoon = digits >= 1300.0;
    amount.units.is_none()
        && digits < 2400.0
        && digits % 1200.0 == hour % 12.0 * 100.0 + minute
        && !(is_afternoon && clock.is_afternoon == Some(false))
}

/// The answer may add a day or a year, and leave out the year of a day.
fn is_same_date(wanted: Date, said: Date) -> bool {
    let is_same_day =
        wanted.month == said.month && (wanted.day.is_none() || wanted.day == said.day);
    let is_swapped = wanted.may_swap != said.may_swap
        && (wanted.day, Some(wanted.month)) == (Some(said.month), said.day);
    (is_same_day || is_swapped) && wanted.year.zip(said.year).is_none_or(|(a, b)| a == b)
}
