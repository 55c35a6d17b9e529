//! Pairs of facts that contradict each other.

use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Localized, is_default, parse_scenario};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The newer fact is plainly right.
    ClearUpdate,
    /// The newer fact may or may not be a change.
    #[default]
    Ambiguous,
    /// Nothing speaks for either fact.
    EvenlyMatched,
    /// The better source says one thing, and the later one another.
    RuleConflict,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Pair {
    /// Its group in the menu, and which of `chances` applies. By default `ambiguous`.
    #[serde(default)]
    pub kind: Kind,
    /// What the two facts are about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub topic: Localized,
    /// The fact that was learnt earlier.
    pub older: Localized,
    /// The fact that contradicts it.
    pub newer: Localized,
    /// How often a judge that you measured picked whichever fact was listed first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picks_first: Option<PicksFirst>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PicksFirst {
    /// From 0 to 1, with the older fact listed first.
    pub older_first: f64,
    /// From 0 to 1, with the newer fact listed first.
    pub newer_first: f64,
}

impl Kind {
    pub const ALL: [Self; 4] =
        [Self::ClearUpdate, Self::Ambiguous, Self::EvenlyMatched, Self::RuleConflict];
}

impl Pair {
    /// The reported chance of A, with the older fact as A and then with the newer.
    pub fn reported(&self) -> Option<[f64; 2]> {
        self.picks_first.map(|it| [it.older_first, it.newer_first])
    }

    /// For menus and tables.
    pub fn name(&self, lang: Language) -> String {
        match self.topic.get(lang).trim() {
            "" => shorten(self.older.get(lang), 32),
            topic => topic.into(),
        }
    }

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
}
