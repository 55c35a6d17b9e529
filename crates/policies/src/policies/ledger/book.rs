//! The ledger's way through the memory engine, which gives each line dates, a source and an audit row.

use palimpsest_formats::{Field, format_instant, parse_instant};
use palimpsest_memory::{Claim, End, Instant, Memory};
use palimpsest_text::Moment;

use super::line::Line;
use crate::Entry;
use crate::reading::Sentence;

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
    pub entries: Vec<Entry>,
}

impl Book {
    pub fn open<'a>(trail: impl Iterator<Item = &'a Entry>, now: Instant) -> Self {
        let mut memory = Memory::new();
        for entry in trail {
            let instant = |text| parse_instant(Field::ValidFrom, text, None).unwrap_or(now);
            _ = memory
                .write(&claim(entry, instant(&entry.valid_from)), instant(&entry.recorded_at));
        }
        Self { memory, now, entries: Vec::new() }
    }

    /// Writes what it takes for the store to hold just these lines, and gives them as it then holds them.
    pub fn settle(&mut self, lines: Vec<Line>, since: Instant, source: &str) -> Vec<Line> {
        let held = self
            .memory
            .facts(Instant::FOREVER)
            .into_iter()
            .filter(|fact| fact.valid.to == Instant::FOREVER);
        let held =
            Vec::from_iter(held.map(|fact| (fact.predicate.to_owned(), fact.object.to_owned())));
        let has_value =
            |key: &str| lines.iter().any(|line| line.key == key && !line.value.is_empty());
        for (key, _) in held.iter().filter(|(key, _)| !has_value(key)) {
            self.write(key, "", since, &format!("{source}: evicted"));
        }
        for line in lines.iter().filter(|line| {
            !line.value.is_empty()
                && !held.iter().any(|(key, value)| (key, value) == (&line.key, &line.value))
        }) {
            self.write(&line.key, &line.value, since, source);
        }
        let stored = |line: Line| {
            let value = self
                .memory
                .read(SUBJECT, &line.key, Instant(i64::MAX - 1), Instant::FOREVER)
                .object()
                .map(String::from);
            (value.is_some() || line.value.is_empty())
                .then(|| Line { value: value.unwrap_or_default(), ..line })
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
