//! Which rows are on show, and which cell is open.

use palimpsest_text::Language;
use palimpsest_ui::{Scenario, pick};
use serde::{Deserialize, Serialize};

use crate::report::{ANOMALIES, Method, REPORT};

pub const FILTERS: [(&str, Option<Method>); 3] =
    [("all", None), ("transcribed", Some(Method::Transcribed)), ("run", Some(Method::Run))];

#[derive(Clone, PartialEq)]
pub struct Selection {
    /// `None` shows every row.
    pub method: Option<Method>,
    /// A row of the whole report, and a column.
    pub opened: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSelection {
    rows: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    system: Option<String>,
    /// Tells apart the two rows of a system that was both transcribed and run.
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Method>,
    #[serde(skip_serializing_if = "Option::is_none")]
    anomaly: Option<String>,
}

impl Scenario for Selection {
    type Saved = SavedSelection;

    const PRESETS: &[(&str, &str)] = &[
        ("all", r#"{"rows": "all"}"#),
        ("transcribed", r#"{"rows": "transcribed"}"#),
        ("run", r#"{"rows": "run"}"#),
    ];

    fn from_saved(saved: SavedSelection, lang: Language) -> Result<Self, String> {
        let filters = FILTERS.map(|(name, _)| name);
        let filter = saved.rows.map_or(Ok(0), |name| pick("rows", &name, &filters, lang))?;
        let method = FILTERS[filter].1;
        let is_meant = |&at: &usize| saved.method.is_none_or(|it| REPORT.rows[at].method == it);
        let rows = Vec::from_iter(REPORT.checked_by(method).filter(is_meant));
        let systems = Vec::from_iter(rows.iter().map(|&at| &*REPORT.rows[at].system));
        let system = saved.system.map(|name| pick("system", &name, &systems, lang)).transpose()?;
        let column =
            saved.anomaly.map_or(Ok(0), |name| pick("anomaly", &name, &ANOMALIES, lang))?;
        Ok(Self { method, opened: system.map(|at| (rows[at], column)) })
    }

    fn to_saved(&self, _lang: Language) -> SavedSelection {
        let filter = FILTERS.iter().find(|(_, method)| *method == self.method);
        let (row, column) = self.opened.map(|(row, column)| (&REPORT.rows[row], column)).unzip();
        SavedSelection {
            rows: filter.map(|&(name, _)| name.into()),
            system: row.map(|row| row.system.clone()),
            method: row.map(|row| row.method),
            anomaly: column.map(|column| ANOMALIES[column].into()),
        }
    }
}

impl Selection {
    /// Closes the open cell, whose row may go.
    pub fn filter(&mut self, method: Option<Method>) {
        *self = Self { method, opened: None };
    }

    pub fn toggle(&mut self, row: usize, column: usize) {
        self.opened = Some((row, column)).filter(|cell| self.opened != Some(*cell));
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::write_scenario;

    use super::*;

    fn read(json: &str) -> Result<Selection, String> {
        Selection::read(json.as_bytes(), English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<Selection>();
    }

    #[test]
    fn every_cell_reopens() {
        for (_, method) in FILTERS {
            for cell in REPORT.checked_by(method).flat_map(|row| [0, 1, 2].map(|it| (row, it))) {
                let selection = Selection { method, opened: Some(cell) };
                assert!(read(&write_scenario(&selection, English)) == Ok(selection), "{cell:?}");
            }
        }
    }

    #[test]
    fn an_unknown_name_is_refused_with_the_choices() {
        let fault = |json| read(json).err().unwrap();
        assert_eq!(
            fault(r#"{"rows": "some"}"#),
            "There is no rows “some”. Use one of: all, transcribed, run."
        );
        assert_eq!(
            fault(r#"{"anomaly": "N4"}"#),
            "There is no anomaly “N4”. Use one of: N1, N2, N3."
        );
        assert!(fault(r#"{"rows": "run", "system": "mem0 v2"}"#).contains("no system “mem0 v2”"));
    }

    #[test]
    fn a_second_press_or_another_filter_closes_the_cell() {
        let mut selection = read(r#"{"system": "mem0 v2"}"#).unwrap();
        selection.toggle(0, 0);
        assert_eq!(selection.opened, None);
        selection.toggle(0, 2);
        assert_eq!(selection.opened, Some((0, 2)));
        selection.filter(Some(Method::Run));
        assert_eq!(write_scenario(&selection, English), r#"{"rows":"run"}"#);
    }
}
