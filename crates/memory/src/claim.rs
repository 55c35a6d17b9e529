use serde::{Deserialize, Serialize};

use crate::{Error, Instant, Polynomial, Strategy, same_name};

/// What a writer says is true, or no longer true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Claim {
    /// Whom or what it is about. It must not be empty.
    pub subject: String,
    /// Which property of the subject. It must not be empty.
    pub predicate: String,
    /// The value. `None` retracts whatever the key holds in the period.
    pub object: Option<String>,
    /// Retracts `object` alone, and does not assert it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retracts: bool,
    /// When it became true in the world.
    pub valid_from: Instant,
    /// When it stopped being true, which must be later.
    pub valid_to: End,
    /// Whether the world changed or the record was wrong.
    pub intent: Intent,
    /// Who said so. Without one, it cannot be retracted or erased by source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// For a claim with several sources. It is multiplied by `source`, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub provenance: Option<Polynomial>,
    /// From 0 to 1. [`Operator::EvidenceWeighted`](crate::Operator::EvidenceWeighted) goes by it.
    pub confidence: f64,
    /// How its contradictions are settled. If it is empty, the predicate's is used, or else the
    /// memory's.
    pub strategy: Strategy,
}

/// Where a claim's valid period ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// No end was given: it holds until the next later change that is known, if there is one.
    #[default]
    Next,
    /// For ever, as in SQL, so it also meets what is known of later times.
    Open,
    /// Just before this instant.
    At(Instant),
}

/// What a claim means for the rows that it beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// The world changed: a beaten row stays true outside the claim's period.
    #[default]
    Change,
    /// The record was wrong: the claim takes the place of a value, or restates its dates.
    Correction,
}

impl Claim {
    /// A change with no end given and full confidence, under its predicate's strategy.
    pub fn new(subject: &str, predicate: &str, object: &str, valid_from: Instant) -> Self {
        Self { object: Some(object.to_owned()), ..Self::retraction(subject, predicate, valid_from) }
    }

    /// Says that the key has no value from `valid_from` until the next change.
    pub fn retraction(subject: &str, predicate: &str, valid_from: Instant) -> Self {
        Self {
            subject: subject.to_owned(),
            predicate: predicate.to_owned(),
            object: None,
            retracts: false,
            valid_from,
            valid_to: End::Next,
            intent: Intent::Change,
            source: None,
            provenance: None,
            confidence: 1.0,
            strategy: Strategy::default(),
        }
    }

    /// All that it rests on.
    pub fn grounds(&self) -> Polynomial {
        grounds(self.source.as_deref(), self.provenance.as_ref())
    }

    /// Whether it rests on a source of this name, in any spelling.
    pub fn cites(&self, source: &str) -> bool {
        self.grounds().sources().into_iter().any(|cited| same_name(cited, source))
    }

    /// The same claim without what it has from `source`, unless nothing is left.
    pub(crate) fn without(&self, source: &str) -> Option<Self> {
        let provenance = self.provenance.as_ref().map(|provenance| provenance.without_name(source));
        let is_left = !self.source.as_deref().is_some_and(|own| same_name(own, source))
            && !provenance.as_ref().is_some_and(Polynomial::is_zero);
        is_left.then(|| Self { provenance, ..self.clone() })
    }

    /// Fails as a write of it would, if it is malformed.
    pub fn validate(&self) -> Result<(), Error> {
        let latest_end = if let End::At(end) = self.valid_to { end } else { Instant::FOREVER };
        if self.subject.is_empty() || self.predicate.is_empty() {
            Err(Error::EmptyKey)
        } else if latest_end <= self.valid_from {
            Err(Error::EmptyPeriod)
        } else if !(0.0..=1.0).contains(&self.confidence) {
            Err(Error::Confidence)
        } else if self.provenance.is_some()
            && Some(self.grounds()).is_some_and(|all| all.is_zero() || !all.is_within_limits())
        {
            Err(Error::Provenance)
        } else {
            Ok(())
        }
    }
}

pub(crate) fn grounds(source: Option<&str>, provenance: Option<&Polynomial>) -> Polynomial {
    let named =
        source.filter(|name| !name.is_empty()).map_or(Polynomial::constant(1), Polynomial::source);
    provenance.map(|provenance| provenance.times(&named)).unwrap_or(named)
}

impl Intent {
    /// The spelling used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Correction => "correction",
        }
    }
}
