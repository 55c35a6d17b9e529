//! `palimpsest grade`

use std::path::PathBuf;

use palimpsest_agent::{Verdict, grade_supersede, grade_text};
use palimpsest_formats::{Unicode, UnicodeTables};
use serde_json::{Map, Value, json};

use crate::output::printable;
use crate::{Refusal, input};

#[derive(clap::Args)]
pub struct Args {
    /// JSON Lines, each with question, gold, answer and optionally stale, a list of old values
    file: PathBuf,
    #[arg(long, value_enum, default_value = "strict")]
    grader: Grader,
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
    let text = input::read_text(&args.file)?;
    let (mut lines, mut problems) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        // Files that were joined with `cat` have a byte-order mark at each seam.
        let line = line.trim_start_matches('\u{feff}');
        if line.trim().is_empty() {
            continue;
        }
        match Case::read(line) {
            Ok(case) => lines.push(report(case.grade(args.grader))),
            Err(cause) => {
                problems.push(format!("{}:{number}: {}", args.file.display(), printable(&cause)));
            }
        }
    }
    if !problems.is_empty() {
        return Err(input::list(problems.into_iter()));
    }
    if lines.is_empty() {
        return Err(Refusal(format!("{}:1: there are no answers to grade", args.file.display())));
    }
    Ok(lines.join("\n"))
}

fn report(verdict: Verdict) -> String {
    json!({ "correct": verdict == Verdict::Correct, "verdict": verdict.name() }).to_string()
}

impl Case {
    fn read(line: &str) -> Result<Self, String> {
        let fields: Map<String, Value> = serde_json::from_str(line).map_err(|error| {
            let message = error.to_string();
            let detail = message.split(" at line ").next().unwrap_or_default();
            format!("each line must be one JSON object: {detail}")
        })?;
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
