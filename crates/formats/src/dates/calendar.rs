//! Between instants and days of the Gregorian calendar, in UTC.

use chrono::{Datelike, NaiveDate};
use palimpsest_memory::{End, Instant};

/// 1970-01-01, counted from 0001-01-01.
const EPOCH: i64 = 719_163;

/// Midnight on a day, if the calendar has it.
pub fn midnight(year: i32, month: u32, day: u32) -> Option<Instant> {
    let date = NaiveDate::from_ymd_opt(year, month, day)?;
    Some(Instant::from_days(i64::from(date.num_days_from_ce()) - EPOCH))
}

/// Year, month and day. [`Instant::FOREVER`] has none.
pub fn date_of(instant: Instant) -> Option<(i32, u32, u32)> {
    let days = i32::try_from(instant.0.div_euclid(Instant::DAY) + EPOCH).ok()?;
    let date = NaiveDate::from_num_days_from_ce_opt(days)?;
    Some((date.year(), date.month(), date.day()))
}

pub fn start_of_day(instant: Instant) -> Instant {
    Instant::from_days(instant.0.div_euclid(Instant::DAY))
}

/// The last microsecond of its day.
pub fn end_of_day(instant: Instant) -> Instant {
    Instant(start_of_day(instant).0.saturating_add(Instant::DAY - 1))
}

/// Databases write "no end" as a day in the year 9999.
pub fn end_at(instant: Instant) -> End {
    if date_of(instant).is_some_and(|(year, ..)| year < 9999) {
        End::At(instant)
    } else {
        End::Open
    }
}

/// English month names, January first.
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
