//! The widget's input: records, and where the reader is looking. Stores are built from it.

use std::collections::HashSet;
use std::sync::Arc;

use palimpsest_formats::Record;
use palimpsest_memory::{End, Instant, Memory, Retention};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub subject: String,
    pub predicate: String,
}

/// A question: what was true at `valid`, as known at `known`?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub valid: Instant,
    pub known: Instant,
}

/// All the records, in file order. Shared, so that keeping one for undo copies no text.
#[derive(Clone, Default)]
pub struct Sheet {
    pub records: Vec<Arc<Record>>,
    /// The example that this is, until the reader changes it.
    pub preset: Option<usize>,
    /// Tells one loaded file from the next, whatever edits each has had.
    pub origin: u32,
    /// Whether any record was imported or typed by the reader.
    pub is_private: bool,
}

/// Everything that undo restores.
#[derive(Clone)]
pub struct Scenario {
    pub sheet: Sheet,
    pub key: Key,
    pub point: Point,
    /// A point that the axes must include.
    pub anchor: Point,
    pub retention: Retention,
}

/// One key's records in the order in which they apply, each with its place in the sheet.
/// Keys do not affect each other, so only the key on show is ever built into a store.
#[derive(Clone, PartialEq)]
pub struct History {
    pub key: Key,
    pub records: Vec<(usize, Arc<Record>)>,
}

impl Point {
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

impl Sheet {
    /// The first record of each key, in file order.
    pub fn firsts(&self) -> Vec<Arc<Record>> {
        let mut seen = HashSet::with_capacity(self.records.len());
        let firsts = self
            .records
            .iter()
            .filter(|&record| seen.insert((&record.claim.subject, &record.claim.predicate)));
        firsts.cloned().collect()
    }

    pub fn history(&self, key: &Key) -> History {
        let belongs = |(_, record): &(usize, &Arc<Record>)| {
            record.claim.subject == key.subject && record.claim.predicate == key.predicate
        };
        let mut records: Vec<_> = self
            .records
            .iter()
            .enumerate()
            .filter(belongs)
            .map(|(at, r)| (at, r.clone()))
            .collect();
        records.sort_by_cached_key(|(_, record)| record.recorded_at);
        History { key: key.clone(), records }
    }
}

impl Scenario {
    /// Opens on the first record's key.
    pub fn of(records: Vec<Record>) -> Self {
        let key = records.first().map(Key::of).unwrap_or_default();
        let sheet =
            Sheet { records: records.into_iter().map(Arc::new).collect(), ..Sheet::default() };
        let point = sheet.history(&key).latest_point().within_calendar();
        Self { sheet, key, point, anchor: point, retention: Retention::Bitemporal }
    }
}

impl History {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.iter().map(|(_, record)| &**record)
    }

    pub fn store(&self, retention: Retention) -> Memory {
        let mut memory = Memory::with_retention(retention);
        for record in self.iter() {
            // Not `expect`, which would bring the code that prints every kind of error.
            let is_written = memory.write(&record.claim, record.recorded_at).is_ok();
            assert!(is_written, "records are checked when they are read");
        }
        memory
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
            return Point { valid: Instant(0), known: Instant(0) };
        };
        let claim =
            &self.iter().rfind(|record| record.claim.object.is_some()).unwrap_or(last).claim;
        let step = |edges: &mut dyn Iterator<Item = Instant>, to: Instant| {
            let span = to.0 - edges.min().unwrap_or(to).0;
            let days = (span / 8 / Instant::DAY).max(1) * Instant::DAY;
            if (1..Instant::DAY).contains(&span) { span / 8 / 1_000_000 * 1_000_000 } else { days }
        };
        let inside = Instant(claim.valid_from.0 + step(&mut self.valid_edges(), claim.valid_from));
        let fits = !matches!(claim.valid_to, End::At(end) if end <= inside);
        Point {
            valid: if fits { inside } else { claim.valid_from },
            known: Instant(last.recorded_at.0 + step(&mut self.known_edges(), last.recorded_at)),
        }
    }
}
