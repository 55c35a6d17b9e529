//! Comparisons that other people published. Their counts are inputs; every p is computed here.

use std::sync::LazyLock;

use palimpsest_ui::Localized;
use serde::Deserialize;

use super::table::Table;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Publisher {
    Paper,
    Replication,
}

#[derive(Deserialize)]
pub struct Reported {
    pub name: String,
    pub by: Publisher,
    pub label: Localized,
    first: Localized,
    second: Localized,
    questions: u32,
    right: [u32; 2],
    /// How many only the first, and only the second, got right, if that was published.
    pub split: Option<[u32; 2]>,
}

/// The default first, and the paper's before the replication's.
pub static REPORTED: LazyLock<Vec<Reported>> = LazyLock::new(|| {
    serde_json::from_slice(include_bytes!("../presets/reported.json")).expect("valid comparisons")
});

impl Reported {
    /// Without a published split, the one with the most disagreement, whose p is the largest.
    pub fn table(&self) -> Table {
        let [first, second] = self.right;
        let fewest_shared = (first + second).saturating_sub(self.questions);
        let [only_first, only_second] = self.split.unwrap_or(self.right.map(|n| n - fewest_shared));
        Table {
            first: self.first.clone(),
            second: self.second.clone(),
            both: first - only_first,
            only_first,
            only_second,
            neither: self.questions - first - only_second,
            ..Table::default()
        }
    }
}
