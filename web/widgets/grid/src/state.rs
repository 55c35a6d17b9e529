//! The widget's signals, and every way of changing them.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_formats::Record;
use palimpsest_memory::{Error, Intent, Memory, Retention, Row};
use palimpsest_text::Language;
use palimpsest_ui::TextFile;

use crate::files::Import;
use crate::form::Draft;
use crate::gradual::Gradual;
use crate::sheet::{History, Key, Point, Scenario, Sheet};

const UNDO_DEPTH: usize = 50;

#[derive(Clone, Copy)]
pub struct Grid {
    pub sheet: RwSignal<Sheet>,
    pub key: RwSignal<Key>,
    pub point: RwSignal<Point>,
    /// A point that the axes must include. Dragging leaves it alone, so they hold still.
    pub anchor: RwSignal<Point>,
    pub retention: RwSignal<Retention>,
    /// Counts changes to the sheet.
    pub revision: Memo<u32>,
    pub history: Memo<History>,
    pub store: Gradual<Result<Memory, Error>>,
    pub draft: RwSignal<Option<Draft>>,
    pub file: TextFile,
    pub import: RwSignal<Option<Import>>,
    /// The percentage done of a file that is being read.
    pub progress: RwSignal<Option<usize>>,
    /// Counts files, so that a slow one can tell that it was cancelled or overtaken.
    pub turn: StoredValue<u32>,
    /// Whether a file joins the facts on show or replaces them.
    pub merges: RwSignal<bool>,
    pub earlier: RwSignal<Vec<Scenario>>,
    opening: StoredValue<Scenario>,
    loads: StoredValue<u32>,
}

impl Grid {
    pub fn new(scenario: Scenario) -> Self {
        let opening = StoredValue::new(scenario.clone());
        let (sheet, key) = (RwSignal::new(scenario.sheet), RwSignal::new(scenario.key));
        let retention = RwSignal::new(scenario.retention);
        let history = Memo::new(move |_| sheet.read().history(&key.read()));
        Self {
            sheet,
            key,
            point: RwSignal::new(scenario.point),
            anchor: RwSignal::new(scenario.anchor),
            retention,
            revision: Memo::new(move |last: Option<&u32>| {
                sheet.track();
                last.map_or(0, |last| last + 1)
            }),
            history,
            store: Gradual::new(move || history.get().store(retention.get())),
            draft: RwSignal::new(None),
            file: TextFile::default(),
            import: RwSignal::new(None),
            progress: RwSignal::new(None),
            turn: StoredValue::new(0),
            merges: RwSignal::new(false),
            earlier: RwSignal::new(Vec::new()),
            opening,
            loads: StoredValue::new(0),
        }
    }

    /// The store of the key on show, which is empty until it has been built.
    pub fn with_memory<T>(self, look: impl FnOnce(&Memory) -> T) -> T {
        self.store.with(|built| match built {
            Some(Ok(memory)) => look(memory),
            _ => look(&Memory::new()),
        })
    }

    /// The rows under the query point: every value, or else a retraction.
    pub fn with_answer<T>(self, look: impl FnOnce(&Memory, &[Row]) -> T) -> T {
        let (key, Point { valid, known }) = (self.key.get(), self.point.get());
        self.with_memory(|memory| {
            let mut rows = memory.values(&key.subject, &key.predicate, valid, known);
            if rows.is_empty() {
                rows.extend(memory.read(&key.subject, &key.predicate, valid, known).row);
            }
            look(memory, &rows)
        })
    }

    pub fn go_to(self, point: Point) {
        self.point.set(point.within_calendar());
        self.anchor.set(point.within_calendar());
    }

    pub fn show_key(self, key: Key) {
        self.key.set(key);
        let point = self.history.read_untracked().latest_point();
        self.go_to(point);
    }

    pub fn load(self, mut scenario: Scenario) {
        self.loads.update_value(|loads| *loads += 1);
        scenario.sheet.origin = self.loads.get_value();
        self.remember();
        self.restore(scenario);
    }

    pub fn reset(self) {
        self.load(self.opening.get_value());
    }

    pub fn undo(self) {
        if let Some(scenario) = self.earlier.try_update(Vec::pop).flatten() {
            self.restore(scenario);
        }
    }

    /// Puts every untouched example in another language, those behind Undo and Reset too.
    pub fn translate(self, lang: Language) {
        self.opening.write_value().translate(lang);
        self.earlier.write().iter_mut().for_each(|scenario| scenario.translate(lang));
        let mut now = self.now();
        if now.sheet.preset.is_some() {
            now.translate(lang);
            self.key.set(now.key);
            self.sheet.set(now.sheet);
        }
    }

    pub fn add(self, mut records: Vec<Record>) {
        self.sheet.read_untracked().adopt(&mut records);
        let key = records.first().map(Key::of);
        self.edit(key, |all| all.extend(records.into_iter().map(Arc::new)));
        self.sheet.write().is_private = true;
    }

    pub fn replace(self, at: usize, mut record: Record) {
        self.sheet.read_untracked().adopt(std::slice::from_mut(&mut record));
        self.edit(Some(Key::of(&record)), |all| all[at] = Arc::new(record));
        self.sheet.write().is_private = true;
    }

    pub fn remove(self, at: usize) {
        self.edit(None, |all| drop(all.remove(at)));
        let first = self.sheet.read_untracked().records.first().map(|record| Key::of(record));
        if let Some(key) = first.filter(|_| self.history.read_untracked().records.is_empty()) {
            self.show_key(key);
        }
    }

    pub fn set_intent(self, at: usize, intent: Intent) {
        let mut record = Record::clone(&self.sheet.read_untracked().records[at]);
        if record.claim.intent != intent {
            record.claim.intent = intent;
            self.edit(None, |all| all[at] = Arc::new(record));
        }
    }

    fn edit(self, show: Option<Key>, change: impl FnOnce(&mut Vec<Arc<Record>>)) {
        self.remember();
        self.draft.set(None);
        self.import.set(None);
        self.sheet.update(|sheet| {
            sheet.preset = None;
            change(&mut sheet.records);
        });
        if let Some(key) = show.filter(|key| *key != *self.key.read_untracked()) {
            self.show_key(key);
        }
    }

    fn now(self) -> Scenario {
        Scenario {
            sheet: self.sheet.get_untracked(),
            key: self.key.get_untracked(),
            point: self.point.get_untracked(),
            anchor: self.anchor.get_untracked(),
            retention: self.retention.get_untracked(),
        }
    }

    fn remember(self) {
        self.earlier.update(|earlier| {
            earlier.push(self.now());
            earlier.drain(..earlier.len().saturating_sub(UNDO_DEPTH));
        });
    }

    fn restore(self, scenario: Scenario) {
        self.draft.set(None);
        self.import.set(None);
        self.sheet.set(scenario.sheet);
        self.key.set(scenario.key);
        self.retention.set(scenario.retention);
        self.point.set(scenario.point);
        self.anchor.set(scenario.anchor);
    }
}
