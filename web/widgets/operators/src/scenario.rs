//! The contradiction as the reader has typed it. A fact that is not filled in opens all the same,
//! and the sentence says what it lacks.

use palimpsest_memory::Operator;
use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    Authority,
    Recency,
    Confidence,
}

impl Criterion {
    pub const ALL: [Self; 3] = [Self::Authority, Self::Recency, Self::Confidence];
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact<Text: Default = String> {
    pub object: Text,
    #[serde(default)]
    pub source: Text,
    pub confidence: f64,
    pub valid_from: String,
}

#[derive(Clone, PartialEq)]
pub struct Case {
    pub topic: String,
    /// The one on file, and the one that arrives.
    pub facts: [Fact; 2],
    /// Names with commas between them.
    pub authority: String,
    pub rules: Vec<Criterion>,
    pub pipeline: Vec<Operator>,
    /// Whether the person has accepted the new fact, once they have answered.
    pub accepted: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCase {
    #[serde(default)]
    topic: Localized,
    facts: [Fact<Localized>; 2],
    #[serde(default)]
    authority: Localized<Vec<String>>,
    #[serde(default)]
    rules: Vec<Criterion>,
    #[serde(default)]
    pipeline: Vec<Operator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<bool>,
}

impl Scenario for Case {
    type Saved = SavedCase;

    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("late-letter", include_str!("../presets/late-letter.json")),
    ];

    fn from_saved(saved: SavedCase, lang: Language) -> Result<Self, String> {
        Ok(Self {
            topic: saved.topic.get(lang).clone(),
            facts: saved.facts.map(|fact| fact.map_texts(|text| text.get(lang).clone())),
            authority: saved.authority.get(lang).join(", "),
            rules: once_each(&saved.rules),
            pipeline: once_each(&saved.pipeline),
            accepted: saved.accepted,
        })
    }

    fn to_saved(&self, _lang: Language) -> SavedCase {
        SavedCase {
            topic: Localized::Both(self.topic.clone()),
            facts: self.facts.clone().map(|fact| fact.map_texts(Localized::Both)),
            authority: Localized::Both(self.ranking()),
            rules: self.rules.clone(),
            pipeline: self.pipeline.clone(),
            accepted: self.accepted,
        }
    }

    fn texts(&self) -> Vec<&str> {
        let of_facts = self.facts.iter().flat_map(|fact| [&fact.object, &fact.source]);
        of_facts.chain([&self.authority]).map(String::as_str).collect()
    }
}

impl Case {
    /// The sources, most trusted first.
    pub fn ranking(&self) -> Vec<String> {
        let names = self.authority.split([',', '，', '、']).map(str::trim);
        names.filter(|name| !name.is_empty()).map(String::from).collect()
    }

    pub fn value(&self, side: usize) -> &str {
        self.facts[side].object.trim()
    }

    /// An answer was about the facts as they were, so any change asks again.
    pub fn change_fact(&mut self, side: usize, change: impl FnOnce(&mut Fact)) {
        change(&mut self.facts[side]);
        self.accepted = None;
    }
}

impl<Text: Default> Fact<Text> {
    fn map_texts<Other: Default>(self, convert: impl Fn(Text) -> Other) -> Fact<Other> {
        let Self { object, source, confidence, valid_from } = self;
        Fact { object: convert(object), source: convert(source), confidence, valid_from }
    }
}

/// Takes the item out of the list, or else puts it last.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(at) => _ = list.remove(at),
        None => list.push(item),
    }
}

fn once_each<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    (0..items.len()).filter(|&at| !items[..at].contains(&items[at])).map(|at| items[at]).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::{Example, assert_presets_reopen, write_scenario};

    use super::*;

    fn read(json: &str) -> Example<Case> {
        Example::read(json.as_bytes(), English).unwrap()
    }

    #[test]
    fn presets_reopen() {
        assert_presets_reopen::<Case>();
        assert_presets_reopen::<Example<Case>>();
    }

    #[test]
    fn only_what_differs_from_the_preset_is_saved() {
        let mut case = read(r#"{"preset": "prescription"}"#);
        case.pipeline.clear();
        case.accepted = Some(false);
        assert_eq!(
            write_scenario(&case, English),
            r#"{"preset":"prescription","pipeline":[],"accepted":false}"#
        );
    }

    #[test]
    fn a_rule_or_an_operator_counts_once() {
        let case = read(
            r#"{"preset": "prescription", "rules": ["recency", "authority", "recency"],
                "pipeline": ["per-rule", "per-rule"]}"#,
        );
        assert!(case.rules == [Criterion::Recency, Criterion::Authority]);
        assert_eq!(case.pipeline, [Operator::PerRule]);
    }

    #[test]
    fn sources_are_ranked_by_any_kind_of_comma() {
        let mut case = Case::preset(0, English).unwrap();
        case.authority = " HR,, chat，mail、 a friend ,".into();
        assert_eq!(case.ranking(), ["HR", "chat", "mail", "a friend"]);
    }

    #[test]
    fn typed_text_is_private_and_a_number_is_not() {
        let mut case = read(r#"{"preset": "prescription"}"#);
        case.change_fact(0, |fact| fact.confidence = 0.1);
        assert!(!case.is_private());
        case.change_fact(0, |fact| fact.source = "Dr Han".into());
        assert!(case.is_private());
    }
}
