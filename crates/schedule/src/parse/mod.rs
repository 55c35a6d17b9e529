//! From text to a [`Script`].

mod agent;
mod control;
mod cursor;
mod doubts;
mod hint;
mod label;
mod limits;
mod numbering;
mod operation;
mod owners;
mod problem;
mod reserved;
mod split;
mod sql;
mod tagged;
mod textbook;
mod tokens;

use std::sync::Arc;

pub use hint::Hint;
pub use limits::MAX_BYTES;
pub use problem::{Cause, Problem};
pub use sql::TYPE_NAMES;
use tokens::{Kind, tokenize};

use crate::script::Head;
use crate::{Run, Script, Step};

#[derive(Default)]
struct Parts {
    head: Head,
    /// Where each of `head.setup` starts.
    setup_offsets: Vec<usize>,
    steps: Vec<Step>,
    inserted_rows: usize,
    replayed_steps: usize,
}

impl Script {
    /// Parses SQL, textbook notation or agent steps, whichever the text is, or else reports the
    /// first problem of every statement that has one.
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        if text.len() > MAX_BYTES {
            return Err(vec![Cause::TooLarge(MAX_BYTES / 1000).at(text, 0..0)]);
        }
        let tokens = tokenize(text);
        let parse = if textbook::is_textbook(&tokens) { textbook::parse } else { tagged::parse };
        let Parts { head, setup_offsets, steps, .. } = parse(text, &tokens)?;
        if steps.is_empty() {
            return Err(vec![Cause::NoSteps.at(text, 0..0)]);
        }
        let script =
            Self { head: Arc::new(head), steps: steps.into_iter().map(Arc::new).collect() };
        match Run::failed_setup(&script) {
            Some((at, failure)) => {
                Err(vec![Cause::Setup(failure).at(text, setup_offsets[at]..setup_offsets[at])])
            }
            None => Ok(script),
        }
    }
}

/// A statement with a value in place of each `:name`.
pub(crate) fn fill_in(sql: &str, value: &dyn Fn(&str) -> String) -> String {
    let (mut filled, mut copied) = (String::new(), 0);
    for token in tokenize(sql).iter().filter(|token| token.kind == Kind::Variable) {
        filled += &sql[copied..token.start];
        filled += &value(&token.folded[1..]);
        copied = token.end();
    }
    filled + &sql[copied..]
}

/// The text with a space, at most, in place of each comment.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut bare, mut copied) = (String::new(), 0);
    for comment in tokenize(text).iter().filter(|token| token.kind == Kind::Comment) {
        bare += &text[copied..comment.start];
        bare.truncate(bare.trim_end().len());
        copied = comment.end();
        if !text[copied..].starts_with(char::is_whitespace) {
            bare.push(' ');
        }
    }
    bare + &text[copied..]
}

/// The text as whole lines.
fn opening(text: &str) -> String {
    let opening = text.trim_start_matches('\u{feff}').trim();
    if opening.is_empty() { String::new() } else { format!("{opening}\n") }
}
