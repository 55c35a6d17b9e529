//! What the strict grader decides, and why.

use std::fmt;

/// How an answer is marked. Only [`Self::Correct`] counts as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Verdict {
    /// The right value, and no rival.
    Correct,
    /// An old value, given as the present one.
    Stale,
    /// The right value among rivals.
    Hedged,
    /// No answer, or "I don't know".
    Missing,
    /// Anything else.
    Wrong,
}

impl Verdict {
    /// In lower case, as in reports.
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
    /// It stands by the right value.
    GivesValue,
    /// The gold is yes or no, or more or less, and the answer agrees.
    SameSide,
    /// The gold says that there is no answer, and so does the answer.
    RightlyDeclines,
    /// It stands by a value that was once right.
    GivesOldValue,
    /// It stands by the right value and by another.
    OffersRivals,
    /// It says nothing.
    Empty,
    /// It says that it does not know.
    Declines,
    /// It stands by a value that was never right.
    GivesOtherValue,
    /// The right value is there, but denied or overtaken.
    SetsValueAside,
    /// The right value is there, but told of something else.
    MentionsInPassing,
    /// It gives a limit, such as "more than 4", in place of the value.
    GivesLimit,
    /// It gives the right number, in another unit or currency.
    ChangesUnit,
    /// It gives a longer name, of which the right one is only a part.
    GivesLongerName,
    /// The right value is not in it.
    LacksValue,
    /// The question asks for several values, and one is absent or in another's place.
    LacksPart,
    /// The gold is yes or no, or more or less, and the answer says the opposite.
    OtherSide,
    /// The gold says that there is no answer, and it gives one.
    AnswersUnanswerable,
}

impl Reason {
    /// The verdict that follows from it.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::GivesValue | Self::SameSide | Self::RightlyDeclines => Verdict::Correct,
            Self::GivesOldValue => Verdict::Stale,
            Self::OffersRivals => Verdict::Hedged,
            Self::Empty | Self::Declines => Verdict::Missing,
            Self::GivesOtherValue
            | Self::SetsValueAside
            | Self::MentionsInPassing
            | Self::GivesLimit
            | Self::ChangesUnit
            | Self::GivesLongerName
            | Self::LacksValue
            | Self::LacksPart
            | Self::OtherSide
            | Self::AnswersUnanswerable => Verdict::Wrong,
        }
    }
}

/// The strict grader's decision, with its grounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    /// The rule that decided.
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
    /// The right value.
    Gold,
    /// A value that was once right.
    Stale,
    /// Another value of the same kind.
    Other,
    /// Another name, which has the right one in it: New York, for York.
    Longer,
}

/// Whether the answer stands by a value that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Given as the answer.
    Claimed,
    /// Said not to be so.
    Denied,
    /// Told of another time than the question's, or as a step towards the conclusion.
    Overtaken,
    /// About something else.
    Aside,
    /// Given only as what the value lies above or below.
    Limit,
}

/// A value in the answer. It displays as the grader read it: `four` as `4`.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Which value it is.
    pub named: Named,
    /// Whether the answer stands by it.
    pub standing: Standing,
    pub(super) text: String,
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text)
    }
}
