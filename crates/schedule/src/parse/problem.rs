use std::fmt;
use std::ops::Range;

use super::Hint;
use crate::{Failure, Type};

/// Something wrong with a script. `Display` gives the cause and the hint in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The bytes at fault. Empty where something is missing.
    pub span: Range<usize>,
    pub cause: Cause,
    /// What to write instead, unless the cause itself says.
    pub hint: Option<Hint>,
}

impl Problem {
    /// A hint that it has already is nearer to the fault, and stays.
    pub(super) fn hinting(self, hint: Option<Hint>) -> Self {
        Self { hint: self.hint.or(hint), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(out)?;
        self.hint.iter().try_for_each(|hint| write!(out, "; {hint}"))
    }
}

impl std::error::Error for Problem {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("expected \"{wanted}\" but found \"{found}\"")]
    Expected { wanted: &'static str, found: String },
    #[error("expected a name or a value but found \"{0}\"")]
    ExpectedTerm(String),
    #[error("\"{0}\" is not supported")]
    Unsupported(String),
    #[error("the quote is never closed")]
    UnclosedQuote,
    #[error("no table is named \"{0}\"")]
    UnknownTable(String),
    #[error("no column is named \"{0}\"")]
    UnknownColumn(String),
    #[error("\"{0}\" is not a type here")]
    UnknownType(String),
    #[error("several columns are named \"{0}\"")]
    Ambiguous(String),
    #[error("\"{0}\" must be in group by, or inside an aggregate such as max")]
    Ungrouped(String),
    #[error("{0}(…) works only in a select's columns, having and order by")]
    MisplacedAggregate(String),
    #[error(
        "only a table's own rows can be locked: not groups, the missing side of a left join, or rows that depend on an outer query"
    )]
    CannotLock,
    #[error("this must name a primary key or unique columns of \"{0}\"")]
    NoSuchKey(String),
    #[error("\"{0}\" is always generated, and takes no value")]
    AlwaysGenerated(String),
    #[error("expected a whole number from {least} to {most}")]
    ExpectedCount { least: usize, most: usize },
    #[error("\"{0}\" is named twice")]
    Repeated(String),
    #[error("expected {wanted} but this is {found}")]
    WrongType { wanted: Type, found: Type },
    #[error("expected {wanted} values but found {found}")]
    WrongCount { wanted: usize, found: usize },
    #[error("the number has too many digits")]
    OutOfRange,
    #[error("this is too long or too deeply nested; split it into smaller statements")]
    TooComplex,
    #[error("give this statement to a session with a comment such as -- T1")]
    Untagged,
    #[error(
        "no statement is given to a session; end its line with a comment such as -- T1, or put -- Session 1 above it"
    )]
    NoSteps,
    #[error(
        "\"{0}\" may be a session or a remark; write a session as -- Session A or as a prefix such as Bob:, and a remark in more words"
    )]
    DoubtfulLabel(String),
    #[error("\"{}\" and \"{}\" give this statement to two sessions; reword or remove one", .0[0], .0[1])]
    TwoLabels([String; 2]),
    #[error("sessions are T1 to T{0}")]
    BadSession(u8),
    #[error("a script may have {0} statements at most")]
    TooLong(usize),
    #[error("a script may be {0} KB at most")]
    TooLarge(usize),
    #[error("a script may insert {0} rows at most")]
    TooManyRows(usize),
    #[error("a list may have {0} columns at most")]
    TooManyColumns(usize),
    #[error("a text may have {0} characters at most")]
    LongText(usize),
    #[error("a script may replay {0} statements at most")]
    TooManyReplays(usize),
    #[error("expected one of {options} but found \"{found}\"")]
    ExpectedOneOf { options: &'static str, found: String },
    #[error("this session has not read \"{0}\" yet")]
    UnknownVariable(String),
    #[error("expected an operation such as r1[x], w2[x=5], c1 or a2 but found \"{0}\"")]
    BadOperation(String),
    #[error("SQL and agent steps in one script are not supported")]
    Mixed,
    #[error("this session has nothing to settle; ask or weigh first")]
    NothingAsked,
    #[error("a confidence is a number from 0 to 1, such as 0.8")]
    BadConfidence,
    #[error("the set-up fails: {0}")]
    Setup(Failure),
}

impl Cause {
    pub(super) fn at(self, text: &str, span: Range<usize>) -> Problem {
        let before = &text[..span.start];
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        Problem { line: 1 + before.matches('\n').count(), column, span, cause: self, hint: None }
    }
}
