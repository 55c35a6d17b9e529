//! Comparisons that other people published. Their counts are inputs; every p is computed here.

use std::sync::LazyLock;

use palimpsest_ui::Localized;
use serde::Deserialize;

use crate::scenario::Test;

/// The default first, and the paper's before the replication's.
pub const PRESETS: &[(&str, &str)] = &[
    ("gpt-4.1-mini", include_str!("../presets/gpt-4.1-mini.json")),
    ("gpt-4.1", include_str!("../presets/gpt-4.1.json")),
    ("gpt-5.4", include_str!("../presets/gpt-5.4.json")),
    ("replication", include_str!("../presets/replication.json")),
    ("dated", include_str!("../presets/dated.json")),
    ("keyed", include_str!("../presets/keyed.json")),
    ("long", include_str!("../presets/long.json")),
    ("keyed-long", include_str!("../presets/keyed-long.json")),
];

pub static REPORTS: LazyLock<Vec<Report>> = LazyLock::new(|| {
    let read = |(_, json): &(_, &str)| serde_json::from_slice(json.as_bytes());
    PRESETS.iter().map(read).collect::<Result<_, _>>().expect("the tests open every preset")
});

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Publisher {
    Paper,
    Replication,
}

#[derive(Deserialize)]
pub struct Report {
    pub by: Publisher,
    pub label: Localized,
    pub first: Localized,
    pub second: Localized,
    pub questions: u32,
    pub right: [u32; 2],
    /// How many only the first, and only the second, got right, if that was published.
    pub split: Option<[u32; 2]>,
    /// The p that it printed, which is the corrected test's.
    pub printed_p: Option<f64>,
}

impl Report {
    /// So that the sentence agrees with the p that the paper prints.
    pub fn test(&self) -> Test {
        if self.by == Publisher::Paper { Test::Corrected } else { Test::Exact }
    }

    /// Without a published split, the one with the most disagreement, whose p is the largest.
    pub fn counts(&self) -> [u32; 4] {
        let [first, second] = self.right;
        let fewest_shared = (first + second).saturating_sub(self.questions);
        let [only_first, only_second] = self.split.unwrap_or(self.right.map(|n| n - fewest_shared));
        [first - only_first, only_first, only_second, self.questions - first - only_second]
    }
}
