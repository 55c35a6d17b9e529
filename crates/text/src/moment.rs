//! The dates of conversations.

use palimpsest_memory::Instant;

use crate::calendar::{MINUTE, date_of};
use crate::dates::{Zone, read_date};

/// No date is spelt in more bytes.
const LONGEST: usize = 80;

/// Minutes since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Moment {
    /// Minutes in a day.
    pub const DAY: i64 = 24 * 60;

    /// The minute in which a Unix time falls.
    pub fn from_seconds(seconds: i64) -> Self {
        Self(seconds.div_euclid(60))
    }

    /// As Unix time.
    pub fn seconds(self) -> i64 {
        self.0 * 60
    }

    /// Its first microsecond.
    pub fn instant(self) -> Instant {
        Instant(self.0.saturating_mul(MINUTE))
    }

    /// Reads the date that a text begins with, as a file of facts would spell it. Since a heading may
    /// begin with any number, it must have a year of four digits, and be more than a number.
    pub fn parse(text: &str) -> Option<Self> {
        let breaks = text.char_indices().take_while(|&(at, _)| at < LONGEST);
        let breaks = breaks.filter(|(_, c)| !c.is_alphanumeric()).map(|(at, _)| at);
        let ends = Vec::from_iter(breaks.chain(Some(text.len()).filter(|&end| end <= LONGEST)));
        let has_year = |date: &&str| {
            date.parse::<f64>().is_err()
                && date.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() == 4)
        };
        let mut starts = ends.into_iter().rev().map(|end| text[..end].trim()).filter(has_year);
        let instant = starts.find_map(|date| {
            let mut readings = read_date(date, Zone::UTC)?.0.into_iter().flatten();
            readings.next().filter(|first| readings.all(|other| other == *first))
        })?;
        Some(Self(instant.0.div_euclid(MINUTE)))
    }

    /// `2023-05-25 20:21`
    pub fn iso(self) -> String {
        self.spell('-', "")
    }

    /// `2023/05/25 (Thu) 20:21`
    pub fn longmemeval(self) -> String {
        let weekdays = ["(Thu) ", "(Fri) ", "(Sat) ", "(Sun) ", "(Mon) ", "(Tue) ", "(Wed) "];
        self.spell('/', weekdays[self.0.div_euclid(Self::DAY).rem_euclid(7) as usize])
    }

    /// Empty beyond the calendar's range.
    fn spell(self, separator: char, weekday: &str) -> String {
        let day = date_of(Instant::from_days(self.0.div_euclid(Self::DAY)));
        let Some((year, month, day)) = day else { return String::new() };
        let minutes = self.0.rem_euclid(Self::DAY) as u32;
        let (hour, minute) = (minutes / 60, minutes % 60);
        format!("{year:04}{separator}{month:02}{separator}{day:02} {weekday}{hour:02}:{minute:02}")
    }
}
