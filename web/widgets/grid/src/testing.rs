//! What the tests share: scenarios, and what a reader would be told of them in English.

use palimpsest_formats::{Date, Field, Record, UnicodeTables, at_once};
use palimpsest_grid_import::Facts;
use palimpsest_memory::{Instant, Memory};
use palimpsest_text::Language::{self, English};
use palimpsest_ui::Scenario;

use crate::history::{Point, Store};
use crate::scenario::GridScenario;
use crate::sentence::{self, QUOTED};

pub fn alice() -> GridScenario {
    GridScenario::preset(0, English).unwrap()
}

/// The file reader, which in a browser is another bundle.
pub fn read_file(bytes: &[u8], as_written: bool, lang: Language) -> Facts {
    palimpsest_grid_import::read_file(bytes, as_written, &UnicodeTables, lang)
}

/// From lines of subject, predicate, object and start.
pub fn facts(lines: &str) -> Vec<Record> {
    let csv = format!("subject,predicate,object,valid_from\n{lines}");
    read_file(csv.as_bytes(), false, English).unwrap().into_iter().map(Record::from).collect()
}

pub fn instant(text: &str) -> Instant {
    Date::parse(Field::Valid, text, None, None).unwrap().instant
}

pub fn ask(scenario: &mut GridScenario, valid: &str, known: &str) {
    let point = Point { valid: instant(valid), ..scenario.point };
    scenario.go_to(point.with_typed(Field::Known, known).unwrap());
}

pub fn store(scenario: &GridScenario) -> Memory {
    at_once(scenario.history().store(scenario.retention)).unwrap()
}

pub fn answer(scenario: &GridScenario) -> String {
    sentence::answer(&store(scenario), &scenario.history(), scenario.point, QUOTED, English).value
}

pub fn reason(scenario: &GridScenario) -> String {
    let GridScenario { retention, point, .. } = *scenario;
    let store = at_once(Store::of(scenario.history(), retention)).unwrap();
    sentence::reason(&store, &scenario.history(), retention, point, English)
}
