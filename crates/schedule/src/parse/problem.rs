use crate::{Failure, Type};

/// Something wrong with a script. `Display` gives the cause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("expected \"{wanted}\" but found \"{found}\"")]
    Expected { wanted: &'static str, found: String },
    #[error("expected a name or a value but found \"{0}\"")]
    ExpectedTerm(String),
    #[error("\"{0}\" is not supported here")]
    Unsupported(String),
    #[error("the quote is never closed")]
    UnclosedQuote,
    #[error("no table is named \"{0}\"")]
    UnknownTable(String),
    #[error("no column is named \"{0}\"")]
    UnknownColumn(String),
    #[error("\"{0}\" is named twice")]
    Repeated(String),
    #[error("expected {wanted} but this is {found}")]
    WrongType { wanted: Type, found: Type },
    #[error("expected {wanted} values but found {found}")]
    WrongCount { wanted: usize, found: usize },
    #[error("the number does not fit in an int")]
    OutOfRange,
    #[error("the expression is too long or too deeply nested")]
    TooComplex,
    #[error("give this statement to a session with a comment such as -- T1")]
    Untagged,
    #[error("no statement is given to a session; end its line with a comment such as -- T1")]
    NoSteps,
    #[error("sessions are T1 to T{0}")]
    BadSession(u8),
    #[error("a script may have {0} statements at most")]
    TooLong(usize),
    #[error("the set-up fails: {0}")]
    Setup(Failure),
}

impl Cause {
    pub(super) fn at(self, text: &str, offset: usize) -> Problem {
        let before = &text[..offset];
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        Problem { line: 1 + before.matches('\n').count(), column, cause: self }
    }
}
