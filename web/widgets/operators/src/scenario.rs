//! A case as JSON. A fact that is not filled in opens all the same, and the sentence says what it lacks.

use palimpsest_memory::Operator;
use palimpsest_text::Language;
use palimpsest_ui::{Json, Localized, Stated, parse_scenario};
use serde::Deserialize;

use super::case::{Case, Criterion, Fact};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    topic: Localized,
    facts: [Fact<Localized>; 2],
    #[serde(default)]
    authority: Localized<Vec<String>>,
    #[serde(default)]
    rules: Vec<Criterion>,
    #[serde(default)]
    pipeline: Vec<Operator>,
    accepted: Option<bool>,
}

impl Stated for Case {
    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("late-letter", include_str!("../presets/late-letter.json")),
    ];

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let File { topic, facts, authority, rules, pipeline, accepted } =
            parse_scenario(bytes, lang)?;
        let fact = |Fact { object, source, confidence, valid_from }: Fact<Localized>| Fact {
            object: object.get(lang).clone(),
            source: source.get(lang).clone(),
            confidence,
            valid_from,
        };
        Ok(Self {
            topic: topic.get(lang).clone(),
            facts: facts.map(fact),
            authority: authority.get(lang).join(", "),
            rules: once_each(&rules),
            pipeline: once_each(&pipeline),
            accepted,
        })
    }

    fn write(&self) -> Json {
        let fact = |fact: &Fact| {
            Json::new()
                .with("object", &fact.object)
                .with("source", &fact.source)
                .with("confidence", &fact.confidence)
                .with("valid_from", &fact.valid_from)
        };
        let rule = |&rule: &Criterion| ["authority", "recency", "confidence"][rule as usize];
        Json::new()
            .with("topic", &self.topic)
            .with("facts", &Vec::from_iter(self.facts.iter().map(fact)))
            .with("authority", &self.ranking())
            .with("rules", &Vec::from_iter(self.rules.iter().map(rule)))
            .with("pipeline", &Vec::from_iter(self.pipeline.iter().map(|it| it.name())))
            .with("accepted", &self.accepted)
    }
}

fn once_each<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    (0..items.len()).filter(|&at| !items[..at].contains(&items[at])).map(|at| items[at]).collect()
}
