//! What the tests share: scenarios, and what a reader would be told of them in English.

use palimpsest_formats::{Date, Field, Record, at_once};
use palimpsest_memory::{Instant, Memory};
use palimpsest_text::Language::English;
use palimpsest_ui::Scenario;

use crate::history::Point;
use crate::reading::records_in;
use crate::scenario::GridScenario;
use crate::sentence;

pub fn alice() -> GridScenario {
    GridScenario::preset(0, English).unwrap()
}

/// From lines of subject, predicate, object and start.
pub fn facts(lines: &str) -> Vec<Record> {
    records_in(format!("subject,predicate,object,valid_from\n{lines}").as_bytes(), false).unwrap()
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
    sentence::answer(&store(scenario), &scenario.history(), scenario.point, English).value
}

pub fn reason(scenario: &GridScenario) -> String {
    let GridScenario { retention, point, .. } = *scenario;
    sentence::reason(&store(scenario), &scenario.history(), retention, point, English)
}
