//! Scripts whose statements are labelled with their sessions: SQL, or agent steps.

use std::sync::Arc;

use super::cursor::{Cursor, Parsed};
use super::doubts::Doubts;
use super::label::Who;
use super::limits::{MAX_ROWS, MAX_STATEMENTS};
use super::numbering::{name_sessions, number_of};
use super::owners::{Owner, owners};
use super::split::{Piece, notes, split};
use super::sql::{self, Variable};
use super::tokens::{Token, tokenize};
use super::{Cause, Parts, Problem, agent, control, opening};
use crate::script::{Statement, Work};
use crate::sql::{Action, Insert};
use crate::{Notation, Session, Step};

/// Hermitage states this once, and leaves it out of each of its scripts.
const USUAL_TEST_TABLE: &str =
    "create table test (id int primary key, value int); insert into test values (1, 10), (2, 20)";

/// What the text so far says about one session.
#[derive(Default)]
pub(super) struct Speaker {
    pub variables: Vec<Variable>,
    pub asked: Option<agent::Asked>,
    is_in_transaction: bool,
    /// How many steps a `replay` would run again.
    unsettled_steps: usize,
}

pub(super) fn parse(text: &str, tokens: &[Token]) -> Result<Parts, Vec<Problem>> {
    let (mut pieces, mut closing) = split(text, tokens);
    // Clearing away the tables at the end changes nothing that is shown.
    while let Some(last) = pieces.pop_if(|piece| piece.starts_with("drop")) {
        closing.insert_str(
            0,
            &format!("{}{};\n", notes(&last.before), Cursor::new(text, &last.tokens).source()),
        );
    }
    if let Some(extra) = pieces.get(MAX_STATEMENTS) {
        return Err(vec![Cause::TooLong(MAX_STATEMENTS).at(text, extra.tokens[0].span())]);
    }
    let owners = owners(text, &pieces).map_err(|problem| vec![problem])?;
    let Some(first_step) = owners.iter().position(Option::is_some) else {
        return Err(vec![Cause::NoSteps.at(text, 0..0)]);
    };
    let (mut parts, seats) = (Parts::default(), name_sessions(&owners));
    let name = |seat: &Option<Who>| {
        if let Some(Who::Name(name)) = seat { Some(name.clone()) } else { None }
    };
    parts.head.labels = seats.iter().map(name).collect();
    parts.head.margins = [text_before_steps(text, &pieces, &owners, first_step), closing];
    if pieces.iter().any(|piece| agent::starts_step(&Cursor::new(text, &piece.tokens))) {
        (parts.head.notation, parts.head.tables) = (Notation::Agent, crate::agent::tables());
    } else if first_step == 0 && tokens.iter().any(|token| token.folded == "test") {
        parts.set_up(USUAL_TEST_TABLE).map_err(|problem| vec![problem])?;
    }
    let mut speakers: [Speaker; Session::LAST as usize] = Default::default();
    let (mut problems, mut doubts) = (Vec::new(), Doubts::default());
    for (piece, owner) in pieces.iter().zip(&owners) {
        let session = owner.as_ref().and_then(|owner| session_of(&owner.who, &seats, &speakers));
        let mut cursor = Cursor::new(text, &piece.tokens);
        let added = match (owner, session) {
            (None, _) => parts.add_setup(cursor),
            (Some(_), None) => cursor.fail(Cause::BadSession(Session::LAST)),
            (Some(owner), Some(number)) => parts
                .statement(&mut cursor, &mut speakers[usize::from(number) - 1])
                .map(|statement| {
                    parts.add_step(
                        Step {
                            sql: cursor.sql(),
                            ..Step::plain(Session(number), cursor.source(), statement)
                        },
                        piece,
                        owner,
                    );
                }),
        };
        problems.extend(added.err().and_then(|problem| doubts.sift(piece, session, problem)));
    }
    if !problems.is_empty() {
        return Err(problems);
    }
    let (owners, mut first) = (Vec::from_iter(owners.iter().flatten()), 0);
    for line in owners.chunk_by(|a, b| a.remark_at == b.remark_at && a.remark == b.remark) {
        keep_one_remark(&mut parts.steps[first..first + line.len()]);
        first += line.len();
    }
    Ok(parts)
}

fn session_of(who: &Who, seats: &[Option<Who>], speakers: &[Speaker]) -> Option<u8> {
    match who {
        Who::Number(number) => Some(*number).filter(|number| (1..=Session::LAST).contains(number)),
        Who::Either => {
            (1..).zip(speakers).find(|(_, it)| !it.is_in_transaction).map(|(number, _)| number)
        }
        Who::Name(_) => number_of(seats, who),
    }
}

/// The set-up as written, less what would be taken for a label once it is printed.
fn text_before_steps(
    text: &str,
    pieces: &[Piece],
    owners: &[Option<Owner>],
    first: usize,
) -> String {
    let heading_at = owners[first].as_ref().and_then(|owner| owner.heading_at);
    let (mut kept, mut copied) = (String::new(), 0);
    for (at, piece) in pieces[..=first].iter().enumerate() {
        let before =
            piece.before.iter().filter(|it| !it.is_comment || Some(it.span.start) == heading_at);
        let end = pieces[first].tokens[0].start;
        let tag = piece.after.iter().filter(|it| at < first && it.is_tag() && it.span.end <= end);
        for label in before.chain(tag) {
            kept += text.get(copied..label.span.start).unwrap_or_default();
            copied = copied.max(label.span.end);
        }
    }
    opening(&(kept + &text[copied..pieces[first].tokens[0].start]))
}

/// A line's remark is about its last read or write, if it has one.
fn keep_one_remark(line: &mut [Step]) {
    let about = line
        .iter()
        .rposition(|step| matches!(step.statement, Statement::Work(_)))
        .unwrap_or(line.len() - 1);
    line.iter_mut()
        .enumerate()
        .filter(|(at, _)| *at != about)
        .for_each(|(_, step)| step.remark.clear());
}

impl Parts {
    /// Adds set-up statements that the script implies.
    pub(super) fn set_up(&mut self, sql: &str) -> Parsed<()> {
        split(sql, &tokenize(sql))
            .0
            .iter()
            .try_for_each(|piece| self.add_setup(Cursor::new(sql, &piece.tokens)))
    }

    pub(super) fn statement(
        &mut self,
        cursor: &mut Cursor,
        speaker: &mut Speaker,
    ) -> Parsed<Statement> {
        let start = cursor.clone();
        let is_agent = self.head.notation == Notation::Agent;
        let control = if is_agent { control::statement } else { control::sql_statement };
        let statement = match control(cursor)? {
            Some(statement) => statement,
            None if is_agent => agent::step(cursor, speaker, &mut self.head.settings)?,
            None => {
                let (data, learned) = sql::data(cursor, &self.head.tables, &speaker.variables)?;
                speaker.variables.extend(learned);
                if let Action::Insert(insert @ Insert { query: None, .. }) = &data.action {
                    self.inserted_rows += insert.rows.len();
                    if self.inserted_rows > MAX_ROWS {
                        return start.fail(Cause::TooManyRows(MAX_ROWS));
                    }
                }
                Statement::Work(Work::Sql(Arc::new(data)))
            }
        };
        cursor.expect_end()?;
        match statement {
            Statement::Commit | Statement::Rollback => {
                (speaker.unsettled_steps, speaker.is_in_transaction) = (0, false)
            }
            Statement::Crash => {}
            Statement::Replay => {
                self.replayed_steps += speaker.unsettled_steps;
                if self.replayed_steps > MAX_STATEMENTS {
                    return start.fail(Cause::TooManyReplays(MAX_STATEMENTS));
                }
            }
            _ => speaker.unsettled_steps += 1,
        }
        speaker.is_in_transaction |= matches!(statement, Statement::Begin(_));
        Ok(statement)
    }

    fn add_step(&mut self, step: Step, piece: &Piece, owner: &Owner) {
        // The notes above the first step are part of the opening.
        let above = piece.before.iter().filter(|aside| Some(aside.span.start) != owner.heading_at);
        let notes = if self.steps.is_empty() { String::new() } else { notes(above) };
        self.steps.push(Step { remark: owner.remark.to_owned(), notes, ..step });
    }

    fn add_setup(&mut self, mut cursor: Cursor) -> Parsed<()> {
        let (start, is_sql) = (cursor.clone(), self.head.notation != Notation::Agent);
        match cursor.peek() {
            _ if !self.steps.is_empty() => return start.fail(Cause::Untagged),
            "set" if !is_sql => agent::setting(&mut cursor, &mut self.head.settings)?,
            "create" | "alter" | "drop" | "analyze" | "vacuum" if is_sql => {
                let fills = |table, work: &Work| matches!(work, Work::Sql(data) if matches!(&data.action, Action::Insert(it) if it.table == table));
                let is_filled = |table| self.head.setup.iter().any(|work| fills(table, work));
                if !sql::define(&mut cursor, &mut self.head.tables, &is_filled)? {
                    return Ok(());
                }
            }
            _ => match self.statement(&mut cursor, &mut Speaker::default())? {
                Statement::Work(work) if only_writes(&work) => {
                    self.head.setup.push(work);
                    self.setup_offsets.push(start.offset());
                }
                // Scripts for databases that do not commit by themselves end their set-up so.
                Statement::Commit => return Ok(()),
                _ => return start.fail(Cause::Untagged),
            },
        }
        self.head.setup_text.push(cursor.source().to_owned());
        self.head.setup_sql.push(cursor.sql());
        Ok(())
    }
}

fn only_writes(work: &Work) -> bool {
    use crate::agent::Act;
    match work {
        Work::Sql(data) => matches!(data.action, Action::Insert(_) | Action::Change { .. }),
        Work::Agent(step) => matches!(step.act, Act::Write(_) | Act::Confidence { .. }),
    }
}
