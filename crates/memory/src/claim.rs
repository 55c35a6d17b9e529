use crate::{Error, Instant};

/// What a writer says is true, or, with no object, that nothing is.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub subject: String,
    pub predicate: String,
    /// `None` retracts the period.
    pub object: Option<String>,
    pub valid_from: Instant,
    pub valid_to: End,
    pub intent: Intent,
    pub source: Option<String>,
    /// From 0 to 1.
    pub confidence: f64,
    pub strategy: Strategy,
}

/// Where a claim's valid period ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Open,
    /// At the next later change that is known when the claim is written, else open.
    Next,
    At(Instant),
}

/// What a claim means for the rows that it beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    /// The world changed: a beaten row stays true outside the claim's period.
    #[default]
    Change,
    /// The record was wrong: the claim takes over a beaten row's whole period.
    Correction,
}

/// The operator that decides between a claim and a row that contradicts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    #[default]
    LastWriterWins,
    /// The higher confidence wins, and the later write on a tie.
    EvidenceWeighted,
}

impl Claim {
    /// An open-ended change with full confidence, under last-writer-wins.
    pub fn new(subject: &str, predicate: &str, object: &str, valid_from: Instant) -> Self {
        Self { object: Some(object.to_owned()), ..Self::retraction(subject, predicate, valid_from) }
    }

    /// Says that the key has no value from `valid_from` on.
    pub fn retraction(subject: &str, predicate: &str, valid_from: Instant) -> Self {
        Self {
            subject: subject.to_owned(),
            predicate: predicate.to_owned(),
            object: None,
            valid_from,
            valid_to: End::Open,
            intent: Intent::Change,
            source: None,
            confidence: 1.0,
            strategy: Strategy::LastWriterWins,
        }
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let latest_end = if let End::At(end) = self.valid_to { end } else { Instant::FOREVER };
        if self.subject.is_empty() || self.predicate.is_empty() {
            Err(Error::EmptyKey)
        } else if latest_end <= self.valid_from {
            Err(Error::EmptyPeriod)
        } else if !(0.0..=1.0).contains(&self.confidence) {
            Err(Error::Confidence)
        } else {
            Ok(())
        }
    }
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

impl Strategy {
    /// The spelling used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::LastWriterWins => "last-writer-wins",
            Self::EvidenceWeighted => "evidence-weighted",
        }
    }
}
