//! The table that TOKI reports. Nothing here was measured by us.

use std::sync::LazyLock;

use palimpsest_text::Language;
use palimpsest_ui::{Localized, parse_scenario};
use serde::Deserialize;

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

#[derive(Clone, Copy, PartialEq, Deserialize)]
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

impl Caveat {
    pub fn bears_on(&self, row: &Row, column: usize) -> bool {
        (self.systems.is_empty()
            || self.systems.iter().any(|system| row.system.starts_with(system)))
            && (self.anomalies.is_empty()
                || self.anomalies.iter().any(|anomaly| anomaly == ANOMALIES[column]))
            && self.method.is_none_or(|method| method == row.method)
    }
}
