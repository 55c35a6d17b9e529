//! The widget asks about whole days, in UTC.

use palimpsest_formats::{Cause, Field, format_instant, parse_instant};
use palimpsest_memory::Instant;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::spelling;

/// Counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(micros: i64) -> Self {
        Self(micros.div_euclid(Instant::DAY))
    }

    pub fn parse(text: &str) -> Result<Self, Cause> {
        parse_instant(Field::OccurredAt, text, None).map(|instant| Self::of(instant.0))
    }

    /// Its last microsecond.
    pub fn end(self) -> i64 {
        self.start().0 + (Instant::DAY - 1)
    }

    pub fn iso(self) -> String {
        format_instant(self.start())
    }

    pub fn spelt(self, lang: Language) -> String {
        spelling::date(self.start(), lang)
    }

    fn start(self) -> Instant {
        Instant::from_days(self.0)
    }
}

/// A note's date, with its time of day if it has one, since its day in UTC may not be its writer's.
pub fn dated(record: &Record, lang: Language) -> String {
    let day = Day::of(record.occurred_at);
    if record.occurred_at == day.end() {
        day.spelt(lang)
    } else {
        spelling::date(Instant(record.occurred_at), lang)
    }
}
