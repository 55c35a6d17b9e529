//! Sends a script's steps to their sessions, one event at a time.

mod database;
mod inspect;

use std::collections::BTreeMap;

use database::{Database, Work};
pub use inspect::{SessionState, StoredVersion, Writer};
use palimpsest_mvcc::{Isolation, TxId};

use crate::outcome::Halt;
use crate::script::{Data, Statement};
use crate::{Failure, Outcome, Script, Session};

/// One thing that happened to one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// A position in [`Script::steps`].
    pub step: usize,
    pub happening: Happening,
    /// The step had been waiting for this session.
    pub waited_for: Option<Session>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The step needs a lock that this session holds.
    Waits(Session),
    Ends(Outcome),
}

/// The steps from a `begin` to its end, or a single statement outside any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transaction {
    pub session: Session,
    pub steps: Vec<usize>,
    pub committed: bool,
    pub failure: Option<Failure>,
    id: TxId,
    is_implicit: bool,
}

struct Waiter {
    step: usize,
    work: Work,
    holder: TxId,
}

/// A script in progress. To go back, start again and advance fewer times.
pub struct Run {
    script: Script,
    isolation: Isolation,
    database: Database,
    /// Steps not yet sent, in order.
    unsent: Vec<usize>,
    /// In the order in which they began to wait.
    waiters: Vec<Waiter>,
    transactions: Vec<Transaction>,
    /// Each session's transaction in progress, as a position in `transactions`.
    open: BTreeMap<Session, usize>,
    events: Vec<Event>,
}

impl Run {
    /// Sets up the tables, and stops before the first step.
    pub fn new(script: Script, isolation: Isolation) -> Self {
        let steps = (0..script.steps.len()).collect();
        Self::of_steps(script, isolation, steps)
    }

    pub(crate) fn of_steps(script: Script, isolation: Isolation, unsent: Vec<usize>) -> Self {
        let mut database = Database::new();
        set_up(&mut database, &script).expect("a parsed script's set-up succeeds");
        let (waiters, transactions, open, events) = Default::default();
        Self { script, isolation, database, unsent, waiters, transactions, open, events }
    }

    /// The position of the first set-up statement that fails, and why it does.
    pub(crate) fn failed_setup(script: &Script) -> Option<(usize, Failure)> {
        set_up(&mut Database::new(), script).err()
    }

    /// Wakes a step whose lock is free, or else sends the first step whose session is not waiting.
    pub fn advance(&mut self) -> Option<&Event> {
        let is_free = |waiter: &Waiter| !self.database.store.is_running(waiter.holder);
        let event = if let Some(woken) = self.waiters.iter().position(is_free) {
            let Waiter { step, work, holder } = self.waiters.remove(woken);
            Event {
                step,
                happening: self.perform(step, Some(work)),
                waited_for: self.session_of(holder),
            }
        } else {
            let is_ready = |step: &usize| self.waiter(self.script.steps[*step].session).is_none();
            let step = self.unsent.remove(self.unsent.iter().position(is_ready)?);
            Event { step, happening: self.perform(step, None), waited_for: None }
        };
        self.events.push(event);
        self.events.last()
    }

    /// Advances until nothing more can happen.
    pub fn finish(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    fn perform(&mut self, step: usize, resumed: Option<Work>) -> Happening {
        let steps = self.script.steps.clone();
        let (session, statement) = (steps[step].session, &steps[step].statement);
        let at = *self.open.entry(session).or_insert_with(|| {
            self.transactions.push(Transaction {
                session,
                steps: Vec::new(),
                committed: false,
                failure: None,
                id: self.database.store.begin(self.isolation),
                is_implicit: *statement != Statement::Begin,
            });
            self.transactions.len() - 1
        });
        if resumed.is_none() {
            self.transactions[at].steps.push(step);
        }
        let Transaction { id, failure, is_implicit, .. } = self.transactions[at];
        let result = match (statement, failure) {
            (Statement::Rollback, _) | (Statement::Commit, Some(_)) => {
                self.database.store.rollback(id);
                Ok(Outcome::RolledBack)
            }
            (_, Some(_)) => Err(Failure::AlreadyFailed.into()),
            (Statement::Begin, None) => Ok(Outcome::Begun),
            (Statement::Commit, None) => self.commit(at).map(|()| Outcome::Committed),
            (Statement::Data(data), None) => {
                self.execute(step, id, data, resumed).and_then(|outcome| {
                    if is_implicit { self.commit(at).map(|()| outcome) } else { Ok(outcome) }
                })
            }
        };
        let outcome = match result {
            Ok(outcome) => outcome,
            Err(Halt::Wait(holder)) => {
                return Happening::Waits(self.session_of(holder).unwrap_or(session));
            }
            Err(Halt::Fail(failure)) => {
                self.database.store.rollback(id);
                self.transactions[at].failure.get_or_insert(failure);
                Outcome::Failed(failure)
            }
        };
        if is_implicit || matches!(statement, Statement::Commit | Statement::Rollback) {
            self.open.remove(&session);
        }
        Happening::Ends(outcome)
    }

    fn execute(
        &mut self,
        step: usize,
        tx: TxId,
        data: &Data,
        resumed: Option<Work>,
    ) -> Result<Outcome, Halt> {
        let table = &self.script.tables[data.table];
        let mut work = resumed.map_or_else(|| self.database.plan(tx, data, table), Ok)?;
        let result = self.database.proceed(tx, data, table, &mut work);
        if let Err(Halt::Wait(holder)) = result {
            self.waiters.push(Waiter { step, work, holder });
        }
        result
    }

    fn commit(&mut self, at: usize) -> Result<(), Halt> {
        self.database.store.commit(self.transactions[at].id)?;
        self.transactions[at].committed = true;
        Ok(())
    }

    fn waiter(&self, session: Session) -> Option<&Waiter> {
        self.waiters.iter().find(|waiter| self.script.steps[waiter.step].session == session)
    }

    fn transaction(&self, id: TxId) -> Option<&Transaction> {
        self.transactions.iter().find(|transaction| transaction.id == id)
    }

    fn session_of(&self, id: TxId) -> Option<Session> {
        self.transaction(id).map(|transaction| transaction.session)
    }
}

fn set_up(database: &mut Database, script: &Script) -> Result<(), (usize, Failure)> {
    for (at, data) in script.setup.iter().enumerate() {
        let (tx, table) =
            (database.store.begin(Isolation::ReadCommitted), &script.tables[data.table]);
        let done = database.plan(tx, data, table).and_then(|mut work| {
            database.proceed(tx, data, table, &mut work)?;
            Ok(database.store.commit(tx)?)
        });
        if let Err(Halt::Fail(failure)) = done {
            return Err((at, failure));
        }
    }
    Ok(())
}
