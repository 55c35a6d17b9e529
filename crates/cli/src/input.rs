//! Reads users' files, and words what goes wrong as `FILE:LINE: cause`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use palimpsest_chats::Contents;
use palimpsest_formats::{Cause, Notice, Problem, Schema, Table, UnicodeTables};
use serde_json::{Map, Value};

use crate::Refusal;
use crate::output::printable;

const PROBLEMS_SHOWN: usize = 20;
const MOST_MIB: u64 = 1024;

pub fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    read_within_limit(path)
        .map_err(|error| Refusal::at(path, 1, format_args!("cannot read the file: {error}")))
}

pub fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {MOST_MIB} MiB; split it"));
    let (file, most) = (File::open(path)?, MOST_MIB << 20);
    let size = file.metadata()?.len();
    if size > most {
        return Err(too_large());
    }
    // A pipe does not know its size.
    let mut bytes = Vec::with_capacity(size as usize);
    if file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        Err(too_large())
    } else {
        Ok(bytes)
    }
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
    Refusal::at(path, problem.line, problem)
}

/// One line of JSON Lines.
pub fn json_object(line: &[u8]) -> Result<Map<String, Value>, String> {
    serde_json::from_slice(line)
        .map_err(|error| format!("each line must be one JSON object: {}", json_fault(&error)))
}

/// Without its line and column.
pub fn json_fault(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

pub fn note(path: &Path, remark: impl Display) {
    eprintln!("{}: note: {}", path.display(), printable(&remark.to_string()));
}

pub fn tell(path: &Path, notices: &[Notice]) {
    notices.iter().for_each(|notice| note(path, notice));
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
