//! Facts with their polynomials, what has been retracted, and the store that results.

use palimpsest_memory::{Carrier, Claim, Instant, Memory, Polynomial, PolynomialError};
use serde::Deserialize;

pub const MOST_FACTS: usize = 5;

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Retract(String),
    RetractOne(String),
}

#[derive(Clone, PartialEq)]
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
    pub names: Vec<(String, String)>,
    pub carrier: Carrier,
    pub actions: Vec<Action>,
    /// What is put in for each source, to show that the result is no probability.
    pub trust: f64,
}

/// The store after every action. Action n is recorded at instant n, counting from 1.
pub struct Played {
    pub memory: Memory,
    /// Whether the engine found anything for each action to act on.
    pub took_effect: Vec<bool>,
    /// The fact behind each write.
    written: Vec<usize>,
}

impl Action {
    pub fn source(&self) -> &str {
        let (Self::Retract(source) | Self::RetractOne(source)) = self;
        source
    }
}

impl Fact {
    pub fn new(object: String, typed: String) -> Self {
        let mut fact =
            Self { object, typed: String::new(), polynomial: Polynomial::default(), fault: None };
        fact.type_in(typed);
        fact
    }

    pub fn type_in(&mut self, typed: String) {
        self.fault = typed.parse().map(|polynomial| self.polynomial = polynomial).err();
        self.typed = typed;
    }
}

impl Story {
    pub fn sources(&self) -> Vec<String> {
        let all =
            self.facts.iter().fold(Polynomial::default(), |sum, fact| sum.plus(&fact.polynomial));
        all.sources().into_iter().map(String::from).collect()
    }

    pub fn name(&self, source: &str) -> Option<&str> {
        self.names.iter().find(|(known, _)| known == source).map(|(_, name)| &**name)
    }

    /// What the carrier keeps of a fact's polynomial, less what has been retracted.
    pub fn left_of(&self, fact: &Fact) -> Polynomial {
        self.actions.iter().fold(self.carrier.of(&fact.polynomial), |left, action| match action {
            Action::Retract(source) => left.without(source),
            Action::RetractOne(source) => left.without_one(source),
        })
    }

    /// The store is told only what the carrier keeps, so it can act on no more than that.
    pub fn play(&self) -> Played {
        let mut memory = Memory::new();
        let mut write = |fact: &Fact| {
            let claim = Claim {
                provenance: Some(self.carrier.of(&fact.polynomial)),
                ..Claim::new("it", "is", fact.object.trim(), Instant(0))
            };
            claim.object.as_deref() != Some("") && memory.write(&claim, Instant(0)).is_ok()
        };
        let written = (0..self.facts.len()).filter(|&at| write(&self.facts[at])).collect();
        let act = |(action, at): (&Action, i64)| match action {
            Action::Retract(source) => {
                memory.retract_source(source, Instant(at)).is_ok_and(|writes| writes > 0)
            }
            Action::RetractOne(source) => memory.retract_occurrence(source, Instant(at)).is_ok(),
        };
        let took_effect = self.actions.iter().zip(1..).map(act).collect();
        Played { memory, took_effect, written }
    }
}

impl Played {
    /// The belief and its provenance, as of so many actions.
    pub fn belief(&self, actions: usize) -> Option<(&str, Polynomial)> {
        let why = self.memory.explain("it", "is", Instant(0), Instant(actions as i64)).pop()?;
        Some((why.row.object()?, why.provenance))
    }

    pub fn supports_belief(&self, fact: usize) -> bool {
        let row = self.memory.read("it", "is", Instant(0), Instant::FOREVER).row;
        row.is_some_and(|row| {
            row.support().any(|write| self.written[write.stamp.sequence as usize] == fact)
        })
    }
}
