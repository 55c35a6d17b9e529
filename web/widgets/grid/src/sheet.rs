//! The widget's input: records, and where the reader is looking. Stores are built from it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use palimpsest_formats::calendar::{end_of_day, start_of_day};
use palimpsest_formats::{Progress, Record, replay_gradually};
use palimpsest_memory::{End, Error, Instant, Intent, Memory, Retention, plain_name};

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
    pub has_correction: bool,
}

impl Point {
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

    /// The predicates whose values hold side by side.
    pub fn many_valued(&self) -> HashSet<&String> {
        let marked = self.records.iter().filter(|record| record.is_many_valued);
        marked.map(|record| &record.claim.predicate).collect()
    }

    /// Gives records that are about to join it the spelling and the kind that their keys have here.
    pub fn adopt(&self, records: &mut [Record]) {
        let plain = |record: &Record| {
            [&record.claim.subject, &record.claim.predicate].map(|it| plain_name(it))
        };
        let mut spellings = HashMap::<_, Vec<Key>>::new();
        for first in self.firsts() {
            spellings.entry(plain(&first)).or_default().push(Key::of(&first));
        }
        let many_valued = self.many_valued();
        for record in records {
            if let Some(known) =
                spellings.get(&plain(record)).filter(|it| !it.contains(&Key::of(record)))
            {
                Key { subject: record.claim.subject, predicate: record.claim.predicate } =
                    known[0].clone();
            }
            record.is_many_valued |= many_valued.contains(&record.claim.predicate);
        }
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
        // A file that was added may have said so of the predicate, on another subject's row.
        if let Some((_, first)) =
            records.first_mut().filter(|_| self.many_valued().contains(&key.predicate))
        {
            Arc::make_mut(first).is_many_valued = true;
        }
        let has_correction = records.iter().any(|(_, it)| it.claim.intent == Intent::Correction);
        History { key: key.clone(), records, has_correction }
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

    /// It pauses, as [`Progress`] describes.
    pub async fn store(self, retention: Retention) -> Result<Memory, Error> {
        replay_gradually(self.iter(), retention, &Progress::default()).await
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
