//! Dates and times, as the text that PostgreSQL prints for them.

use chrono::{Datelike, NaiveDate};

use super::Type;

/// Reads `2024-3-1`, `2024/03/01 9:30` or `09:30:00` as a date, a timestamp or a time.
pub(super) fn normalised(text: &str, kind: Type) -> Option<String> {
    let text = text.trim();
    let (day, clock) = match text.split_once([' ', 'T']) {
        Some(both) => both,
        None if kind == Type::Time => ("", text),
        None => (text, "0:0"),
    };
    match kind {
        Type::Date => date(day),
        Type::Time => time(clock),
        _ => Some(format!("{} {}", date(day)?, time(clock)?)),
    }
}

fn date(text: &str) -> Option<String> {
    let [year @ 1000..=9999, month, day] = numbers(text)?[..] else { return None };
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)?;
    Some(format!("{}-{month:02}-{day:02}", date.year()))
}

fn time(text: &str) -> Option<String> {
    match [numbers(text)?, vec![0]].concat()[..] {
        [hour @ 0..24, minute @ 0..60, second @ 0..60]
        | [hour @ 0..24, minute @ 0..60, second @ 0..60, 0] => {
            Some(format!("{hour:02}:{minute:02}:{second:02}"))
        }
        _ => None,
    }
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split(['-', '/', ':']).map(|part| part.parse().ok()).collect()
}
