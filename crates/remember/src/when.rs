//! When a thing came to be, by the message's own words.

use palimpsest_memory::Instant;
use palimpsest_text::calendar::{date_of, midnight};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum When {
    #[default]
    Now,
    /// It happened then, and may have been undone since.
    In(Span),
    /// It began then, and still holds.
    Since(Span),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Year(i32),
    LastYear,
    /// With no year, the latest such month.
    Month(Option<i32>, u32),
    Day(Option<i32>, u32, u32),
    /// So many units ago, each of so many days.
    Ago(u32, u32),
}

impl When {
    /// The dates from which to write it. There are none if it lies in the future.
    ///
    /// A span gives two: its start, and the time by which it surely held. Without the second, an old
    /// value that was last mentioned within the span would seem the newer.
    pub fn dates(self, said: Instant) -> Vec<Instant> {
        let (Self::In(span) | Self::Since(span)) = self else { return vec![said] };
        let Some((first, last)) = span.days(said).filter(|&(first, _)| first <= said) else {
            return Vec::new();
        };
        let goes_on = matches!(self, Self::Since(_)) || said.0 < last.0 + Instant::DAY;
        let mut dates = vec![first, if goes_on { said } else { last }];
        dates.dedup();
        dates
    }
}

impl Span {
    /// The starts of its first and last days.
    fn days(self, said: Instant) -> Option<(Instant, Instant)> {
        let (this_year, this_month, today) = date_of(said)?;
        let latest = |month, day| this_year - i32::from((month, day) > (this_month, today));
        Some(match self {
            Self::Year(year) => (midnight(year, 1, 1)?, midnight(year, 12, 31)?),
            Self::LastYear => Self::Year(this_year - 1).days(said)?,
            Self::Month(year, month) => {
                let year = year.unwrap_or(latest(month, 1));
                let last = (28..=31).rev().find_map(|day| midnight(year, month, day))?;
                (midnight(year, month, 1)?, last)
            }
            Self::Day(year, month, day) => {
                let day = midnight(year.unwrap_or(latest(month, day)), month, day)?;
                (day, day)
            }
            Self::Ago(count, days) => {
                let today = said.0.div_euclid(Instant::DAY);
                let first = today - i64::from(count) * i64::from(days);
                let span = [first, first + i64::from(days / 2)].map(Instant::from_days);
                Some(span.into()).filter(|_| date_of(span[0]).is_some_and(|(year, ..)| year > 0))?
            }
        })
    }
}
