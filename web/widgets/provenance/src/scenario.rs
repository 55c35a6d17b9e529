//! Facts with their polynomials, and what has been retracted.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use palimpsest_memory::{Carrier, Polynomial, PolynomialError};
use palimpsest_text::Language;
use palimpsest_ui::{Example, Localized, Scenario};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::spelling;

pub const MOST_FACTS: usize = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes back a source, and so every term that uses it.
    Retract(String),
    /// Takes back one use of a source that is used more than once.
    RetractOne(String),
    /// Brings back every use of a source.
    Restore(String),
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
    /// An author's. See [`Self::topic`].
    pub topic: Option<String>,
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SavedStory {
    /// What the facts are about, such as "Alice's prescription".
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<Localized>,
    /// One to five, in the order written. Each displaces the one before.
    facts: Vec<SavedFact>,
    /// A name for each source that the polynomials use.
    #[serde(default)]
    sources: BTreeMap<String, Localized>,
    /// How much of a polynomial is kept: `boolean`, `multilinear` or `multi-degree`.
    #[serde(default)]
    carrier: Carrier,
    /// What has been done to the sources, in order.
    #[serde(default)]
    actions: Vec<Action>,
    /// From 0 to 1: what is put in place of each source to evaluate the polynomial.
    trust: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct SavedFact {
    /// The value.
    object: Localized,
    /// What it rests on, such as `a·b + c`: a and b together, or else c.
    provenance: String,
}

/// Each preset, in each language.
static EXAMPLES: LazyLock<Vec<[Story; 2]>> = LazyLock::new(|| {
    let open = |at, lang| Story::preset(at, lang).expect("the tests open every preset");
    (0..Story::PRESETS.len()).map(|at| Language::ALL.map(|lang| open(at, lang))).collect()
});

impl Scenario for Story {
    type Saved = SavedStory;

    /// In the order of `examples.topics`.
    const PRESETS: &[(&str, &str)] = &[
        ("prescription", include_str!("../presets/prescription.json")),
        ("twice", include_str!("../presets/twice.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[("facts", &["preset", "topic"])];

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
        Ok(Self { topic: topic.map(text), facts, names, carrier, actions, trust })
    }

    fn to_saved(&self, _lang: Language) -> SavedStory {
        let Self { topic, facts, names, carrier, actions, trust } = self.clone();
        let fact = |fact: Fact| SavedFact {
            object: Localized::Both(fact.object),
            // What is half typed would not open, and the picture is of the polynomial.
            provenance: if fact.fault.is_some() { fact.polynomial.to_string() } else { fact.typed },
        };
        SavedStory {
            topic: topic.map(Localized::Both),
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
        let (Self::Retract(source) | Self::RetractOne(source) | Self::Restore(source)) = self;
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
    /// With another value it may be about anything, so the topic goes.
    pub fn set_value(&mut self, at: usize, value: String) {
        self.facts[at].object = value;
        self.topic = None;
    }

    /// The author's, or else a preset's for as long as the values are that preset's.
    pub fn topic(&self, lang: Language) -> &str {
        let has_values = |example: &Self| {
            self.facts.len() <= example.facts.len()
                && self.facts.iter().zip(&example.facts).all(|(own, its)| own.object == its.object)
        };
        let example = EXAMPLES.iter().position(|each| each.iter().any(has_values));
        let ours = example.map(|at| t!(lang, examples.topics)[at]);
        self.topic.as_deref().or(ours).unwrap_or_default()
    }

    pub fn name<'a>(&'a self, source: &'a str) -> &'a str {
        self.names.get(source).map_or(source, String::as_str)
    }

    /// The actions that found something to act on. Editing the facts leaves others behind.
    pub fn history(&self) -> Vec<&Action> {
        let mut history = Vec::new();
        for action in &self.actions {
            let (source, in_force) = (action.source(), in_force(&history));
            let applies = match action {
                Action::Retract(_) => self.degree(source) > 0 && !in_force.contains(&action),
                Action::RetractOne(_) => self.has_spare_use(source, &in_force),
                Action::Restore(_) => in_force.iter().any(|it| it.source() == source),
            };
            history.extend(applies.then_some(action));
        }
        history
    }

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
        in_force(&self.history()).contains(&&Action::Retract(source.into()))
    }

    /// Retracts a source, or brings back every use of it.
    pub fn set_standing(&mut self, source: &str, stands: bool) {
        self.actions.push(if stands { Action::Restore } else { Action::Retract }(source.into()));
    }

    pub fn can_lose_a_use(&self, source: &str) -> bool {
        self.has_spare_use(source, &in_force(&self.history()))
    }

    /// What the carrier keeps of a fact's polynomial, less what has been retracted.
    pub fn left_of(&self, fact: &Fact) -> Polynomial {
        let take = |left: Polynomial, action: &Action| match action {
            Action::RetractOne(source) => left.without_one(source),
            _ => left.without(action.source()),
        };
        in_force(&self.history()).into_iter().fold(self.carrier.of(&fact.polynomial), take)
    }

    /// The last use goes only with the source itself.
    fn has_spare_use(&self, source: &str, in_force: &[&Action]) -> bool {
        let lost = in_force.iter().filter(|action| action.source() == source).count();
        !in_force.contains(&&Action::Retract(source.into()))
            && lost + 1 < self.degree(source) as usize
    }
}

/// An example in which this carrier does what the one that keeps less cannot, or the Boolean fails.
pub fn telling_case(carrier: Carrier, lang: Language) -> Example<Story> {
    let json = match carrier {
        Carrier::Boolean => include_str!("../presets/cases/boolean.json"),
        Carrier::Multilinear => include_str!("../presets/cases/multilinear.json"),
        Carrier::MultiDegree => include_str!("../presets/cases/multi-degree.json"),
    };
    Example::read(json.as_bytes(), lang).expect("the tests open each")
}

/// The retractions that have not been undone since.
pub fn in_force<'a>(history: &[&'a Action]) -> Vec<&'a Action> {
    let mut in_force: Vec<&Action> = Vec::new();
    for action in history {
        match action {
            Action::Restore(source) => in_force.retain(|it| it.source() != source),
            _ => in_force.push(action),
        }
    }
    in_force
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::{assert_presets_reopen, updated, write_scenario};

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
        let actions = r#""actions":[{"retract":"x2"},{"restore":"x2"}]"#;
        assert_eq!(
            write_scenario(&story, English),
            format!(r#"{{"preset":"prescription",{actions}}}"#)
        );
        assert!(!story.is_private());
        story.set_value(0, "insulin".into());
        assert!(story.is_private() && story.topic(English).is_empty());
    }

    #[test]
    fn a_presets_topic_stays_only_with_its_values() {
        let facts = r#""facts": [{"object": "tea", "provenance": "a"}]"#;
        let regrounded = r#""facts": [{"object": "penicillin", "provenance": "a"}]"#;
        for (fields, topic) in [
            (r#""trust": 0.5"#.into(), "Alice’s prescription"),
            (regrounded.into(), "Alice’s prescription"),
            (facts.into(), ""),
            (format!(r#""topic": "Drink", {facts}"#), "Drink"),
            (r#""topic": """#.into(), ""),
        ] {
            let read = |json: &str| Example::<Story>::read(json.as_bytes(), English).unwrap();
            let story = read(&format!(r#"{{"preset": "prescription", {fields}}}"#));
            assert_eq!(story.topic(English), topic, "{fields}");
            assert_eq!(read(&write_scenario(&story, English)).topic(English), topic, "{fields}");
        }
    }

    #[test]
    fn an_update_changes_what_it_names_and_keeps_the_rest() {
        let facts = r#"{"facts": [{"object": "tea", "provenance": "a"}]}"#;
        for start in [r#"{"preset": "prescription"}"#, r#"{"preset": "twice"}"#, facts] {
            let start = Example::<Story>::read(start.as_bytes(), English).unwrap();
            let after = |fields| (*updated(&start, fields, English).unwrap()).clone();
            let story = || (*start).clone();
            assert!(after(r#"{"trust": 0.5}"#) == Story { trust: 0.5, ..story() });
            assert!(after(r#"{"topic": "Tea"}"#) == Story { topic: Some("Tea".into()), ..story() });
            assert!(
                after(r#"{"carrier": "boolean"}"#)
                    == Story { carrier: Carrier::Boolean, ..story() }
            );
            let actions = vec![Action::Retract("x4".into())];
            assert!(after(r#"{"actions": [{"retract": "x4"}]}"#) == Story { actions, ..story() });
            assert_eq!(after(r#"{"sources": {"x1": "diary"}}"#).name("x1"), "diary");
            let own = after(facts);
            assert!(
                own.topic(English).is_empty()
                    && own.history().is_empty()
                    && own.facts[0].object == "tea"
            );
        }
    }
}
