use serde::{Deserialize, Serialize};

use super::{KeyId, WriteId};
use crate::claim::grounds;
use crate::{Claim, End, Instant, Intent, Period, Polynomial, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Claim,
    SourceRetracted,
    OccurrenceRetracted,
    Appeal,
    /// A contest that a replay had left open was answered or dismissed.
    Settlement,
    /// A predicate that had facts became many-valued.
    MadeManyValued,
    Erasure,
    /// The tombstone of a claim.
    Erased,
    RolledBack,
}

/// One tick of system time. Only a claim has a key and a period.
#[derive(Clone)]
pub(crate) struct Entry {
    pub kind: Kind,
    pub key: KeyId,
    /// The write to the same key before it, or else `WriteId::MAX`.
    pub previous: WriteId,
    /// From the start that was stated to the end that it had when it was written.
    pub valid: Period,
    /// No end was given, so a replay works it out again.
    pub ends_at_next: bool,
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
        let nothing = Claim::retraction("", "", Instant::FOREVER);
        Self { kind, source: source.map(Box::from), ..Self::of(&nothing, KeyId::MAX) }
    }

    pub fn of(claim: &Claim, key: KeyId) -> Self {
        let to = if let End::At(end) = claim.valid_to { end } else { Instant::FOREVER };
        let text =
            |text: &Option<String>| text.as_deref().filter(|text| !text.is_empty()).map(Box::from);
        Self {
            kind: Kind::Claim,
            key,
            previous: WriteId::MAX,
            valid: Period { from: claim.valid_from, to },
            ends_at_next: claim.valid_to == End::Next,
            object: text(&claim.object),
            retracts: claim.retracts,
            source: text(&claim.source),
            provenance: claim.provenance.clone().map(Box::new),
            confidence: claim.confidence,
            intent: claim.intent,
            strategy: claim.strategy,
        }
    }

    pub fn end(&self) -> End {
        match self.valid.to {
            _ if self.ends_at_next => End::Next,
            Instant::FOREVER => End::Open,
            end => End::At(end),
        }
    }

    /// The period as its writer gave it, which does not depend on what else was known.
    pub fn stated(&self) -> Period {
        if self.ends_at_next { Period { to: Instant::FOREVER, ..self.valid } } else { self.valid }
    }

    /// What it asserts. `None` for a retraction.
    pub fn value(&self) -> Option<&str> {
        self.object.as_deref().filter(|_| !self.retracts)
    }

    /// As written, whatever has been retracted since.
    pub fn grounds(&self) -> Polynomial {
        grounds(self.source.as_deref(), self.provenance.as_deref())
    }

    /// Each named once.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        let named = self.source.as_deref();
        let others = self.provenance.iter().flat_map(|provenance| provenance.sources());
        named.into_iter().chain(others.filter(move |&other| Some(other) != named))
    }
}
