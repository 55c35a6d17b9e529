use serde::{Deserialize, Serialize};

use super::KeyId;
use crate::claim::grounds;
use crate::{Claim, Instant, Intent, Period, Polynomial, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Claim,
    SourceRetracted,
    OccurrenceRetracted,
    Appeal,
    Erasure,
    /// The tombstone of a claim.
    Erased,
    RolledBack,
}

/// One tick of system time. Only a claim has a key and a period.
pub(crate) struct Entry {
    pub kind: Kind,
    pub key: KeyId,
    pub valid: Period,
    pub object: Option<Box<str>>,
    pub retracts: bool,
    pub source: Option<Box<str>>,
    pub provenance: Option<Box<Polynomial>>,
    pub confidence: f64,
    pub intent: Intent,
    pub strategy: Strategy,
}

impl Entry {
    pub fn event(kind: Kind, source: Option<&str>) -> Self {
        let never = Period { from: Instant::FOREVER, to: Instant::FOREVER };
        Self {
            kind,
            source: source.map(Box::from),
            ..Self::of(&Claim::retraction("", "", never.from), KeyId::MAX, never)
        }
    }

    pub fn of(claim: &Claim, key: KeyId, valid: Period) -> Self {
        let text =
            |text: &Option<String>| text.as_deref().filter(|text| !text.is_empty()).map(Box::from);
        Self {
            kind: Kind::Claim,
            key,
            valid,
            object: text(&claim.object),
            retracts: claim.retracts,
            source: text(&claim.source),
            provenance: claim.provenance.clone().map(Box::new),
            confidence: claim.confidence,
            intent: claim.intent,
            strategy: claim.strategy,
        }
    }

    /// What it asserts. `None` for a retraction.
    pub fn value(&self) -> Option<&str> {
        self.object.as_deref().filter(|_| !self.retracts)
    }

    /// As written, whatever has been retracted since.
    pub fn grounds(&self) -> Polynomial {
        grounds(self.source.as_deref(), self.provenance.as_deref())
    }

    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.source
            .as_deref()
            .into_iter()
            .chain(self.provenance.iter().flat_map(|provenance| provenance.sources()))
    }
}
