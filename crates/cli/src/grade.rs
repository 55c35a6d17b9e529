//! `palimpsest grade`

use std::path::PathBuf;

use palimpsest_agent::{Verdict, grade_supersede, grade_text};
use palimpsest_formats::{Unicode, UnicodeTables};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::input::json_fault;
use crate::{Refusal, input};

/// Supersede's grader takes more than linear time.
const MOST_KB: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines or a JSON list, each with question, gold, answer and optionally stale, a list of old values
    file: PathBuf,
    #[arg(long, value_enum, default_value = "strict")]
    grader: Grader,
    #[command(flatten)]
    decoding: input::Decoding,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grader {
    /// Compares values
    Strict,
    /// Compares spellings, as the Supersede paper does
    Supersede,
}

struct Case {
    question: String,
    gold: String,
    stale: Vec<String>,
    answer: String,
}

pub fn run(args: &Args) -> Result<String, Refusal> {
    args.decoding.read_text(&args.file, |text| grade_all(args, text))
}

fn grade_all(args: &Args, text: &str) -> Result<String, Refusal> {
    let path = &args.file;
    let (mut lines, mut problems) = (Vec::new(), Vec::new());
    for (line, item) in items(&without_remarks(text))
        .map_err(|error| Refusal::at(path, error.line(), json_fault(&error)))?
    {
        match Case::read(item) {
            Ok(case) => lines.push(report(case.grade(args.grader))),
            Err(cause) => problems.push(Refusal::at(path, line, cause).0),
        }
    }
    if !problems.is_empty() {
        return Err(input::list(problems.into_iter()));
    }
    if lines.is_empty() {
        return Err(Refusal::at(path, 1, "there are no answers to grade"));
    }
    Ok(lines.join("\n"))
}

/// Blanks comments and code fences. Files that were joined with `cat` have a byte-order mark at each seam.
fn without_remarks(text: &str) -> String {
    let is_remark =
        |line: &str| ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}'));
    Vec::from_iter(lines.map(|line| if is_remark(line) { "" } else { line })).join("\n")
}

/// The items of a JSON list, or else the lines, each with the line that it starts on.
fn items(text: &str) -> serde_json::Result<Vec<(usize, &str)>> {
    if !text.trim_start().starts_with('[') {
        return Ok((1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect());
    }
    let (mut line, mut counted) = (1, 0);
    let numbered = serde_json::from_str::<Vec<&RawValue>>(text)?.into_iter().map(|item| {
        let start = item.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..start].matches('\n').count();
        counted = start;
        (line, item.get())
    });
    Ok(numbered.collect())
}

fn report(verdict: Verdict) -> String {
    json!({ "correct": verdict == Verdict::Correct, "verdict": verdict.name() }).to_string()
}

impl Case {
    fn read(line: &str) -> Result<Self, String> {
        let fields = input::json_object(line.as_bytes())?;
        let field = |name: &str| {
            let value = fields.get(name).ok_or(format!("\"{name}\" is missing"))?;
            text(value).ok_or(format!("\"{name}\" must be text or a number"))
        };
        let stale = match fields.get("stale") {
            None | Some(Value::Null) => Some(Vec::new()),
            Some(Value::Array(values)) => values.iter().map(text).collect(),
            Some(_) => None,
        };
        let case = Self {
            question: field("question")?,
            gold: field("gold")?,
            answer: field("answer")?,
            stale: stale.ok_or("\"stale\" must be a list of texts or numbers")?,
        };
        let texts = [&case.question, &case.gold, &case.answer].into_iter().chain(&case.stale);
        if texts.map(String::len).sum::<usize>() > MOST_KB * 1000 {
            return Err(format!("a question and its answers may come to {MOST_KB} KB at most"));
        }
        if case.gold.trim().is_empty() { Err("\"gold\" is empty".into()) } else { Ok(case) }
    }

    fn grade(&self, grader: Grader) -> Verdict {
        match grader {
            Grader::Strict => grade_text(&self.question, &self.gold, &self.stale, &self.answer),
            Grader::Supersede => grade_supersede(&self.gold, &self.stale, &self.answer).verdict(),
        }
    }
}

/// Null is what a run leaves where the model gave no answer.
fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(UnicodeTables.nfc(text)),
        Value::Number(number) => Some(number.to_string()),
        Value::Null => Some(String::new()),
        _ => None,
    }
}
