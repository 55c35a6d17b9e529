//! Facts with their polynomials, and what has been retracted.

use std::collections::BTreeMap;

use palimpsest_memory::{Carrier, Polynomial, PolynomialError};
use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::spelling;

pub const MOST_FACTS: usize = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Retract(String),
    RetractOne(String),
}

#[derive(Clone, Default, PartialEq)]
pub struct Fact {
    pub object: String,
    pub typed: String,
    /// The last text that could be read.
    pub polynomial: Polynomial,
    pub fault: Option<PolynomialError>,
}

#[derive(Clone, PartialEq)]
pub struct Story {
    pub topic: String,
    /// In the order in which they are written, each displacing the last.
    pub facts: Vec<Fact>,
    /// What some of the sources are called.
    pub names: BTreeMap<String, String>,
    pub carrier: Carrier,
    pub actions: Vec<Action>,
    /// What is put in for each source, to show that the result is no probability.
    pub trust: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStory {
    #[serde(default)]
    topic: Localized,
    facts: Vec<SavedFact>,
    #[serde(default)]
    sources: BTreeMap<String, Localized>,
    #[serde(default)]
    carrier: Carrier,
    #[serde(default)]
    actions: Vec<Action>,
    trust: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFact {
    object: Localized,
    provenance: String,
}

impl Scenario for Story {
    type Saved = SavedStory;

    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("twice", include_str!("../presets/twice.json")),
    ];

    fn from_saved(saved: SavedStory, lang: Language) -> Result<Self, String> {
        let SavedStory { topic, facts, sources, carrier, actions, trust } = saved;
        if !(1..=MOST_FACTS).contains(&facts.len()) {
            return Err(t!(lang, fault.facts, most = MOST_FACTS));
        }
        let text = |text: Localized| text.get(lang).clone();
        let facts =
            Vec::from_iter(facts.into_iter().map(|it| Fact::new(text(it.object), it.provenance)));
        if let Some((fact, fault)) = facts.iter().find_map(|fact| Some((fact, fact.fault?))) {
            return Err(format!("“{}”: {}", fact.typed, spelling::fault(fault, lang)));
        }
        let trust = trust.unwrap_or(0.9);
        if !(0.0..=1.0).contains(&trust) {
            return Err(t!(lang, fault.trust).into());
        }
        let names = sources.into_iter().map(|(source, name)| (source, text(name))).collect();
        Ok(Self { topic: text(topic), facts, names, carrier, actions, trust })
    }

    fn to_saved(&self, _lang: Language) -> SavedStory {
        let Self { topic, facts, names, carrier, actions, trust } = self.clone();
        let fact = |fact: Fact| SavedFact {
            object: Localized::Both(fact.object),
            // What is half typed would not open, and the picture is of the polynomial.
            provenance: if fact.fault.is_some() { fact.polynomial.to_string() } else { fact.typed },
        };
        SavedStory {
            topic: Localized::Both(topic),
            facts: facts.into_iter().map(fact).collect(),
            sources: names.into_iter().map(|(key, name)| (key, Localized::Both(name))).collect(),
            carrier,
            actions,
            trust: Some(trust),
        }
    }

    fn texts(&self) -> Vec<&str> {
        self.facts.iter().flat_map(|fact| [&*fact.object, &*fact.typed]).collect()
    }
}

impl Action {
    pub fn source(&self) -> &str {
        let (Self::Retract(source) | Self::RetractOne(source)) = self;
        source
    }
}

impl Fact {
    fn new(object: String, typed: String) -> Self {
        let mut fact = Self { object, ..Self::default() };
        fact.type_in(typed);
        fact
    }

    pub fn type_in(&mut self, typed: String) {
        self.fault = typed.parse().map(|polynomial| self.polynomial = polynomial).err();
        self.typed = typed;
    }
}

impl Story {
    pub fn add_fact(&mut self, lang: Language) {
        let number = self.facts.len() + 1;
        self.facts.push(Fact::new(t!(lang, facts.new_value, number), format!("y{number}")));
    }

    pub fn sources(&self) -> Vec<String> {
        let all =
            self.facts.iter().fold(Polynomial::default(), |sum, fact| sum.plus(&fact.polynomial));
        all.sources().into_iter().map(String::from).collect()
    }

    /// The most often that any one term uses the source.
    pub fn degree(&self, source: &str) -> u32 {
        self.facts.iter().map(|fact| fact.polynomial.degree(source)).max().unwrap_or(0)
    }

    pub fn is_retracted(&self, source: &str) -> bool {
        self.actions.contains(&Action::Retract(source.into()))
    }

    /// Retracts a source, or brings back every use of it.
    pub fn set_standing(&mut self, source: &str, stands: bool) {
        match stands {
            true => self.actions.retain(|action| action.source() != source),
            false => self.actions.push(Action::Retract(source.into())),
        }
    }

    /// The last use goes only with the source itself.
    pub fn can_lose_a_use(&self, source: &str) -> bool {
        let one = Action::RetractOne(source.into());
        let lost = self.actions.iter().filter(|action| **action == one).count();
        !self.is_retracted(source) && lost + 1 < self.degree(source) as usize
    }

    /// What the carrier keeps of a fact's polynomial, less what has been retracted.
    pub fn left_of(&self, fact: &Fact) -> Polynomial {
        self.actions.iter().fold(self.carrier.of(&fact.polynomial), |left, action| match action {
            Action::Retract(source) => left.without(source),
            Action::RetractOne(source) => left.without_one(source),
        })
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::{Example, assert_presets_reopen, write_scenario};

    use super::*;

    fn fault(json: &str, lang: Language) -> String {
        Example::<Story>::read(json.as_bytes(), lang).err().unwrap()
    }

    #[test]
    fn presets_reopen() {
        assert_presets_reopen::<Story>();
        assert_presets_reopen::<Example<Story>>();
    }

    #[test]
    fn faults_are_named() {
        assert_eq!(fault(r#"{"facts": []}"#, English), "A scenario has from 1 to 5 facts.");
        let trust = r#"{"preset": "twice", "trust": 2}"#;
        assert_eq!(fault(trust, English), "trust must be from 0 to 1.");
        let unclosed = r#"{"facts": [{"object": "tea", "provenance": "x4 + (x5"}]}"#;
        assert_eq!(
            fault(unclosed, English),
            "“x4 + (x5”: Character 9: a bracket or a quote is never closed."
        );
        assert_eq!(
            fault(unclosed, Korean),
            "“x4 + (x5”: 9번째 글자: 괄호나 따옴표가 닫히지 않았습니다."
        );
    }

    #[test]
    fn half_typed_text_is_saved_as_the_last_that_could_be_read() {
        let mut story = Story::preset(0, English).unwrap();
        story.facts[1].type_in("x4".into());
        story.facts[1].type_in("x4 + (".into());
        let reopened = Story::read(write_scenario(&story, English).as_bytes(), English).unwrap();
        assert_eq!(reopened.facts[1].typed, "x4");
    }

    #[test]
    fn a_source_that_is_switched_back_on_has_all_its_uses() {
        let mut story = Story::preset(1, English).unwrap();
        assert!(story.can_lose_a_use("x4") && !story.can_lose_a_use("x3"));
        story.actions.push(Action::RetractOne("x4".into()));
        assert!(!story.can_lose_a_use("x4"));
        story.set_standing("x4", false);
        assert!(story.left_of(&story.facts[2]).is_zero());
        story.set_standing("x4", true);
        assert_eq!(story.left_of(&story.facts[2]).degree("x4"), 2);
    }

    #[test]
    fn typed_text_is_private_and_a_retraction_is_not() {
        let mut story = Example::<Story>::preset(0, English).unwrap();
        story.set_standing("x2", true);
        assert_eq!(write_scenario(&story, English), r#"{"preset":"prescription","actions":[]}"#);
        assert!(!story.is_private());
        story.facts[0].object = "insulin".into();
        assert!(story.is_private());
    }
}
