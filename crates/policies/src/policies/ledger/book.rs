//! The ledger's way through the memory engine, which gives each line dates, a source and an audit row.

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_formats::format_instant;
use palimpsest_memory::{Claim, End, Instant, Memory};
use palimpsest_text::Moment;

use super::line::{self, Line};
use crate::Entry;
use palimpsest_reading::Sentence;

const SUBJECT: &str = "user";
const DAYS_BACK: [(&str, i64); 4] = [
    ("day before yesterday, 그저께, 그제", 2),
    ("yesterday, last night, 어제", 1),
    ("last week, a week ago, 지난주", 7),
    ("two weeks ago", 14),
];

/// Only current facts are ever read back, and those are the lines. The rest is for the reader.
pub struct Book {
    memory: Memory,
    now: Instant,
    /// The value that the store now holds for each key.
    held: BTreeMap<String, String>,
    pub entries: Vec<Entry>,
}

impl Book {
    /// Goes on from the lines that earlier entries left, whose history no write depends on.
    pub fn open(lines: Vec<Line>, now: Instant) -> Self {
        let mut book =
            Self { memory: Memory::new(), now, held: BTreeMap::new(), entries: Vec::new() };
        book.settle(lines, now, "earlier");
        book.entries.clear();
        book
    }

    /// The store has the last word on a value, so the budget is checked after it too.
    pub fn settle_within(
        &mut self,
        lines: Vec<Line>,
        budget: usize,
        since: Instant,
        source: &str,
    ) -> Vec<Line> {
        let held = self.settle(lines, since, source);
        let fitting = line::fit(held.clone(), budget);
        if fitting != held { self.settle_within(fitting, budget, since, source) } else { held }
    }

    /// Writes what it takes for the store to hold just these lines, and gives them as it then holds them.
    fn settle(&mut self, lines: Vec<Line>, since: Instant, source: &str) -> Vec<Line> {
        let valued = || lines.iter().filter(|line| !line.value.is_empty());
        let kept = BTreeSet::from_iter(valued().map(|line| &line.key));
        for key in Vec::from_iter(self.held.keys().filter(|key| !kept.contains(key)).cloned()) {
            self.write(&key, "", since, &format!("{source}: evicted"));
        }
        for line in valued() {
            if self.held.get(&line.key) != Some(&line.value) {
                self.write(&line.key, &line.value, since, source);
            }
        }
        let stored = |line: Line| match self.held.get(&line.key) {
            Some(value) => Some(Line { value: value.clone(), ..line }),
            None => line.value.is_empty().then_some(line),
        };
        lines.into_iter().filter_map(stored).collect()
    }

    /// The conversation's date, less what the sentence says has passed. With no date, now.
    pub fn since(&self, date: &str, sentence: Option<&Sentence>) -> Instant {
        let Some(Moment(minutes)) = Moment::parse(date) else { return self.now };
        let back = DAYS_BACK.iter().find(|(phrases, _)| {
            sentence.is_some_and(|sentence| sentence.says(&sentence.whole(), phrases))
        });
        Instant(minutes * 60_000_000 - back.map_or(0, |(_, days)| days * Instant::DAY))
    }

    fn write(&mut self, key: &str, value: &str, since: Instant, source: &str) {
        let entry = Entry {
            subject: SUBJECT.into(),
            predicate: key.into(),
            object: value.into(),
            valid_from: format_instant(since),
            recorded_at: format_instant(self.now),
            source: source.into(),
        };
        if self.memory.write(&claim(&entry, since), self.now).is_ok() {
            self.entries.push(entry);
        }
        match self.memory.read(SUBJECT, key, Instant(i64::MAX - 1), Instant::FOREVER).object() {
            Some(value) => self.held.insert(key.into(), value.into()),
            None => self.held.remove(key),
        };
    }
}

fn claim(entry: &Entry, since: Instant) -> Claim {
    let object = Some(entry.object.clone()).filter(|object| !object.is_empty());
    Claim {
        object,
        // A line replaces what the ledger held, whatever its date.
        valid_to: End::Open,
        source: Some(entry.source.clone()),
        ..Claim::retraction(SUBJECT, &entry.predicate, since)
    }
}
