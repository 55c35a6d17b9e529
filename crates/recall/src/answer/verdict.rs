//! An answer, and why it was chosen.

use crate::Id;

/// The note that answers a question.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The note, and the part of it that answers.
    pub quote: Quote,
    /// Why it was chosen.
    pub reason: Reason,
    /// The earlier statement that it replaces.
    pub replaces: Option<Quote>,
    /// Given if it may be wrong. Show it wherever you show the answer.
    pub doubt: Option<Doubt>,
    /// A later note that has the question's words, and why it is no update.
    pub passed_over: Option<(Quote, Objection)>,
}

/// A short note, or the part of a long one that matters.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    /// The note, for [`Store::get`](crate::Store::get).
    pub id: Id,
    /// As it is written there.
    pub text: String,
}

/// Why a note is the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It matches, and neither replaces a note nor was replaced.
    Match,
    /// It is the newest statement of the matter.
    Newer,
    /// It is newer, and tells of a change in these words.
    Change(String),
    /// It is newer, and near in meaning though not in words.
    Meaning,
    /// The question asks what held before the last change.
    Previous,
}

/// Why an answer may be wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// This later note may be an update.
    Later(Quote),
    /// The answer may be no update, in which case this earlier note still holds.
    Earlier(Quote),
    /// No note matches well.
    Weak,
}

/// What a later note seems to be, instead of an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It asks.
    Question,
    /// It wishes, proposes or supposes.
    Wish,
    /// It tells of the past.
    Past,
    /// It holds for a short while.
    Brief,
    /// It is about another person or thing.
    Another,
    /// It gives no new value.
    Mention,
}

impl Answer {
    /// The other note that may be right.
    pub fn rival(&self) -> Option<&Quote> {
        match &self.doubt {
            Some(Doubt::Later(rival) | Doubt::Earlier(rival)) => Some(rival),
            _ => None,
        }
    }
}

impl Reason {
    /// As JSON and JavaScript spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Newer => "newer",
            Self::Change(_) => "change",
            Self::Meaning => "meaning",
            Self::Previous => "previous",
        }
    }

    /// The words that tell of a change.
    pub fn cue(&self) -> Option<&str> {
        if let Self::Change(words) = self { Some(words) } else { None }
    }
}

impl Doubt {
    /// As JSON and JavaScript spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Later(_) => "later",
            Self::Earlier(_) => "earlier",
            Self::Weak => "weak",
        }
    }
}
