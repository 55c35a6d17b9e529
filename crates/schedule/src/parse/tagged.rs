//! Scripts whose statements are labelled with their sessions: SQL, or agent steps.

use super::cursor::{Cursor, Parsed};
use super::expression::{Scope, Variable};
use super::label::Who;
use super::limits::{MAX_ROWS, MAX_STATEMENTS};
use super::numbering::{name_sessions, number_of};
use super::owners::{Owner, owners};
use super::split::{Piece, notes, split};
use super::tokens::{Token, tokenize};
use super::{Cause, Parts, Problem, agent, control, opening, statement};
use crate::script::{Statement, Work};
use crate::sql::{Action, Data};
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
    let (pieces, closing) = split(text, tokens);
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
    let mut problems = Vec::new();
    for (piece, owner) in pieces.iter().zip(&owners) {
        let added = match owner {
            Some(owner) => parts.add_step(text, piece, owner, &seats, &mut speakers),
            None => parts.add_setup(Cursor::new(text, &piece.tokens)),
        };
        problems.extend(added.err());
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
        let statement = match control::statement(cursor)? {
            Some(statement) => statement,
            None if self.head.notation == Notation::Agent => {
                agent::step(cursor, speaker, &mut self.head.settings)?
            }
            None => {
                let (data, learned) =
                    statement::data(cursor, &self.head.tables, Scope::new(&speaker.variables))?;
                speaker.variables.extend(learned);
                if let Action::Insert(rows) = &data.action {
                    self.inserted_rows += rows.len();
                    if self.inserted_rows > MAX_ROWS {
                        return start.fail(Cause::TooManyRows(MAX_ROWS));
                    }
                }
                Statement::Work(Work::Sql(data))
            }
        };
        cursor.expect_end()?;
        match statement {
            Statement::Commit | Statement::Rollback => speaker.unsettled_steps = 0,
            Statement::Crash => {}
            Statement::Replay => {
                self.replayed_steps += speaker.unsettled_steps;
                if self.replayed_steps > MAX_STATEMENTS {
                    return start.fail(Cause::TooManyReplays(MAX_STATEMENTS));
                }
            }
            _ => speaker.unsettled_steps += 1,
        }
        Ok(statement)
    }

    fn add_step(
        &mut self,
        text: &str,
        piece: &Piece,
        owner: &Owner,
        seats: &[Option<Who>],
        speakers: &mut [Speaker],
    ) -> Parsed<()> {
        let mut cursor = Cursor::new(text, &piece.tokens);
        let idle = || {
            (1..)
                .zip(&*speakers)
                .find(|(_, speaker)| !speaker.is_in_transaction)
                .map(|(number, _)| number)
        };
        let number = match &owner.who {
            Who::Number(number) => Some(*number),
            Who::Either => idle(),
            name => number_of(seats, name),
        };
        let Some(number) = number.filter(|number| (1..=Session::LAST).contains(number)) else {
            return cursor.fail(Cause::BadSession(Session::LAST));
        };
        let speaker = &mut speakers[usize::from(number) - 1];
        let statement = self.statement(&mut cursor, speaker)?;
        match statement {
            Statement::Begin(_) => speaker.is_in_transaction = true,
            Statement::Commit | Statement::Rollback => speaker.is_in_transaction = false,
            _ => {}
        }
        // The notes above the first step are part of the opening.
        let above = piece.before.iter().filter(|aside| Some(aside.span.start) != owner.heading_at);
        let notes = if self.steps.is_empty() { String::new() } else { notes(above) };
        let step = Step::plain(Session(number), cursor.source(), statement);
        self.steps.push(Step { remark: owner.remark.to_owned(), notes, ..step });
        Ok(())
    }

    fn add_setup(&mut self, mut cursor: Cursor) -> Parsed<()> {
        let (start, is_sql) = (cursor.clone(), self.head.notation != Notation::Agent);
        match cursor.peek() {
            _ if !self.steps.is_empty() => return start.fail(Cause::Untagged),
            "set" if !is_sql => return agent::setting(&mut cursor, &mut self.head.settings),
            "drop" if is_sql && self.head.tables.is_empty() => {
                return statement::drop_table(&mut cursor);
            }
            "create" if is_sql => {
                self.head.tables.push(statement::create_table(&mut cursor, &self.head.tables)?)
            }
            _ => match self.statement(&mut cursor, &mut Speaker::default())? {
                Statement::Work(work) if only_writes(&work) => {
                    self.head.setup.push(work);
                    self.setup_offsets.push(start.offset());
                }
                _ => return start.fail(Cause::Untagged),
            },
        }
        self.head.setup_sql.push(start.source().to_owned());
        Ok(())
    }
}

fn only_writes(work: &Work) -> bool {
    use crate::agent::Act;
    match work {
        Work::Sql(Data { action, .. }) => !matches!(action, Action::Select(_)),
        Work::Agent(step) => matches!(step.act, Act::Write(_) | Act::Confidence { .. }),
    }
}
