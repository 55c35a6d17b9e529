//! A statement from its start to its outcome, task by task.

use std::collections::VecDeque;
use std::sync::Arc;

use super::foreign_keys::{Follow, Link, Witness};
use super::locking_reads::Picking;
use super::locks::Need;
use super::{Database, Started, tuples};
use crate::outcome::Halt;
use crate::sql::{Action, Combination, Context, Data, Known, Patience, Reader, Tuple};
use crate::world::Turn;
use crate::{Outcome, Row, Value};

/// What is left of a statement, and what it has done.
pub(super) struct Progress {
    pub turn: Turn,
    pub data: Arc<Data>,
    pub reader: Reader,
    pub todo: VecDeque<Task>,
    /// What it waits for, while it does.
    pub need: Option<Need>,
    /// A version with a later stamp, if it is this transaction's, is the statement's own.
    pub began: usize,
    /// What `returning` gives for each row written.
    written: Vec<Row>,
}

pub(super) enum Task {
    /// Lock the tables, and take the snapshot.
    Open,
    /// Lock the rows of the query with this id.
    Pick(usize, Option<Picking>),
    /// Do the statement's own reading, and list its writes.
    Plan,
    /// Fill in a row's defaults.
    Fill(Vec<Option<Value>>),
    Insert(Row),
    /// Update the row with this id in place of inserting this one, which clashes in this index.
    Merge {
        id: usize,
        index: usize,
        excluded: Row,
    },
    Change(Combination),
    /// Add a version to this index.
    Enter(usize, Arc<Tuple>),
    FindParent(Link, Arc<Tuple>),
    /// A parent's old key, and its new row unless it was deleted.
    FindChildren(Link, Row, Option<Arc<Tuple>>),
    Witness(Witness),
    Follow(Follow),
}

impl Progress {
    /// Counts a row that the statement has written. `row` begins with it.
    pub fn count(&mut self, row: &[Value]) -> Result<(), Halt> {
        let returned = self.reader.each(&mut self.data.returning.iter(), row, &[])?;
        self.written.push(returned);
        Ok(())
    }
}

impl Database {
    /// After [`Halt::Wait`], call it again with the same turn.
    pub(super) fn run(&mut self, turn: Turn, data: &Arc<Data>) -> Result<Outcome, Halt> {
        self.store.label(turn.step);
        self.store.stop_waiting(turn.tx);
        let place = self.suspended.iter().position(|waiter| waiter.turn.tx == turn.tx);
        let mut progress = match place {
            Some(place) => self.suspended.remove(place),
            None => self.start(turn, data),
        };
        // It keeps its place in the queue for a table.
        let behind = self.suspended.split_off(place.unwrap_or(self.suspended.len()));
        progress.reader.allowance = self.allowance;
        let result = self.proceed(&mut progress);
        self.allowance = progress.reader.allowance;
        let outcome = result.map(|()| self.outcome(&mut progress));
        if let Err(Halt::Wait(_)) = outcome {
            self.suspended.push(progress);
        }
        self.suspended.extend(behind);
        outcome
    }

    fn start(&mut self, turn: Turn, data: &Arc<Data>) -> Progress {
        let (Turn { tx, step, .. }, time) = (turn, self.tick());
        let writes = self.store.savepoint(tx);
        self.statements.retain(|statement| self.store.is_running(statement.tx));
        self.drop_spent_predicate_locks();
        self.statements.push(Started { tx, step, time, writes, has_returned_rows: false });
        let locking = data.queries.iter().filter(|query| query.locking.is_some());
        let picks = locking.map(|query| Task::Pick(query.id, None));
        let variables = self.variables[usize::from(turn.session.0)].clone();
        let known = Known { variables, answers: vec![None; data.queries.len()] };
        Progress {
            turn,
            data: data.clone(),
            reader: Reader { known, ..Reader::default() },
            todo: [Task::Open].into_iter().chain(picks).chain([Task::Plan]).collect(),
            need: None,
            began: time,
            written: Vec::new(),
        }
    }

    fn proceed(&mut self, progress: &mut Progress) -> Result<(), Halt> {
        while let Some(mut task) = progress.todo.pop_front() {
            let result = self.work(progress, &mut task);
            // Serializable may fail the reads, which come before any wait or other failure.
            let result = self.account_for_reads(progress).and(result);
            if result.is_err() {
                progress.todo.push_front(task);
                return result;
            }
        }
        Ok(())
    }

    fn work(&mut self, progress: &mut Progress, task: &mut Task) -> Result<(), Halt> {
        match task {
            Task::Open => self.open(progress),
            Task::Pick(query, picking) => self.pick(progress, *query, picking),
            Task::Plan => plan(progress),
            Task::Fill(given) => self.fill(progress, given),
            Task::Insert(row) => self.insert(progress, row),
            Task::Merge { id, index, excluded } => self.merge(progress, *id, *index, excluded),
            Task::Change(combination) => self.change(progress, combination),
            Task::Enter(index, tuple) => self.enter(progress, *index, tuple),
            Task::FindParent(link, child) => self.find_parent(progress, *link, child),
            Task::FindChildren(link, key, new) => {
                self.find_children(progress, *link, key, new.as_deref())
            }
            Task::Witness(witness) => self.witness(progress, witness),
            Task::Follow(follow) => self.follow(progress, follow),
        }
    }

    fn open(&mut self, progress: &mut Progress) -> Result<(), Halt> {
        let (tx, data) = (progress.turn.tx, progress.data.clone());
        let patience = match data.action {
            // It takes no snapshot, so that the one taken after it can be the newest.
            Action::LockTables(patience) => patience,
            _ => {
                self.store.take_snapshot(tx);
                Patience::Wait
            }
        };
        for &(table, mode) in &data.tables {
            self.lock_table(progress, table, mode, patience)?;
        }
        let view = self.store.view(tx);
        let is_named = |table| data.tables.iter().any(|&(named, _)| named == table);
        let seen = |table| tuples(view, table).take_while(|_| is_named(table)).cloned().collect();
        progress.reader.tables = (0..self.head.tables.len()).map(seen).collect();
        Ok(())
    }

    fn outcome(&mut self, progress: &mut Progress) -> Outcome {
        let Progress { turn, data, reader, written, .. } = progress;
        let rows = match &data.action {
            Action::LockTables(_) => return Outcome::Locked,
            Action::Select(query) => {
                reader.known.answers[query.id].as_deref().unwrap_or_default().to_vec()
            }
            _ if data.returning.is_empty() => return Outcome::Count(written.len()),
            _ => {
                written.sort_unstable();
                std::mem::take(written)
            }
        };
        self.variables[usize::from(turn.session.0)].learn(&data.names, rows.first());
        if let Some(started) = self.statements.iter_mut().rfind(|started| started.tx == turn.tx) {
            started.has_returned_rows = true;
        }
        Outcome::Rows(rows)
    }
}

fn plan(Progress { data, reader, todo, .. }: &mut Progress) -> Result<(), Halt> {
    match &data.action {
        Action::LockTables(_) => {}
        Action::Select(query) => drop(reader.answer(query, &[])?),
        Action::Change { query, .. } => {
            todo.extend(reader.combinations(query, &[])?.into_iter().map(Task::Change));
        }
        Action::Insert(insert) => {
            let inputs = match &insert.query {
                Some(query) => reader.answer(query, &[])?,
                None => Arc::new([Row::new()]),
            };
            for (input, row) in
                inputs.iter().flat_map(|input| insert.rows.iter().map(move |row| (input, row)))
            {
                let given = row
                    .iter()
                    .map(|cell| cell.as_ref().map(|it| it.evaluate(input, reader)).transpose());
                todo.push_back(Task::Fill(given.collect::<Result<_, _>>()?));
            }
        }
    }
    Ok(())
}
