//! Reads users' files, and words what goes wrong as `FILE:LINE: cause`.

use std::path::Path;

use palimpsest_chats::Contents;
use palimpsest_formats::{Cause, Notice, Problem, Schema, Table, UnicodeTables};

use crate::Refusal;
use crate::output::printable;

const PROBLEMS_SHOWN: usize = 20;

pub fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    std::fs::read(path)
        .map_err(|error| Refusal(format!("{}:1: cannot read the file: {error}", path.display())))
}

pub fn read_table(path: &Path, schema: Schema) -> Result<Table, Refusal> {
    Table::read(&read(path)?, schema, &UnicodeTables).map_err(|problems| refusal(path, &problems))
}

pub fn read_text(path: &Path) -> Result<String, Refusal> {
    palimpsest_formats::read_text(&read(path)?, &UnicodeTables)
        .map_err(|problem| refusal(path, &[problem]))
}

pub fn read_chats(path: &Path) -> Result<Contents, Refusal> {
    palimpsest_chats::read(&read(path)?, &UnicodeTables)
        .map_err(|problem| chats_refusal(path, &problem))
}

pub fn chats_refusal(path: &Path, problem: &palimpsest_chats::Problem) -> Refusal {
    Refusal(format!("{}:{}: {}", path.display(), problem.line, printable(&problem.to_string())))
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
    list(problems.iter().map(told))
}

/// The first few of many problems.
pub fn list(problems: impl ExactSizeIterator<Item = String>) -> Refusal {
    let more = problems.len().saturating_sub(PROBLEMS_SHOWN);
    let mut lines: Vec<String> = problems.take(PROBLEMS_SHOWN).collect();
    lines.extend((more > 0).then(|| format!("and {more} more")));
    Refusal(lines.join("\n"))
}

/// The cause, with the flag that mends it.
pub fn explain(cause: &Cause) -> String {
    let remedy = match cause {
        Cause::AmbiguousDate { .. } => "; pass --date-order dmy, mdy or ymd",
        Cause::MissingColumns { .. } | Cause::RivalColumns { .. } => {
            "; rename the header, or in a file of facts or notes pass --column FIELD=HEADER"
        }
        _ => "",
    };
    printable(&format!("{cause}{remedy}"))
}
