//! Pairs of facts that contradict each other.

use palimpsest_text::Language;
use palimpsest_ui::{Localized, parse_scenario};
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The newer fact is plainly right.
    ClearUpdate,
    Ambiguous,
    EvenlyMatched,
    /// The better source says one thing, and the later one another.
    RuleConflict,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    pub kind: Kind,
    #[serde(default)]
    pub topic: Localized,
    pub older: Localized,
    pub newer: Localized,
}

impl Kind {
    pub const ALL: [Self; 4] =
        [Self::ClearUpdate, Self::Ambiguous, Self::EvenlyMatched, Self::RuleConflict];

    pub fn name(self, lang: Language) -> &'static str {
        lang.pick(
            ["Clear updates", "Ambiguous", "Evenly matched", "Rule conflicts"],
            ["분명한 갱신", "모호함", "팽팽함", "규칙 충돌"],
        )[self as usize]
    }
}

pub fn built_in() -> Vec<Pair> {
    parse_scenario(include_bytes!("../presets/pairs.json"), Language::English).expect("valid pairs")
}
