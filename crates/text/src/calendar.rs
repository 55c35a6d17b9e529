//! Between instants and days of the Gregorian calendar, in UTC.

use chrono::{Datelike, NaiveDate};
use palimpsest_memory::Instant;

pub(crate) const SECOND: i64 = 1_000_000;
pub(crate) const MINUTE: i64 = 60 * SECOND;
pub(crate) const HOUR: i64 = 60 * MINUTE;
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

/// Midnight at the start of its day.
pub fn start_of_day(instant: Instant) -> Instant {
    Instant::from_days(instant.0.div_euclid(Instant::DAY))
}

/// The last microsecond of its day.
pub fn end_of_day(instant: Instant) -> Instant {
    Instant(start_of_day(instant).0.saturating_add(Instant::DAY - 1))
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

/// English weekdays in lower case, Monday first.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// The syllable that comes before 요일 in each Korean weekday, Monday first.
pub const KOREAN_WEEKDAYS: [char; 7] = ['월', '화', '수', '목', '금', '토', '일'];
