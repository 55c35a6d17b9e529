//! Pairs of facts that contradict each other.

use palimpsest_text::Language;
use palimpsest_ui::{Localized, is_default, parse_scenario};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The newer fact is plainly right.
    ClearUpdate,
    Ambiguous,
    EvenlyMatched,
    /// The better source says one thing, and the later one another.
    RuleConflict,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub topic: Localized,
    pub older: Localized,
    pub newer: Localized,
}

impl Kind {
    pub const ALL: [Self; 4] =
        [Self::ClearUpdate, Self::Ambiguous, Self::EvenlyMatched, Self::RuleConflict];
}

impl Pair {
    pub fn is_contradiction(&self) -> bool {
        Language::ALL.into_iter().all(|lang| {
            let (older, newer) = (self.older.get(lang), self.newer.get(lang));
            !older.is_empty() && !newer.is_empty() && older != newer
        })
    }
}

pub fn built_in() -> Vec<Pair> {
    parse_scenario(include_bytes!("../presets/pairs.json"), Language::English).expect("valid pairs")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_36_pairs_in_four_kinds() {
        let count = |kind| built_in().iter().filter(|pair| pair.kind == kind).count();
        assert_eq!(Kind::ALL.map(count), [8, 12, 10, 6]);
    }

    #[test]
    fn they_are_in_the_order_of_the_menu_so_that_a_saved_position_holds() {
        assert!(built_in().is_sorted_by_key(|pair| pair.kind as usize));
    }
}
