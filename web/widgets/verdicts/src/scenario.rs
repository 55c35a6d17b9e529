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
    /// The anomaly that is singled out: the open cell's, if there is one.
    pub column: Option<usize>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SavedSelection {
    /// Which rows are shown: `all`, `transcribed` or `run`.
    rows: Option<String>,
    /// The system of the cell to open, such as `mem0 v3`. If `rows` leaves it out, all are shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    system: Option<String>,
    /// Tells apart the two rows of a system that was both transcribed and run.
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Method>,
    /// `N1`, `N2` or `N3`: the column of that cell or, with none open, the column to speak of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = ANOMALIES)))]
    anomaly: Option<String>,
}

impl Scenario for Selection {
    type Saved = SavedSelection;

    const PRESETS: &[(&str, &str)] = &[
        ("all", r#"{"rows": "all"}"#),
        ("transcribed", r#"{"rows": "transcribed"}"#),
        ("run", r#"{"rows": "run"}"#),
    ];

    const OUTDATES: &[(&str, &[&str])] =
        &[("rows", &["system", "method"]), ("system", &["method"])];

    fn from_saved(saved: SavedSelection, lang: Language) -> Result<Self, String> {
        let filters = FILTERS.map(|(name, _)| name);
        let filter = saved.rows.map_or(Ok(0), |name| pick("rows", &name, &filters, lang))?;
        let method = FILTERS[filter].1;
        let is_meant = |&at: &usize| saved.method.is_none_or(|it| REPORT.rows[at].method == it);
        // A system's row among those on show comes before its other.
        let mut rows = Vec::from_iter(REPORT.checked_by(method).filter(is_meant));
        rows.extend(REPORT.checked_by(None).filter(is_meant));
        let mut systems =
            Vec::from_iter(REPORT.checked_by(saved.method).map(|at| &*REPORT.rows[at].system));
        systems.dedup();
        let system = saved.system.map(|name| pick("system", &name, &systems, lang)).transpose()?;
        let row = system
            .and_then(|it| rows.into_iter().find(|&at| REPORT.rows[at].system == systems[it]));
        let column =
            saved.anomaly.map(|name| pick("anomaly", &name, &ANOMALIES, lang)).transpose()?;
        let column = column.or(row.and(Some(0)));
        let method = method.filter(|&it| row.is_none_or(|at| REPORT.rows[at].method == it));
        Ok(Self { method, opened: row.zip(column), column })
    }

    fn to_saved(&self, _lang: Language) -> SavedSelection {
        let filter = FILTERS.iter().find(|(_, method)| *method == self.method);
        let row = self.opened.map(|(row, _)| &REPORT.rows[row]);
        SavedSelection {
            rows: filter.map(|&(name, _)| name.into()),
            system: row.map(|row| row.system.clone()),
            method: row.map(|row| row.method),
            anomaly: self.column.map(|column| ANOMALIES[column].into()),
        }
    }
}

impl Selection {
    /// Closes the open cell, whose row may go.
    pub fn filter(&mut self, method: Option<Method>) {
        *self = Self { method, opened: None, column: None };
    }

    pub fn toggle(&mut self, row: usize, column: usize) {
        self.opened = Some((row, column)).filter(|cell| self.opened != Some(*cell));
        self.column = self.opened.map(|(_, column)| column);
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::{updated, write_scenario};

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
                let selection = Selection { method, opened: Some(cell), column: Some(cell.1) };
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
        assert!(fault(r#"{"method": "run", "system": "mem0 v2"}"#).contains("no system “mem0 v2”"));
    }

    #[test]
    fn each_update_keeps_what_still_fits() {
        let mut selection = read(r#"{"rows": "run"}"#).unwrap();
        for (fields, saved) in [
            (r#"{"anomaly":"N2"}"#, r#"{"rows":"run","anomaly":"N2"}"#),
            (
                r#"{"system":"Zep"}"#,
                r#"{"rows":"run","system":"Zep","method":"run","anomaly":"N2"}"#,
            ),
            (
                r#"{"system":"MIRIX"}"#,
                r#"{"rows":"all","system":"MIRIX","method":"transcribed","anomaly":"N2"}"#,
            ),
            (
                r#"{"system":"Zep","method":"run"}"#,
                r#"{"rows":"all","system":"Zep","method":"run","anomaly":"N2"}"#,
            ),
            (r#"{"rows":"transcribed"}"#, r#"{"rows":"transcribed","anomaly":"N2"}"#),
            (r#"{"preset":"run","anomaly":"N3"}"#, r#"{"rows":"run","anomaly":"N3"}"#),
        ] {
            selection = updated(&selection, fields, English).unwrap();
            assert_eq!(write_scenario(&selection, English), saved);
        }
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
