//! What a text's dates mean together: one order of day and month, and a year for those with none.

use palimpsest_formats::{self as formats, DateOrder, Field};
use palimpsest_text::calendar::{date_of, midnight};
use palimpsest_text::{Moment, has_hangul};

use super::drafts::Draft;
use super::stamp::{DAY, Stamp, When};

/// A date that can be read in two ways, where no other date settles it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenDate {
    /// The name that its file was given by.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// As it is written.
    pub text: String,
    /// Each reading, with its order's place in [`DateOrder::ALL`].
    pub readings: Vec<(usize, String)>,
    /// Whether a hint chose the order. Otherwise the first reading is used.
    pub is_settled: bool,
}

impl OpenDate {
    /// As a table would have it, since the remedy is the same.
    pub fn into_problem(self) -> formats::Problem {
        let readings = self.readings.into_iter().map(|(_, reading)| reading).collect();
        let cause =
            formats::Cause::AmbiguousDate { field: Field::OccurredAt, text: self.text, readings };
        formats::Problem { line: self.line, cause }
    }
}

/// Goes through a text's stamps in their order.
pub struct Calendar {
    order: usize,
    /// The last date read, or at first the first one with a year.
    latest: Option<i64>,
    has_begun: bool,
    /// Whether a time of day has a day to fall on.
    is_on_day: bool,
    pub open_date: Option<OpenDate>,
}

#[derive(Default)]
pub struct Date {
    pub text: String,
    pub seconds: Option<i64>,
}

impl Calendar {
    pub fn of(drafts: &[Draft], hint: Option<DateOrder>) -> Self {
        let stamps = || {
            drafts.iter().flat_map(|draft| {
                draft.stamp.iter().chain(draft.said.iter().flat_map(|said| &said.stamp))
            })
        };
        let days = Vec::from_iter(stamps().filter_map(|stamp| match stamp.when {
            When::Day(readings) => Some((stamp, readings)),
            _ => None,
        }));
        let mut orders = vec![0, 1, 2];
        let mut prefer = |fits: &dyn Fn(usize) -> bool| {
            if orders.iter().any(|&order| fits(order)) {
                orders.retain(|&order| fits(order));
            }
        };
        prefer(&|order| days.iter().all(|(_, readings)| readings[order].is_some()));
        // Korean writes the year first, and English hardly ever with two digits.
        let is_korean =
            |(stamp, _): &(&Stamp, _)| has_hangul(stamp.text) || stamp.text.contains(". ");
        let is_korean = days.iter().any(is_korean);
        prefer(&|order| (DateOrder::ALL[order] == DateOrder::YearFirst) == is_korean);
        // A messenger's log runs forwards.
        prefer(&|order| {
            days.iter().filter(|(stamp, _)| stamp.has_clock).is_sorted_by_key(|(_, it)| it[order])
        });

        let open_date = days.iter().find_map(|(stamp, readings)| {
            let read = orders.iter().filter_map(|&order| Some((order, spell(readings[order]?))));
            let readings = Vec::from_iter(read);
            let differ = readings.iter().any(|(_, reading)| *reading != readings[0].1);
            differ.then(|| OpenDate {
                file: String::new(),
                line: stamp.line,
                text: stamp.text.into(),
                readings,
                is_settled: hint.is_some(),
            })
        });
        let mut calendar = Self {
            order: DateOrder::ALL.iter().position(|&it| Some(it) == hint).unwrap_or(orders[0]),
            latest: None,
            has_begun: false,
            is_on_day: false,
            open_date,
        };
        calendar.latest = stamps().find_map(|stamp| calendar.with_year(stamp));
        calendar
    }

    /// The date of the next conversation, as it was spelt if that is clear by itself.
    pub fn open(&mut self, stamp: Option<&Stamp>) -> Date {
        let Some(stamp) = stamp else { return Date::default() };
        self.is_on_day = false;
        let seconds = self.time(Some(stamp));
        let unclear = seconds
            .filter(|&seconds| Moment::parse(stamp.text) != Some(Moment::from_seconds(seconds)));
        Date { text: unclear.map_or(stamp.text.into(), spell), seconds }
    }

    pub fn time(&mut self, stamp: Option<&Stamp>) -> Option<i64> {
        let stamp = stamp?;
        let time = match stamp.when {
            When::Day(_) | When::Month(_) => self.with_year(stamp)?,
            When::Yearless(time) => self.in_nearest_year(time)?,
            When::Clock(time) => {
                let latest = self.latest.filter(|_| self.is_on_day)?;
                let time = latest - latest.rem_euclid(DAY) + time;
                // Talk may go on past midnight.
                if time < latest - DAY / 2 { time + DAY } else { time }
            }
            When::Vague => return None,
        };
        (self.latest, self.is_on_day, self.has_begun) = (Some(time), true, true);
        Some(time)
    }

    fn with_year(&self, stamp: &Stamp) -> Option<i64> {
        match stamp.when {
            When::Day(readings) => readings[self.order].or(readings.into_iter().flatten().next()),
            When::Month(start) => Some(start),
            _ => None,
        }
    }

    /// The first such day from the last date on, or else the last before the first date with a year.
    fn in_nearest_year(&self, time: i64) -> Option<i64> {
        let (_, month, day) = date_of(Moment::from_seconds(time).instant())?;
        let latest = self.latest?;
        let (year, ..) = date_of(Moment::from_seconds(latest).instant())?;
        let start = |year| Some(midnight(year, month, day)?.0 / 1_000_000);
        let found = match self.has_begun {
            true => (year..year + 9).filter_map(start).find(|&start| start + DAY > latest),
            false => (year - 8..=year).rev().filter_map(start).find(|&start| start <= latest),
        };
        Some(found? + time.rem_euclid(DAY))
    }
}

pub fn spell(seconds: i64) -> String {
    Moment::from_seconds(seconds).iso().trim_end_matches(" 00:00").into()
}
