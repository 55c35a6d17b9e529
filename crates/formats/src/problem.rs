use crate::{Encoding, Field};

/// Something that stops a file from being read. `Display` gives the cause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is a workbook or an archive, not text; save the sheet as CSV")]
    Workbook,
    #[error("this is not text in UTF-8, UTF-16, CP949 or Windows-1252; save it as CSV UTF-8")]
    UnknownEncoding,
    #[error(
        "a quoted cell does not end where it should; close the quote, and double any inside it"
    )]
    BrokenQuote,
    #[error(
        "the row has {found} cells but the header has {expected}; quote any cell that holds a separator"
    )]
    TooManyCells { found: usize, expected: usize },
    #[error("invalid JSON at column {column}: {detail}")]
    Json { column: usize, detail: String },
    #[error("expected a JSON object with one field for each column")]
    NotAnObject,
    #[error("JSON allows no comma after the last item; remove the one before column {0}")]
    TrailingComma(usize),
    #[error("the objects have more than {0} different field names")]
    TooManyFields(usize),
    #[error(
        "a table may have {million_rows} million rows and {million_cells} million cells at most; split the file"
    )]
    TooLarge { million_rows: usize, million_cells: usize },
    #[error("no column is named {}; the file has {}", names(.missing), .found.join(", "))]
    MissingColumns { missing: Vec<Field>, found: Vec<String> },
    #[error("both \"{first}\" and \"{second}\" could be the {field} column")]
    RivalColumns { field: Field, first: String, second: String },
    #[error("{0} is missing")]
    Missing(Field),
    #[error("object is missing; to retract, give it empty")]
    MissingObject,
    #[error("{0} holds a list or an object, not a single value")]
    Nested(Field),
    #[error("{field} \"{text}\" is not a date; write it like 2024-03-01 or 2024-03-01 14:30")]
    BadDate { field: Field, text: String },
    #[error("{field} \"{text}\" is ambiguous: it could be {}", .readings.join(" or "))]
    AmbiguousDate { field: Field, text: String, readings: Vec<String> },
    #[error("valid_to {to} is not after valid_from {from}; a period excludes its end")]
    EmptyPeriod { from: String, to: String },
    #[error("confidence \"{0}\" is not a number from 0 to 1, or a percentage")]
    BadConfidence(String),
    #[error("intent \"{0}\" is neither change nor correction")]
    BadIntent(String),
    #[error(
        "strategy \"{0}\" is neither last-writer-wins nor evidence-weighted; the others need a callback or a policy, which a file cannot give"
    )]
    BadStrategy(String),
}

/// Something that was decided or left out while reading, which the reader should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The encoding was inferred from the bytes.
    Encoding(Encoding),
    UnusedColumns(Vec<String>),
    /// Comments and totals among the rows.
    SkippedLines(Vec<usize>),
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> Problem {
        Problem { line, cause: self }
    }
}

impl std::fmt::Display for Notice {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Encoding(encoding) => write!(out, "read as {}", encoding.name()),
            Self::UnusedColumns(names) => write!(out, "columns not used: {}", names.join(", ")),
            Self::SkippedLines(lines) => {
                let lines: Vec<String> = lines.iter().map(usize::to_string).collect();
                write!(out, "skipped comments or totals on line {}", lines.join(", "))
            }
        }
    }
}

fn names(fields: &[Field]) -> String {
    fields.iter().map(|field| field.name()).collect::<Vec<_>>().join(", ")
}
