//! The facts, the store that takes them and the reader's question, with every way of changing them.

mod saved;

use std::sync::Arc;

use palimpsest_formats::{Record, record_now};
use palimpsest_memory::{Instant, Intent, Retention};
use palimpsest_text::calendar::{end_of_day, start_of_day};

pub use saved::Saved;

use crate::history::{History, Key, Point};
use crate::sheet::Sheet;

#[derive(Clone, PartialEq)]
pub struct GridScenario {
    pub sheet: Sheet,
    /// The example that this is, until the reader changes it.
    preset: Option<usize>,
    /// Whether any record was imported or typed by the reader.
    is_private: bool,
    pub key: Key,
    pub point: Point,
    /// A point that the axes must include. Dragging leaves it alone, so they hold still.
    pub anchor: Point,
    pub retention: Retention,
}

impl GridScenario {
    /// Opens on the first record's key.
    fn of(records: Vec<Record>) -> Self {
        let key = records.first().map(Key::of).unwrap_or_default();
        let sheet = Sheet { records: records.into_iter().collect() };
        let point = sheet.history(&key).latest_point().within_calendar();
        let retention = Retention::Bitemporal;
        Self { sheet, preset: None, is_private: false, key, point, anchor: point, retention }
    }

    pub fn imported(records: Vec<Record>) -> Self {
        Self { is_private: true, ..Self::of(records) }
    }

    pub fn history(&self) -> History {
        self.sheet.history(&self.key)
    }

    pub fn drag_to(&mut self, point: Point) {
        self.point = point.within_calendar();
    }

    /// Unlike a drag, this makes the axes follow.
    pub fn go_to(&mut self, point: Point) {
        self.drag_to(point);
        self.anchor = self.point;
    }

    pub fn show_key(&mut self, key: Key) {
        self.key = key;
        self.go_to(self.history().latest_point());
    }

    /// Adds a record that the reader has typed, and goes to where it can be seen.
    pub fn add(&mut self, record: Record) {
        let (valid, recorded) = (record.claim.valid_from, record.recorded_at);
        self.extend(vec![record]);
        let known =
            if recorded == start_of_day(recorded) { end_of_day(recorded) } else { recorded };
        self.go_to(Point { valid, known: known.max(self.point.known) });
    }

    /// Adds a file's records as if they were made `now`, whatever the file says.
    pub fn merge(&mut self, mut records: Vec<Record>, now: Instant) {
        let last = self.sheet.iter().map(|record| record.recorded_at).fold(now, Instant::max);
        record_now(&mut records, last);
        self.extend(records);
        self.show_key(self.key.clone());
    }

    pub fn replace(&mut self, at: usize, mut record: Record) {
        self.sheet.adopt(std::slice::from_mut(&mut record));
        let key = Key::of(&record);
        self.records_mut()[at] = Arc::new(record);
        self.show_own(key);
    }

    pub fn remove(&mut self, at: usize) {
        self.records_mut().remove(at);
        let first = self.sheet.iter().next().map(Key::of);
        if let Some(key) = first.filter(|_| self.history().records.is_empty()) {
            self.show_key(key);
        }
    }

    pub fn set_intent(&mut self, at: usize, intent: Intent) {
        if self.sheet.records[at].claim.intent != intent {
            Arc::make_mut(&mut self.records_mut()[at]).claim.intent = intent;
        }
    }

    fn extend(&mut self, mut records: Vec<Record>) {
        self.sheet.adopt(&mut records);
        if let Some(key) = records.first().map(Key::of) {
            self.records_mut().extend(records.into_iter().map(Arc::new));
            self.show_own(key);
        }
    }

    /// Turns to a key to which the reader has brought words of their own.
    fn show_own(&mut self, key: Key) {
        self.is_private = true;
        if key != self.key {
            self.show_key(key);
        }
    }

    fn records_mut(&mut self) -> &mut Vec<Arc<Record>> {
        self.preset = None;
        self.sheet.records.to_mut()
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::testing::{alice, facts, instant};

    #[test]
    fn a_drag_shares_the_whole_sheet_and_an_edit_every_other_record() {
        let before = alice();
        let mut after = before.clone();
        after.drag_to(Point::EPOCH);
        assert!(std::ptr::eq(&*before.sheet.records, &*after.sheet.records));
        assert_eq!(after.anchor, before.anchor);
        after.set_intent(1, Intent::Correction);
        let is_shared =
            |at: usize| Arc::ptr_eq(&before.sheet.records[at], &after.sheet.records[at]);
        assert_eq!([0, 1].map(is_shared), [true, false]);
    }

    #[test]
    fn a_changed_example_is_work_and_is_private_once_it_has_the_readers_words() {
        let mut scenario = alice();
        scenario.set_intent(1, Intent::Change);
        assert_eq!(scenario.work_title(English), None);
        scenario.set_intent(1, Intent::Correction);
        assert_eq!(scenario.work_title(English).unwrap(), "Alice · prescription (2)");
        assert!(!scenario.is_private());
        scenario.add(facts("Mina,desk,3F,2024-01-01").remove(0));
        assert!(scenario.is_private());
        assert_eq!(scenario.key.label(), "Mina · desk");
    }

    #[test]
    fn merged_facts_are_recorded_now_and_never_before_the_last_record() {
        for (now, recorded) in [("2026-01-02", "2026-01-02"), ("2020-01-01", "2024-04-15")] {
            let mut scenario = alice();
            scenario.merge(facts("Alice,prescription,aspirin,2024-02-29"), instant(now));
            let times = Vec::from_iter(scenario.history().known_edges());
            assert_eq!(times, ["2024-03-01", "2024-04-15", recorded].map(instant));
        }
    }

    #[test]
    fn deleting_a_keys_last_record_shows_another_key() {
        let mut scenario =
            GridScenario::of(facts("Mina,desk,3F,2024-01-01\nJun,desk,7F,2024-01-01"));
        scenario.remove(0);
        assert_eq!(scenario.key.label(), "Jun · desk");
    }
}
