//! The dates in a file: one order and one zone for all of them, and how they are written back.

use palimpsest_memory::{End, Instant};
use palimpsest_text::{Clock, Zone, calendar, read_date};

use crate::{Cause, Field};

/// Which number comes first in a date such as 03/04/24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
    YearFirst,
}

impl DateOrder {
    /// In the order of [`palimpsest_text::Readings`].
    pub const ALL: [Self; 3] = [Self::DayFirst, Self::MonthFirst, Self::YearFirst];

    /// With the spelling used in flags.
    pub const NAMED: [(&str, Self); 3] =
        [("dmy", Self::DayFirst), ("mdy", Self::MonthFirst), ("ymd", Self::YearFirst)];
}

/// A date as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// A bare date is midnight UTC.
    pub instant: Instant,
    pub clock: Clock,
}

impl Date {
    /// A time with no offset is in `zone`, or else in UTC.
    pub fn parse(
        field: Field,
        text: &str,
        order: Option<DateOrder>,
        zone: Option<Zone>,
    ) -> Result<Self, Cause> {
        Dates::new(order, zone).parse(field, text)
    }

    /// As the time "known" or "as of", where a bare date covers its whole day.
    pub fn cutoff(self) -> Instant {
        if self.clock == Clock::Bare { calendar::end_of_day(self.instant) } else { self.instant }
    }
}

/// How one file's dates are read.
#[derive(Clone, Copy)]
pub(crate) struct Dates {
    /// The orders that they still allow.
    orders: [bool; 3],
    is_chosen: bool,
    zone: Zone,
}

impl Dates {
    pub fn new(order: Option<DateOrder>, zone: Option<Zone>) -> Self {
        let orders = DateOrder::ALL.map(|candidate| order.is_none_or(|order| order == candidate));
        Self { orders, is_chosen: order.is_some(), zone: zone.unwrap_or(Zone::UTC) }
    }

    /// One 13/04/2024 settles the order for every other date in the file.
    pub fn learn(&mut self, text: &str) -> Option<Clock> {
        let (readings, clock) = read_date(text, self.zone)?;
        if !self.is_chosen {
            self.orders = std::array::from_fn(|at| self.orders[at] && readings[at].is_some());
        }
        Some(clock)
    }

    pub fn parse(self, field: Field, text: &str) -> Result<Date, Cause> {
        let bad = || Cause::BadDate { field, text: text.to_owned() };
        let (readings, clock) = read_date(text, self.zone).ok_or_else(bad)?;
        let allowed =
            (0..3).filter(|&order| self.orders[order]).filter_map(|order| readings[order]);
        let mut instants: Vec<Instant> = allowed.collect();
        if instants.is_empty() {
            // A date that can be read only one way needs no order.
            instants.extend(readings.into_iter().flatten());
        }
        instants.sort_unstable();
        instants.dedup();
        if let [instant] = instants[..] {
            return Ok(Date { instant, clock });
        }
        let readings = instants.into_iter().map(format_instant).collect();
        Err(Cause::AmbiguousDate { field, text: text.to_owned(), readings })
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
    Date::parse(field, text, order, None).map(|date| date.instant)
}

pub(crate) fn is_date(text: &str) -> bool {
    read_date(text, Zone::UTC).is_some()
}

/// A date that is not merely a number, as an id or an amount is too.
pub(crate) fn is_spelt_date(text: &str) -> bool {
    text.parse::<f64>().is_err() && is_date(text)
}

/// Databases write "no end" as a day in the year 9999.
pub fn end_at(instant: Instant) -> End {
    if calendar::date_of(instant).is_some_and(|(year, ..)| year < 9999) {
        End::At(instant)
    } else {
        End::Open
    }
}

/// The inverse of [`Date::cutoff`]: the date alone only for the end of a day.
pub fn format_cutoff(instant: Instant) -> String {
    match instant.0.rem_euclid(Instant::DAY) {
        0 => format_instant(instant) + "T00:00:00Z",
        _ if instant == calendar::end_of_day(instant) => {
            format_instant(calendar::start_of_day(instant))
        }
        _ => format_instant(instant),
    }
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
