use crate::Field;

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
    #[error(
        "this is a SQLite database; if it is a memory's, save the text of its export() and open that"
    )]
    Database,
    #[error("this export of a memory is damaged or cut short; export it again")]
    DamagedExport,
    #[error("this export of a memory needs a newer version of Palimpsest")]
    NewerExport,
    #[error("this is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8")]
    NotText,
    /// With the name of an encoding.
    #[error("this line is not valid {0}")]
    NotIn(String),
    #[error(
        "this row has a date, but stands above the header on line {header_line}; move or remove it"
    )]
    AboveHeader { header_line: usize },
    #[error(
        "this line has another separator than the header on line {header_line}; save both parts alike, or load them one at a time"
    )]
    OtherSeparator { header_line: usize },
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
    #[error("no column is named \"{header}\"; the file has {}", .found.join(", "))]
    NoSuchColumn { header: String, found: Vec<String> },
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
    #[error(
        "\"{key}\" and \"{other}\" on line {other_line} differ only in letter case, and could be one key or two"
    )]
    KeysDifferByCase { key: String, other: String, other_line: usize },
    #[error(
        "\"{subject} {predicate}\" is \"{value}\" here and \"{other}\" on line {other_line}, from one start and recorded at one time"
    )]
    RivalValues {
        subject: String,
        predicate: String,
        value: String,
        other: String,
        other_line: usize,
    },
    #[error("\"{local}\" has no offset from UTC, while \"{zoned}\" on line {other_line} has one")]
    MixedZones { local: String, zoned: String, other_line: usize },
    /// With its header.
    #[error("there is no end column, but the dates under \"{0}\" could be ends")]
    PossibleEnd(String),
    /// With the columns that it lacks if it is not.
    #[error("{0}. It could be a wide table, with a column for each predicate, but {1}")]
    MaybeWide(Box<Cause>, Doubt),
}

/// Why a table is not taken for a wide one unasked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("it has no end column")]
    NoEnd,
    #[error("this period of \"{subject}\" overlaps the one on line {other_line}")]
    Overlap { subject: String, other_line: usize },
    #[error("its first column, \"{0}\", holds dates")]
    DatesFirst(String),
    #[error("its first column, \"{first}\", never repeats while \"{other}\" does")]
    UniqueFirst { first: String, other: String },
}

/// Something that was decided or left out while reading, which the reader should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The name of an encoding that was guessed.
    Encoding(String),
    /// With the header of the subject's column.
    Wide {
        subject: String,
        predicates: Vec<String>,
    },
    /// A header that was taken for a field on the strength of one word.
    TakenFor(Field, String),
    InclusiveEnds,
    /// It is a memory's export.
    Export,
    /// A predicate that a choice names, and the file does not.
    NoSuchPredicate(String),
    UnusedColumns(Vec<String>),
    /// Titles, comments and totals.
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
            Self::Encoding(name) => write!(out, "read as {name}, which is a guess"),
            Self::Wide { subject, predicates } => write!(
                out,
                "read as a wide table: the subject is \"{subject}\", and the predicates are {}",
                predicates.join(", ")
            ),
            Self::TakenFor(field, header) => write!(out, "\"{header}\" is taken for {field}"),
            Self::Export => write!(
                out,
                "it is a memory's export, so the records are what that memory believed, without the claims that lost at once or still wait"
            ),
            Self::InclusiveEnds => {
                write!(
                    out,
                    "ends are read as inclusive, since they fall on the day before the next start"
                )
            }
            Self::NoSuchPredicate(name) => write!(out, "no row has the predicate \"{name}\""),
            Self::UnusedColumns(names) => write!(out, "columns not used: {}", names.join(", ")),
            Self::SkippedLines(lines) => {
                let lines: Vec<String> = lines.iter().map(usize::to_string).collect();
                write!(out, "skipped titles, comments or totals on line {}", lines.join(", "))
            }
        }
    }
}

fn names(fields: &[Field]) -> String {
    fields.iter().map(|field| field.name()).collect::<Vec<_>>().join(", ")
}
