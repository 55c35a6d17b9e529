//! What the strict grader decides, and why.

use std::fmt;

use super::terms::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    /// An old value, given as the present one.
    Stale,
    /// The right value among rivals.
    Hedged,
    /// No answer, or "I don't know".
    Missing,
    Wrong,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Stale => "stale",
            Self::Hedged => "hedged",
            Self::Missing => "missing",
            Self::Wrong => "wrong",
        }
    }
}

/// The rule that decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    GivesValue,
    /// The gold is yes or no, or more or less, and the answer agrees.
    SameSide,
    /// The gold says that there is no answer, and so does the answer.
    RightlyDeclines,
    GivesOldValue,
    OffersRivals,
    Empty,
    Declines,
    GivesOtherValue,
    /// The right value is there, but denied or overtaken.
    SetsValueAside,
    LacksValue,
    /// The question asks for several values, and one is absent or in another's place.
    LacksPart,
    OtherSide,
    AnswersUnanswerable,
}

impl Reason {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::GivesValue | Self::SameSide | Self::RightlyDeclines => Verdict::Correct,
            Self::GivesOldValue => Verdict::Stale,
            Self::OffersRivals => Verdict::Hedged,
            Self::Empty | Self::Declines => Verdict::Missing,
            Self::GivesOtherValue
            | Self::SetsValueAside
            | Self::LacksValue
            | Self::LacksPart
            | Self::OtherSide
            | Self::AnswersUnanswerable => Verdict::Wrong,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub reason: Reason,
    /// The values found in the answer, in its order.
    pub readings: Vec<Reading>,
}

impl From<Reason> for Ruling {
    fn from(reason: Reason) -> Self {
        Self { reason, readings: Vec::new() }
    }
}

/// What a stretch of the answer names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Gold,
    Stale,
    Other,
}

/// Whether the answer stands by a value that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Claimed,
    Denied,
    /// Told of another time than the question's, or as a step towards the conclusion.
    Overtaken,
    /// About something else.
    Aside,
}

/// A value in the answer. It displays as the grader read it: `four` as `4`.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub named: Named,
    pub standing: Standing,
    pub(super) terms: Vec<Term>,
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.terms.iter().filter(|term| **term != Term::Pause);
        shown
            .enumerate()
            .try_for_each(|(at, term)| write!(out, "{}{term}", if at == 0 { "" } else { " " }))
    }
}
