//! The operators that settle a contradiction, and the isolation that each needs.

use std::fmt;

use palimpsest_mvcc::Isolation;
use serde::{Deserialize, Serialize};

/// Picks the winner between a claim and a row that contradicts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Operator {
    /// The later write.
    LastWriterWins,
    /// The higher confidence.
    EvidenceWeighted,
    /// Whichever a person or a tool confirms.
    AwaitConfirmation,
    /// Whichever the policy table prefers.
    PerRule,
    /// Await-confirmation with a model as the callback. Its verdicts are keyed by its settings too.
    Judge,
}

/// A point in TOKI's lattice of levels, which are compared part by part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// The weakest isolation that will do.
    pub isolation: Isolation,
    /// Nothing is written until an outside answer has been delivered.
    pub callback: bool,
}

/// Operators that are tried in turn until one can tell the two sides apart. If none can, the later
/// write wins. The default is empty, which leaves the choice to the predicate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Operator>", into = "Vec<Operator>")]
pub struct Strategy([Option<Operator>; 5]);

impl Operator {
    /// TOKI's four.
    pub const TOKI: [Self; 4] =
        [Self::LastWriterWins, Self::EvidenceWeighted, Self::AwaitConfirmation, Self::PerRule];

    /// The spelling used in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::LastWriterWins => "last-writer-wins",
            Self::EvidenceWeighted => "evidence-weighted",
            Self::AwaitConfirmation => "await-confirmation",
            Self::PerRule => "per-rule",
            Self::Judge => "judge",
        }
    }

    /// The weakest level at which it keeps its promise.
    pub fn needs(self) -> Level {
        let isolation = match self {
            Self::LastWriterWins | Self::AwaitConfirmation | Self::Judge => {
                Isolation::ReadCommitted
            }
            Self::EvidenceWeighted => Isolation::Snapshot,
            Self::PerRule => Isolation::Serializable,
        };
        Level { isolation, callback: matches!(self, Self::AwaitConfirmation | Self::Judge) }
    }
}

impl Level {
    /// The weakest level that covers both.
    pub fn join(self, other: Self) -> Self {
        Self {
            isolation: self.isolation.max(other.isolation),
            callback: self.callback || other.callback,
        }
    }

    /// Whether it gives all that `other` asks for.
    pub fn covers(self, other: Self) -> bool {
        self.join(other) == self
    }
}

impl Strategy {
    /// These operators, in this order. A repeated one is left out, since it could decide nothing
    /// new.
    pub fn pipeline(operators: &[Operator]) -> Self {
        let mut stages = [None; 5];
        for &operator in operators {
            let place = stages.iter_mut().find(|stage| stage.is_none_or(|known| known == operator));
            place.into_iter().for_each(|stage| *stage = Some(operator));
        }
        Self(stages)
    }

    /// In the order in which they are tried.
    pub fn operators(self) -> impl Iterator<Item = Operator> {
        self.0.into_iter().flatten()
    }

    /// Whether it names no operator.
    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    /// The join of its operators' levels.
    pub fn needs(self) -> Level {
        self.operators().map(Operator::needs).fold(Operator::LastWriterWins.needs(), Level::join)
    }

    pub(crate) fn or(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }
}

impl From<Operator> for Strategy {
    fn from(operator: Operator) -> Self {
        Self::pipeline(&[operator])
    }
}

impl From<Vec<Operator>> for Strategy {
    fn from(operators: Vec<Operator>) -> Self {
        Self::pipeline(&operators)
    }
}

impl From<Strategy> for Vec<Operator> {
    fn from(strategy: Strategy) -> Self {
        strategy.operators().collect()
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.operators().map(Operator::name).collect::<Vec<_>>().join(" > "))
    }
}
