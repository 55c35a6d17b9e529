//! Dates as people and spreadsheets write them.

pub mod calendar;
mod spelling;
mod tokens;

use palimpsest_memory::Instant;

use crate::{Cause, Field};

/// Which number comes first in a date such as 03/04/24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
    YearFirst,
}

impl DateOrder {
    pub const ALL: [Self; 3] = [Self::DayFirst, Self::MonthFirst, Self::YearFirst];

    /// The spelling used in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::DayFirst => "dmy",
            Self::MonthFirst => "mdy",
            Self::YearFirst => "ymd",
        }
    }
}

/// What a text means under each of [`DateOrder::ALL`]. Most spellings mean the same under all.
type Readings = [Option<Instant>; 3];

/// The orders that a file's dates still allow.
#[derive(Clone, Copy)]
pub(crate) struct Orders([bool; 3]);

impl Orders {
    pub fn only(order: Option<DateOrder>) -> Self {
        Self(DateOrder::ALL.map(|candidate| order.is_none_or(|order| order == candidate)))
    }

    pub const ANY: Self = Self([true; 3]);

    /// One 13/04/2024 settles the order for every other date in the file.
    pub fn narrowed_by<'a>(self, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut allowed = self.0;
        for readings in texts.map(spelling::read).filter(|readings| *readings != [None; 3]) {
            allowed = std::array::from_fn(|order| allowed[order] && readings[order].is_some());
        }
        Self(allowed)
    }

    pub fn parse(self, field: Field, text: &str) -> Result<Instant, Cause> {
        let readings = spelling::read(text);
        let allowed = (0..3).filter(|&order| self.0[order]).filter_map(|order| readings[order]);
        let mut instants: Vec<Instant> = allowed.collect();
        if instants.is_empty() {
            // A date that can be read only one way needs no order.
            instants.extend(readings.into_iter().flatten());
        }
        instants.sort_unstable();
        instants.dedup();
        match instants[..] {
            [instant] => Ok(instant),
            [] => Err(Cause::BadDate { field, text: text.to_owned() }),
            _ => {
                let readings = instants.into_iter().map(format_instant).collect();
                Err(Cause::AmbiguousDate { field, text: text.to_owned(), readings })
            }
        }
    }
}

/// Reads one date. A bare date is midnight UTC, and a time without an offset is UTC.
///
/// ```
/// use palimpsest_formats::{Field, format_instant, parse_instant};
///
/// let instant = parse_instant(Field::Valid, "2024년 3월 1일 오후 2시 KST", None)?;
/// assert_eq!(format_instant(instant), "2024-03-01T05:00:00Z");
/// assert!(parse_instant(Field::Valid, "03/04/2024", None).is_err());
/// # Ok::<(), palimpsest_formats::Cause>(())
/// ```
pub fn parse_instant(field: Field, text: &str, order: Option<DateOrder>) -> Result<Instant, Cause> {
    Orders::only(order).parse(field, text)
}

/// A date that is not merely a number, which tells a row of data from a header.
pub(crate) fn is_spelt_date(text: &str) -> bool {
    !text.bytes().all(|byte| byte.is_ascii_digit()) && spelling::read(text) != [None; 3]
}

/// ISO 8601 in UTC: the date alone at midnight, and `infinity` for an open end.
pub fn format_instant(instant: Instant) -> String {
    let Some((year, month, day)) = calendar::date_of(instant) else { return "infinity".into() };
    let date = format!("{year:04}-{month:02}-{day:02}");
    let micros = instant.0.rem_euclid(Instant::DAY);
    if micros == 0 {
        return date;
    }
    let seconds = micros / 1_000_000;
    let fraction = format!(".{:06}", micros % 1_000_000);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{date}T{:02}:{:02}:{:02}{fraction}Z", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
