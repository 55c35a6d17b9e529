//! Reads users' files, and words what goes wrong as `FILE:LINE: cause`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use palimpsest_formats::{Cause, Encoding, Notice, Problem, UnicodeTables, to_utf8};
use serde_json::{Map, Value};

use crate::Refusal;
use crate::output::{printable, say};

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

/// How a command turns its files into text.
#[derive(clap::Args)]
pub struct Decoding {
    /// The file's encoding, such as cp949, gbk or windows-1252 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
}

fn encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::named(name).ok_or("expected a name such as utf-8, cp949, gbk or windows-1252")
}

impl Decoding {
    pub fn is_chosen(&self) -> bool {
        self.encoding.is_some()
    }

    /// Gives a file to `parse` in UTF-8. A guess is named afterwards, so that a refusal comes first.
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (bytes, is_korean) =
            (read(path)?, sys_locale::get_locales().any(|it| it.split('-').next() == Some("ko")));
        let decoded =
            to_utf8(&bytes, self.encoding, is_korean).map_err(|it| refusal(path, &[it]))?;
        let parsed = parse(&decoded.bytes);
        let Some(name) = decoded.guessed else { return parsed };
        let guess = noted(
            path,
            format!("{}; to choose another, pass --encoding NAME", Notice::Encoding(name.into())),
        );
        parsed.inspect(|_| say(&guess)).map_err(|Refusal(why)| Refusal(format!("{why}\n{guess}")))
    }

    pub fn read_text<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.read(path, |bytes| {
            let text = palimpsest_formats::read_text(bytes, &UnicodeTables);
            parse(&text.map_err(|problem| refusal(path, &[problem]))?)
        })
    }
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
    say(noted(path, remark));
}

fn noted(path: &Path, remark: impl Display) -> String {
    format!("{}: note: {}", path.display(), printable(&remark.to_string()))
}

pub fn tell(path: &Path, notices: &[Notice]) {
    for notice in notices {
        let remedy = if *notice == Notice::InclusiveEnds {
            "; to overrule that, pass --ends exclusive"
        } else {
            ""
        };
        note(path, format!("{notice}{remedy}"));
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
        Cause::AmbiguousDate { .. } => "pass --date-order dmy, mdy or ymd".into(),
        Cause::MissingColumns { .. } | Cause::RivalColumns { .. } => {
            "rename the header, or in a file of facts or notes pass --column FIELD=HEADER".into()
        }
        Cause::NotIn(_) => "if the file is in another encoding, pass --encoding NAME".into(),
        Cause::EmptyPeriod { from, to } if from == to => "if these include theirs, pass --ends inclusive".into(),
        Cause::KeysDifferByCase { .. } => "pass --keys fold for one, or --keys exact for two".into(),
        Cause::RivalValues { predicate, .. } => {
            let name = quoted(predicate);
            format!("pass --many {name} if both hold, or --last {name} if the later row wins")
        }
        Cause::MixedZones { .. } => "pass --zone OFFSET, such as --zone +09:00, for those that have none".into(),
        Cause::PossibleEnd(header) => {
            format!("pass --column valid_to={} if they are, or --column valid_to= if not", quoted(header))
        }
        Cause::MaybeWide(..) => {
            "pass --column subject=HEADER if it is wide, and otherwise --column predicate=HEADER --column object=HEADER too".into()
        }
        _ => return printable(&cause.to_string()),
    };
    printable(&format!("{cause}; {remedy}"))
}

/// As it has to be typed after a flag.
fn quoted(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    if is_plain { name.to_owned() } else { format!("\"{name}\"") }
}
