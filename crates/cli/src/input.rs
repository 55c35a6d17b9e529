//! Reads users' files, and words what goes wrong as `FILE:LINE: cause`.

use std::path::Path;

use palimpsest_formats::{Cause, Notice, Problem, Schema, Table, UnicodeTables};

use crate::Refusal;
use crate::output::printable;

const PROBLEMS_SHOWN: usize = 20;

pub fn read_table(path: &Path, schema: Schema) -> Result<Table, Refusal> {
    let bytes = std::fs::read(path)
        .map_err(|error| Refusal(format!("{}:1: cannot read the file: {error}", path.display())))?;
    Table::read(&bytes, schema, &UnicodeTables).map_err(|problems| refusal(path, &problems))
}

pub fn tell(path: &Path, notices: &[Notice]) {
    for notice in notices {
        eprintln!("{}: note: {}", path.display(), printable(&notice.to_string()));
    }
}

pub fn refusal(path: &Path, problems: &[Problem]) -> Refusal {
    let told = |problem: &Problem| {
        format!("{}:{}: {}", path.display(), problem.line, explain(&problem.cause))
    };
    let mut lines: Vec<String> = problems.iter().take(PROBLEMS_SHOWN).map(told).collect();
    if problems.len() > PROBLEMS_SHOWN {
        lines.push(format!("and {} more", problems.len() - PROBLEMS_SHOWN));
    }
    Refusal(lines.join("\n"))
}

/// The cause, with the flag that mends it.
pub fn explain(cause: &Cause) -> String {
    let remedy = match cause {
        Cause::AmbiguousDate { .. } => "; pass --date-order dmy, mdy or ymd",
        Cause::MissingColumns { .. } | Cause::RivalColumns { .. } => {
            "; rename the header, or in a file of facts pass --column FIELD=HEADER"
        }
        _ => "",
    };
    printable(&format!("{cause}{remedy}"))
}
