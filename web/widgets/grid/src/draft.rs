//! A record that is being added, edited or retracted. What is typed is read as a file would be.

use palimpsest_formats::{Field, Record, Schema};
use palimpsest_grid_import::Facts;
use palimpsest_memory::{Claim, End};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::plain;
use crate::scenario::GridScenario;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Add,
    Retract,
    /// The record at this place in the sheet.
    Edit(usize),
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub purpose: Purpose,
    cells: Vec<(Field, String)>,
}

impl Draft {
    /// Unlike in a file's column, an end that is left empty here is one that is not given.
    pub fn new(purpose: Purpose, scenario: &GridScenario) -> Self {
        let record = match purpose {
            Purpose::Edit(at) => &*scenario.sheet.records[at],
            Purpose::Add | Purpose::Retract => &blank_at_point(scenario),
        };
        let text = |field| match (field, record.claim.valid_to) {
            (Field::ValidTo, End::Next) => String::new(),
            (Field::ValidTo, End::Open) => "infinity".to_owned(),
            (Field::Strategy, _) => record.claim.strategy.to_string(),
            _ => record.text(field),
        };
        let cells = Schema::FACTS.fields.iter().map(|&field| (field, text(field))).collect();
        Self { purpose, cells }
    }

    pub fn text(&self, field: Field) -> &str {
        self.cells.iter().find(|(name, _)| *name == field).map_or("", |(_, text)| text)
    }

    pub fn type_in(&mut self, field: Field, text: String) {
        if let Some((_, cell)) = self.cells.iter_mut().find(|(name, _)| *name == field) {
            *cell = text;
        }
    }

    /// The record, or all that is wrong with it. `read_cells` is the file reader's.
    pub async fn read(
        &self,
        read_cells: impl AsyncFn(&[(&str, &str)], Language) -> Facts,
        lang: Language,
    ) -> Result<Record, Vec<String>> {
        let cell = |field| self.cell(field);
        let mut record = plain::record(&cell);
        if record.is_none() {
            let cells = Vec::from_iter(self.cells.iter().map(|&(it, _)| (it.name(), cell(it))));
            record = read_cells(&cells, lang).await?.pop().map(Record::from);
        }
        record
            .filter(|record| self.purpose != Purpose::Add || record.claim.object.is_some())
            .ok_or_else(|| vec![t!(lang, form.incomplete).into()])
    }

    /// The record, if it is plainly spelt. A value that is not typed yet has a stand-in.
    pub fn so_far(&self) -> Option<Record> {
        plain::record(&|field| match self.cell(field).trim() {
            "" if field == Field::Object && self.purpose == Purpose::Add => "…",
            text => text,
        })
    }

    fn cell(&self, field: Field) -> &str {
        match self.text(field) {
            text if field == Field::ValidTo && text.trim().is_empty() => "next",
            text => text,
        }
    }
}

impl Purpose {
    pub fn apply(self, record: Record, scenario: &mut GridScenario) {
        match self {
            Self::Edit(at) => scenario.replace(at, record),
            Self::Add | Self::Retract => scenario.add(record),
        }
    }
}

/// Valid from the query point, and recorded there too unless that is before the last record.
fn blank_at_point(scenario: &GridScenario) -> Record {
    let (history, point) = (scenario.history(), scenario.point);
    let last = history.known_edges().last().unwrap_or(point.known_from());
    let recorded_at =
        if last <= point.known { point } else { history.latest_point() }.known_from().max(last);
    let claim = Claim::retraction(&history.key.subject, &history.key.predicate, point.valid);
    Record { claim, recorded_at, is_many_valued: false }
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::{UnicodeTables, at_once};
    use palimpsest_grid_import::read_cells;
    use palimpsest_text::Language::English;

    use super::*;
    use crate::testing::{alice, answer, ask};

    fn read(draft: &Draft) -> Result<Record, Vec<String>> {
        at_once(draft.read(async |cells, lang| read_cells(cells, &UnicodeTables, lang), English))
    }

    fn add(scenario: &mut GridScenario, value: &str, end: &str) -> Result<(), Vec<String>> {
        let mut draft = Draft::new(Purpose::Add, scenario);
        draft.type_in(Field::Object, value.into());
        draft.type_in(Field::ValidTo, end.into());
        read(&draft).map(|record| Purpose::Add.apply(record, scenario))
    }

    #[test]
    fn a_fact_with_no_end_holds_until_the_next_change_and_one_with_infinity_for_good() {
        let mut scenario = alice();
        for (end, expected) in [("", "amoxicillin"), ("infinity", "aspirin")] {
            ask(&mut scenario, "2024-03-20", "2024-06-01");
            add(&mut scenario, "aspirin", end).unwrap();
            assert_eq!(answer(&scenario), "aspirin");
            ask(&mut scenario, "2024-05-01", "2026-12-01");
            assert_eq!(answer(&scenario), expected);
        }
    }

    #[test]
    fn a_bad_draft_says_what_is_wrong() {
        let mut scenario = alice();
        assert_eq!(
            add(&mut scenario, "", "").unwrap_err(),
            ["Give a subject, a predicate and a value."]
        );
        assert!(
            add(&mut scenario, "aspirin", "someday").unwrap_err()[0]
                .starts_with("Valid until “someday” is not a date")
        );
    }

    #[test]
    fn an_edit_that_types_nothing_keeps_each_kind_of_end() {
        for end in ["", "infinity", "무기한", "2024-03-25", "25 March 2024"] {
            let mut scenario = alice();
            add(&mut scenario, "aspirin", end).unwrap();
            let record = read(&Draft::new(Purpose::Edit(2), &scenario)).unwrap();
            assert_eq!(record, *scenario.sheet.records[2]);
        }
    }
}
