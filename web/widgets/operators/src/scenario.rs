//! The contradiction as the reader has typed it. A fact that is not filled in opens all the same,
//! and the sentence says what it lacks.

use std::sync::LazyLock;

use palimpsest_memory::{Operator, plain_name};
use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    /// The source that is earlier in `authority`.
    Authority,
    /// The later `valid_from`.
    Recency,
    /// The higher confidence.
    Confidence,
}

impl Criterion {
    pub const ALL: [Self; 3] = [Self::Authority, Self::Recency, Self::Confidence];
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Fact<Text: Default = String> {
    /// The value.
    pub object: Text,
    /// Who said so.
    #[serde(default)]
    pub source: Text,
    /// From 0 to 1.
    pub confidence: f64,
    /// The day from which it is true, such as `2024-03-01`.
    pub valid_from: String,
}

#[derive(Clone, PartialEq)]
pub struct Case {
    /// An author's topic, and the values that it was given for.
    topic: Option<(String, [String; 2])>,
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SavedCase {
    /// What the facts are about. It is shown until the reader types other values.
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<Localized>,
    /// The fact on file, and the one that arrives.
    facts: [Fact<Localized>; 2],
    /// The sources, most trusted first. Letter case does not matter.
    #[serde(default)]
    authority: Localized<Vec<String>>,
    /// The rules that per-rule tries, in order.
    #[serde(default)]
    rules: Vec<Criterion>,
    /// The operators of the pipeline, in order.
    #[serde(default)]
    pipeline: Vec<Operator>,
    /// The person's answer, once given: whether the new fact replaces the one on file.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<bool>,
}

/// Each preset's two values, in each language.
static EXAMPLES: LazyLock<Vec<[[String; 2]; 2]>> = LazyLock::new(|| {
    let values =
        |at, lang| values(&Case::preset(at, lang).expect("the tests open every preset").facts);
    (0..Case::PRESETS.len()).map(|at| Language::ALL.map(|lang| values(at, lang))).collect()
});

impl Scenario for Case {
    type Saved = SavedCase;

    /// In the order of `examples.topics`.
    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("late-letter", include_str!("../presets/late-letter.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[("facts", &["accepted"])];

    fn from_saved(saved: SavedCase, lang: Language) -> Result<Self, String> {
        let facts = saved.facts.map(|fact| fact.map_texts(|text| text.get(lang).clone()));
        Ok(Self {
            topic: saved.topic.map(|topic| (topic.get(lang).clone(), values(&facts))),
            facts,
            authority: saved.authority.get(lang).join(", "),
            rules: once_each(&saved.rules),
            pipeline: once_each(&saved.pipeline),
            accepted: saved.accepted,
        })
    }

    fn to_saved(&self, _lang: Language) -> SavedCase {
        SavedCase {
            topic: self.given_topic().map(|topic| Localized::Both(topic.into())),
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
    /// The preset whose values these are, however they got there.
    pub fn example(&self) -> Option<usize> {
        EXAMPLES.iter().position(|each| each.contains(&values(&self.facts)))
    }

    /// Empty once the values are not those that it was about.
    pub fn topic(&self, lang: Language) -> &str {
        let ours = self.example().map(|at| t!(lang, examples.topics)[at]);
        self.given_topic().or(ours).unwrap_or_default()
    }

    fn given_topic(&self) -> Option<&str> {
        let (topic, about) = self.topic.as_ref()?;
        (*about == values(&self.facts)).then_some(topic)
    }

    /// A fact's source as the ranking spells it, if it is there. The memory itself minds letter case.
    pub fn listed_source(&self, side: usize) -> Option<String> {
        let folded = |name: &str| plain_name(name).to_lowercase();
        self.ranking().into_iter().find(|name| folded(name) == folded(&self.facts[side].source))
    }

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

fn values(facts: &[Fact; 2]) -> [String; 2] {
    facts.each_ref().map(|fact| fact.object.trim().into())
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
    use palimpsest_ui::{Example, assert_presets_reopen, updated, write_scenario};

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

    const DESKS: &str = r#""facts":[{"object":"3F","source":"","confidence":0.9,"valid_from":"2024-01-01"},{"object":"7F","source":"","confidence":0.7,"valid_from":"2024-03-01"}]"#;

    #[test]
    fn a_topic_stays_only_with_its_values() {
        assert_eq!(read(&format!(r#"{{"preset": "prescription", {DESKS}}}"#)).topic(English), "");
        for (json, topic) in [
            (r#"{"preset": "prescription"}"#.into(), "Alice’s prescription"),
            (format!(r#"{{"topic": "Desk", {DESKS}}}"#), "Desk"),
        ] {
            let mut case = read(&json);
            let value = case.value(1).to_owned();
            case.change_fact(1, |fact| (fact.object, fact.confidence) = ("Lisbon".into(), 0.1));
            assert_eq!(case.topic(English), "");
            assert_eq!(read(&write_scenario(&case, English)).topic(English), "");
            case.change_fact(1, |fact| fact.object = value);
            assert_eq!(case.topic(English), topic);
        }
    }

    #[test]
    fn an_update_changes_each_field_and_keeps_the_rest() {
        let own = format!(r#"{{"topic": "Desk", "rules": ["recency"], {DESKS}}}"#);
        for json in [r#"{"preset": "prescription"}"#, r#"{"preset": "late-letter"}"#, &own] {
            let before = updated(&read(json), r#"{"accepted": true}"#, English).unwrap();
            let after = |fields: &str| Case::clone(&updated(&before, fields, English).unwrap());
            let case = || Case::clone(&before);
            assert_eq!(before.accepted, Some(true));
            assert!(after(r#"{"accepted": null}"#) == Case { accepted: None, ..case() });
            assert!(after(r#"{"rules": []}"#) == Case { rules: Vec::new(), ..case() });
            assert!(after(r#"{"authority": ["x"]}"#) == Case { authority: "x".into(), ..case() });
            let pipeline = vec![Operator::PerRule];
            assert!(after(r#"{"pipeline": ["per-rule"]}"#) == Case { pipeline, ..case() });
            assert_eq!(after(r#"{"topic": "Ours"}"#).topic(English), "Ours");
            let moved = after(&format!("{{{DESKS}}}"));
            assert_eq!((moved.value(1), moved.accepted), ("7F", None));
            assert_eq!(moved.topic(English), if json == own { "Desk" } else { "" });
            assert!(moved.rules == before.rules);
        }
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
