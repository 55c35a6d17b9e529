//! A story as JSON.

use std::collections::BTreeMap;

use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_ui::{Json, Localized, Stated, parse_scenario, tr};
use serde::Deserialize;

use super::story::{Action, Fact, MOST_FACTS, Story};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    topic: Localized,
    facts: Vec<FileFact>,
    #[serde(default)]
    sources: BTreeMap<String, Localized>,
    #[serde(default)]
    carrier: Carrier,
    #[serde(default)]
    actions: Vec<Action>,
    trust: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileFact {
    object: Localized,
    provenance: String,
}

impl Stated for Story {
    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("twice", include_str!("../presets/twice.json")),
    ];

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let File { topic, facts, sources, carrier, actions, trust } = parse_scenario(bytes, lang)?;
        let facts: Vec<Fact> = facts
            .into_iter()
            .map(|fact| Fact::new(fact.object.get(lang).clone(), fact.provenance))
            .collect();
        if !(1..=MOST_FACTS).contains(&facts.len()) {
            return Err(tr!(
                lang,
                "A scenario has from 1 to {MOST_FACTS} facts.",
                "시나리오에는 사실이 1개에서 {MOST_FACTS}개까지 있어야 합니다."
            ));
        }
        if let Some((fact, fault)) = facts.iter().find_map(|fact| Some((fact, fact.fault?))) {
            return Err(format!("“{}”: {}", fact.typed, super::words::fault(fault, lang)));
        }
        let trust = trust.unwrap_or(0.9);
        if !(0.0..=1.0).contains(&trust) {
            return Err(tr!(
                lang,
                "trust must be from 0 to 1.",
                "trust는 0에서 1 사이여야 합니다."
            ));
        }
        let names =
            sources.into_iter().map(|(source, name)| (source, name.get(lang).clone())).collect();
        Ok(Self { topic: topic.get(lang).clone(), facts, names, carrier, actions, trust })
    }

    fn write(&self) -> Json {
        let fact = |fact: &Fact| {
            // What is half typed would not open, and the picture is of the last text that could be read.
            let text = fact.fault.map_or(fact.typed.clone(), |_| fact.polynomial.to_string());
            Json::new().with("object", &fact.object).with("provenance", &text)
        };
        let action = |action: &Action| match action {
            Action::Retract(source) => Json::new().with("retract", source),
            Action::RetractOne(source) => Json::new().with("retract_one", source),
        };
        let carrier = match self.carrier {
            Carrier::Boolean => "boolean",
            Carrier::Multilinear => "multilinear",
            Carrier::MultiDegree => "multi-degree",
        };
        let sources =
            self.names.iter().fold(Json::new(), |json, (source, name)| json.with(source, name));
        Json::new()
            .with("topic", &self.topic)
            .with("facts", &Vec::from_iter(self.facts.iter().map(fact)))
            .with("sources", &sources)
            .with("carrier", &carrier)
            .with("actions", &Vec::from_iter(self.actions.iter().map(action)))
            .with("trust", &self.trust)
    }
}
