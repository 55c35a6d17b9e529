//! From text to a [`Script`].

mod cursor;
mod expression;
mod problem;
mod statement;
mod tokens;

use cursor::Cursor;
pub use problem::{Cause, Problem};
use tokens::{Kind, Token};

use crate::script::{Action, Data, Statement};
use crate::{Run, Script, Session, Step, Table};

const MAX_SESSIONS: u8 = 6;
const MAX_STATEMENTS: usize = 500;

#[derive(Default)]
struct Parts {
    tables: Vec<Table>,
    setup: Vec<Data>,
    /// Where each set-up statement starts.
    setup_offsets: Vec<usize>,
    steps: Vec<Step>,
}

impl Script {
    /// Parses a script, or reports the first problem of every statement that has one.
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        let tokens = tokens::tokenize(text);
        let statements = split(&tokens);
        if let Some((extra, _)) = statements.get(MAX_STATEMENTS) {
            return Err(vec![Cause::TooLong(MAX_STATEMENTS).at(text, extra[0].start)]);
        }
        let mut parts = Parts::default();
        let add = |(tokens, comment): &(Vec<Token>, _)| {
            parts.add(Cursor::new(text, tokens), *comment).err()
        };
        let problems: Vec<Problem> = statements.iter().filter_map(add).collect();
        if !problems.is_empty() {
            return Err(problems);
        }
        if parts.steps.is_empty() {
            return Err(vec![Cause::NoSteps.at(text, 0)]);
        }
        let script = Self {
            tables: parts.tables.into(),
            setup: parts.setup.into(),
            steps: parts.steps.into(),
        };
        match Run::failed_setup(&script) {
            Some((at, failure)) => {
                Err(vec![Cause::Setup(failure).at(text, parts.setup_offsets[at])])
            }
            None => Ok(script),
        }
    }
}

impl Parts {
    fn add(&mut self, mut cursor: Cursor, comment: Option<&str>) -> Result<(), Problem> {
        let Some((number, remark)) = comment.and_then(tag) else { return self.add_setup(cursor) };
        let sql = cursor.source().to_owned();
        let Some(session) = number.parse().ok().filter(|n| (1..=MAX_SESSIONS).contains(n)) else {
            return cursor.fail(Cause::BadSession(MAX_SESSIONS));
        };
        let statement = statement::statement(&mut cursor, &self.tables)?;
        self.steps.push(Step {
            session: Session(session),
            sql,
            remark: remark.to_owned(),
            statement,
        });
        Ok(())
    }

    fn add_setup(&mut self, mut cursor: Cursor) -> Result<(), Problem> {
        let start = cursor.clone();
        if !self.steps.is_empty() {
            return start.fail(Cause::Untagged);
        }
        if cursor.eat("create") {
            self.tables.push(statement::create_table(&mut cursor, &self.tables)?);
            return Ok(());
        }
        match statement::statement(&mut cursor, &self.tables)? {
            Statement::Data(
                data @ Data {
                    action: Action::Insert(_) | Action::Update(_) | Action::Delete, ..
                },
            ) => {
                self.setup.push(data);
                self.setup_offsets.push(start.offset());
                Ok(())
            }
            _ => start.fail(Cause::Untagged),
        }
    }
}

/// Each statement's tokens, and the comment that ends the line on which the statement ends.
/// A tag also ends a statement, so a semicolon before it may be left out.
fn split<'a>(tokens: &[Token<'a>]) -> Vec<(Vec<Token<'a>>, Option<&'a str>)> {
    let mut statements: Vec<(Vec<Token>, Option<&str>)> = Vec::new();
    let (mut open, mut first_on_line) = (Vec::new(), 0);
    for token in tokens {
        let is_tag = token.kind == Kind::Comment && tag(token.text).is_some();
        if (is_tag || token.text == ";") && !open.is_empty() {
            statements.push((std::mem::take(&mut open), None));
        }
        match token.kind {
            Kind::LineEnd => first_on_line = statements.len(),
            Kind::Comment => {
                statements[first_on_line..].iter_mut().for_each(|s| s.1 = Some(token.text))
            }
            _ if token.text == ";" => {}
            _ => open.push(token.clone()),
        }
    }
    statements.extend((!open.is_empty()).then_some((open, None)));
    statements
}

/// The session number and the remark of a comment such as `-- T1, reads the count`.
fn tag(comment: &str) -> Option<(&str, &str)> {
    let rest = comment.trim_start_matches('-').trim_start().strip_prefix(['T', 't'])?;
    let (number, remark) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    (!number.is_empty())
        .then(|| (number, remark.trim_start_matches([',', '.', ':', ' ']).trim_end()))
}
