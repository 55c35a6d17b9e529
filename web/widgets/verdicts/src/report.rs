//! The table that TOKI reports. Nothing here was measured by us.

use std::sync::LazyLock;

use palimpsest_text::Language;
use palimpsest_ui::{Localized, parse_scenario};
use serde::{Deserialize, Serialize};

pub const ANOMALIES: [&str; 3] = ["N1", "N2", "N3"];

#[derive(Deserialize)]
pub struct Report {
    pub rows: Vec<Row>,
    pub caveats: Vec<Caveat>,
}

#[derive(Deserialize)]
pub struct Row {
    pub system: String,
    pub method: Method,
    pub cells: [Cell; 3],
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Transcribed,
    Run,
}

#[derive(Deserialize)]
pub struct Cell {
    pub claimed: Mark,
    pub observed: Mark,
    pub grounds: Option<Localized>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Mark {
    #[serde(rename = "A")]
    Admits,
    #[serde(rename = "X")]
    Excludes,
    #[serde(rename = "-")]
    Abstains,
}

/// A claim together with what was observed.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Fault,
    Unobserved,
    Contradicted,
    NoFault,
    NoVerdict,
}

/// An empty list stands for all.
#[derive(Deserialize)]
pub struct Caveat {
    systems: Vec<String>,
    anomalies: Vec<String>,
    method: Option<Method>,
    pub text: Localized,
}

pub static REPORT: LazyLock<Report> = LazyLock::new(|| {
    parse_scenario(include_bytes!("../presets/toki.json"), Language::English)
        .expect("a valid report")
});

impl Report {
    /// The positions of the rows that were checked in this way, or else of all.
    pub fn checked_by(&self, method: Option<Method>) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(move |&at| method.is_none_or(|it| self.rows[at].method == it))
    }

    pub fn caveats_on(&self, row: &Row, column: usize) -> impl Iterator<Item = &Caveat> {
        self.caveats.iter().filter(move |caveat| caveat.bears_on(row, column))
    }
}

impl Cell {
    pub fn standing(&self) -> Standing {
        match (self.claimed, self.observed) {
            (Mark::Abstains, _) => Standing::NoVerdict,
            (_, Mark::Abstains) => Standing::Unobserved,
            (Mark::Admits, Mark::Admits) => Standing::Fault,
            (Mark::Excludes, Mark::Excludes) => Standing::NoFault,
            _ => Standing::Contradicted,
        }
    }
}

impl Standing {
    pub const ALL: [Self; 5] =
        [Self::Fault, Self::Unobserved, Self::Contradicted, Self::NoFault, Self::NoVerdict];
}

impl Caveat {
    fn bears_on(&self, row: &Row, column: usize) -> bool {
        (self.systems.is_empty()
            || self.systems.iter().any(|system| row.system.starts_with(system)))
            && (self.anomalies.is_empty()
                || self.anomalies.iter().any(|anomaly| anomaly == ANOMALIES[column]))
            && self.method.is_none_or(|method| method == row.method)
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;

    #[test]
    fn the_table_is_the_reported_one() {
        let cells = REPORT.rows.iter().flat_map(|row| &row.cells);
        let letter = |mark: Mark| ["A", "X", "–"][mark as usize];
        let marks = cells.map(|cell| [cell.claimed, cell.observed].map(letter).concat());
        assert_eq!(
            Vec::from_iter(marks).join(" "),
            "–– –– AA AA AA AA A– AX AA AA –– AA A– –– AA –– AA AA \
             –– A– AA –– AA AA –– AA AA AA AA –– XX XX XX XX XX XX"
        );
    }

    #[test]
    fn a_cell_has_its_own_grounds_and_caveats() {
        let is_wanted = |row: &&Row| row.system == "Letta" && row.method == Method::Run;
        let row = REPORT.rows.iter().find(is_wanted).unwrap();
        assert!(row.cells[2].grounds.as_ref().unwrap().get(English).contains("order of entries"));
        let caveats = REPORT.caveats_on(row, 2).map(|caveat| caveat.text.get(English).as_str());
        let caveats = String::from_iter(caveats);
        assert!(caveats.contains("do keep old values"));
        assert!(!caveats.contains("Zep"));
    }
}
