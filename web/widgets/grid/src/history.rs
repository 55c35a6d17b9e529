//! One key's records, and the questions that can be put to them.

use std::sync::Arc;

use palimpsest_formats::{
    Cause, Date, Field, Progress, Record, format_cutoff, format_instant, replay_gradually,
};
use palimpsest_memory::{End, Error, Instant, Memory, Retention, Row};
use palimpsest_text::calendar::{end_of_day, start_of_day};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub subject: String,
    pub predicate: String,
}

/// A question: what was true at `valid`, as known at `known`? A whole day is known at its last instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub valid: Instant,
    pub known: Instant,
}

/// One key's records in the order in which they apply, each with its place in the sheet.
/// Keys do not affect each other, so only the key on show is ever built into a store.
#[derive(Clone, PartialEq)]
pub struct History {
    pub key: Key,
    pub records: Vec<(usize, Arc<Record>)>,
    pub has_correction: bool,
}

/// A key's records, as one kind of store has taken them.
pub struct Store {
    pub memory: Memory,
    /// Overwriting leaves no trace. The dual row loses the same rows, but shows what they were.
    witness: Option<Memory>,
}

impl Store {
    pub async fn of(history: History, retention: Retention) -> Result<Self, Error> {
        let witness = match retention {
            Retention::Overwrite => Some(history.clone().store(Retention::DualRow).await?),
            _ => None,
        };
        Ok(Self { memory: history.store(retention).await?, witness })
    }

    /// The store, with any rows that it has destroyed.
    pub fn with_losses(&self) -> &Memory {
        self.witness.as_ref().unwrap_or(&self.memory)
    }
}

impl Point {
    pub const EPOCH: Self = Self { valid: Instant(0), known: Instant(0) };

    /// With one of its two times as a reader has typed it.
    pub fn with_typed(self, field: Field, text: &str) -> Result<Self, Cause> {
        let date = Date::parse(field, text, None, None)?;
        Ok(match field {
            Field::Valid => Self { valid: date.instant, ..self },
            _ => Self { known: date.cutoff(), ..self },
        })
    }

    /// One of its two times, as [`Self::with_typed`] reads it.
    pub fn text(self, field: Field) -> String {
        match field {
            Field::Valid => format_instant(self.valid),
            _ => format_cutoff(self.known),
        }
    }

    /// The time known or, if that is a whole day, its start.
    pub fn known_from(self) -> Instant {
        if self.known == end_of_day(self.known) { start_of_day(self.known) } else { self.known }
    }

    /// Only the years 1 to 9999 can be written down.
    pub fn within_calendar(self) -> Self {
        let [first, last] = [-719_162, 2_932_897].map(|days| days * Instant::DAY);
        let within = |instant: Instant| Instant(instant.0.clamp(first, last - 1));
        Self { valid: within(self.valid), known: within(self.known) }
    }
}

impl Key {
    pub fn of(record: &Record) -> Self {
        Self { subject: record.claim.subject.clone(), predicate: record.claim.predicate.clone() }
    }

    pub fn label(&self) -> String {
        format!("{} · {}", self.subject, self.predicate)
    }
}

impl History {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.iter().map(|(_, record)| &**record)
    }

    /// It pauses, as [`Progress`] describes.
    pub async fn store(self, retention: Retention) -> Result<Memory, Error> {
        replay_gradually(self.iter(), retention, &Progress::default()).await
    }

    /// The rows of its store that lie under a point: every value, or else a retraction.
    pub fn rows_at<'a>(&self, memory: &'a Memory, Point { valid, known }: Point) -> Vec<Row<'a>> {
        let Key { subject, predicate } = &self.key;
        let mut rows = memory.values(subject, predicate, valid, known);
        if rows.is_empty() {
            rows.extend(memory.read(subject, predicate, valid, known).row);
        }
        // A read of a many-valued key gives only values.
        if rows.is_empty() && memory.declaration(predicate).many_valued {
            let is_under = |row: &Row| row.valid().contains(valid) && row.known().contains(known);
            rows.extend(memory.rows(subject, predicate).into_iter().rfind(is_under));
        }
        rows
    }

    /// Whether anything happens at a time of day.
    pub fn has_times(&self) -> bool {
        self.valid_edges().chain(self.known_edges()).any(|edge| edge != start_of_day(edge))
    }

    pub fn valid_edges(&self) -> impl Iterator<Item = Instant> {
        let end = |record: &Record| {
            if let End::At(end) = record.claim.valid_to { Some(end) } else { None }
        };
        self.iter()
            .flat_map(move |record| std::iter::once(record.claim.valid_from).chain(end(record)))
    }

    pub fn known_edges(&self) -> impl Iterator<Item = Instant> {
        self.iter().map(|record| record.recorded_at)
    }

    /// A point just inside the latest value, with everything known.
    pub fn latest_point(&self) -> Point {
        let Some(last) = self.iter().next_back() else {
            return Point::EPOCH;
        };
        let values = self.iter().filter(|record| record.claim.object.is_some());
        let claim = &values.max_by_key(|record| record.claim.valid_from).unwrap_or(last).claim;
        let step = |edges: &mut dyn Iterator<Item = Instant>, to: Instant| {
            let span = to.0 - edges.min().unwrap_or(to).0;
            // A lone date gets an axis of a month, on which the point should be clear of its label.
            let days = if span == 0 { 7 } else { (span / 8 / Instant::DAY).max(1) } * Instant::DAY;
            if (1..Instant::DAY).contains(&span) { span / 8 / 1_000_000 * 1_000_000 } else { days }
        };
        let inside = Instant(claim.valid_from.0 + step(&mut self.valid_edges(), claim.valid_from));
        let fits = !matches!(claim.valid_to, End::At(end) if end <= inside);
        let known = Instant(last.recorded_at.0 + step(&mut self.known_edges(), last.recorded_at));
        let is_later_day =
            known == start_of_day(known) || known.0 - last.recorded_at.0 >= Instant::DAY;
        Point {
            valid: if fits { inside } else { claim.valid_from },
            known: if is_later_day { end_of_day(known) } else { known },
        }
    }
}
