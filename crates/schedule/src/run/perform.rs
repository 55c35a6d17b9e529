//! What each kind of statement does to its transaction.

use palimpsest_mvcc::Isolation;

use super::{Happening, Run, Sending, Transaction, Waiter};
use crate::outcome::Halt;
use crate::script::{Modes, Savepoint, Statement, Work, level_in_sql};
use crate::sql::Action;
use crate::world::Turn;
use crate::{Failure, Outcome, Step, Value};

impl Run {
    /// `at` is the step's transaction.
    pub(super) fn perform(&mut self, at: usize, sending: Sending) -> Happening {
        let step = self.script.steps[sending.step].clone();
        let Transaction { id, is_implicit, .. } = self.transactions[at];
        let is_last = is_implicit || step.statement.ends_transaction();
        let result = self.execute(at, sending.step, &step).and_then(|outcome| {
            if is_last && self.world.is_running(id) {
                self.world.transactions().commit(id)?;
                self.transactions[at].committed = true;
            }
            Ok(outcome)
        });
        let outcome = match result {
            Ok(outcome) => outcome,
            Err(Halt::Wait(holder)) => {
                self.waiters.push(Waiter { sending, tx: id, holder });
                return Happening::Waits(self.session_of(holder).unwrap_or(step.session));
            }
            Err(Halt::Fail(failure)) => {
                // An error undoes only what came after the last savepoint, until the end.
                match self.transactions[at].savepoints.last().filter(|_| !is_last) {
                    Some(&(_, point)) => self.world.rollback_to(id, point),
                    None => self.world.transactions().rollback(id),
                }
                self.transactions[at].failure.get_or_insert(failure);
                Outcome::Failed(failure)
            }
        };
        self.transactions[at].is_open = !is_last;
        Happening::Ends(outcome)
    }

    fn execute(&mut self, at: usize, number: usize, step: &Step) -> Result<Outcome, Halt> {
        let Transaction { id, failure, isolation, .. } = self.transactions[at];
        Ok(match (&step.statement, failure) {
            (Statement::Crash, _) => {
                self.world.crash(step.session);
                self.world.transactions().rollback(id);
                Outcome::Crashed
            }
            (Statement::Rollback, _) | (Statement::Commit, Some(_)) => {
                self.world.transactions().rollback(id);
                Outcome::RolledBack
            }
            (Statement::Savepoint(act @ Savepoint::RollBack, name), _)
            | (Statement::Savepoint(act, name), None) => self.use_savepoint(at, *act, name)?,
            (_, Some(_)) => return Err(Failure::AlreadyFailed.into()),
            (Statement::Begin(modes), _) => self.set_modes(at, *modes).map(|()| Outcome::Begun)?,
            (Statement::SetModes(modes), _) => {
                self.set_modes(at, *modes).map(|()| Outcome::LevelSet)?
            }
            (Statement::SetDefaultLevel(level), _) => {
                self.transactions[at].default_level = Some(*level);
                Outcome::LevelSet
            }
            (Statement::ShowLevel, _) => Outcome::Rows(vec![vec![Value::Text(
                level_in_sql(isolation).unwrap_or("none").to_owned(),
            )]]),
            (Statement::Commit, _) => Outcome::Committed,
            (Statement::Replay, _) => Outcome::Replaying,
            (Statement::Work(work), _) => {
                self.transactions[at].admit(work)?;
                let has_savepoint = !self.transactions[at].savepoints.is_empty();
                self.world.perform(
                    Turn { tx: id, session: step.session, step: number, has_savepoint },
                    work,
                )?
            }
        })
    }

    fn use_savepoint(&mut self, at: usize, act: Savepoint, name: &str) -> Result<Outcome, Failure> {
        let Transaction { id, savepoints, failure, is_implicit, .. } = &mut self.transactions[at];
        let found = savepoints.iter().rposition(|(known, _)| known == name);
        match (act, found) {
            _ if *is_implicit => Err(Failure::NoTransaction),
            (Savepoint::Set, _) => {
                savepoints.push((name.to_owned(), self.world.savepoint()));
                Ok(Outcome::Saved)
            }
            (_, None) => Err(Failure::UnknownSavepoint),
            (Savepoint::Release, Some(found)) => {
                savepoints.truncate(found);
                Ok(Outcome::Released)
            }
            (Savepoint::RollBack, Some(found)) => {
                savepoints.truncate(found + 1);
                self.world.rollback_to(*id, savepoints[found].1);
                *failure = None;
                Ok(Outcome::RolledBackToSavepoint)
            }
        }
    }

    fn set_modes(
        &mut self,
        at: usize,
        Modes { level, is_read_only }: Modes,
    ) -> Result<(), Failure> {
        let (transaction, store) = (&mut self.transactions[at], self.world.transactions());
        if let Some(level) = level.filter(|&level| level != transaction.isolation) {
            if !transaction.savepoints.is_empty() || !store.set_isolation(transaction.id, level) {
                return Err(Failure::LevelTooLate);
            }
            transaction.isolation = level;
        }
        if let Some(is_read_only) = is_read_only {
            if transaction.has_worked && transaction.is_read_only && !is_read_only {
                return Err(Failure::LevelTooLate);
            }
            transaction.is_read_only = is_read_only;
            if !transaction.has_worked {
                store.set_read_only(transaction.id, is_read_only.then_some(true));
            }
        }
        Ok(())
    }

    /// The level of a session's next transaction, unless that names its own.
    pub(super) fn default_level(&self, step: &Step) -> Isolation {
        let own =
            self.transactions.iter().filter(|it| it.name.session == step.session && it.committed);
        own.rev().find_map(|transaction| transaction.default_level).unwrap_or(self.isolation)
    }
}

impl Transaction {
    fn admit(&self, work: &Work) -> Result<(), Failure> {
        match work {
            Work::Sql(data) if self.is_read_only && data.writes_or_locks_rows() => {
                Err(Failure::ReadOnly)
            }
            Work::Sql(data) if self.is_implicit && matches!(data.action, Action::LockTables(_)) => {
                Err(Failure::NoTransaction)
            }
            _ => Ok(()),
        }
    }
}
