//! Sends a script's steps to their sessions, one event at a time.

mod completion;
mod event;
mod false_alarm;
mod inspect;
mod perform;
mod reorder;
mod repeat;

use std::sync::Arc;

pub use event::{Event, Happening, Transaction};
pub use inspect::SessionState;
use palimpsest_mvcc::{Isolation, TxId};
pub use repeat::Repeat;

use crate::agent::Agents;
use crate::database::Database;
use crate::outcome::Halt;
use crate::script::{Head, Statement, Work};
use crate::world::{Turn, World};
use crate::{Failure, Name, Notation, Script, Session};

#[derive(Clone, Copy)]
struct Sending {
    step: usize,
    repeat: Option<Repeat>,
}

#[derive(Clone, Copy)]
struct Waiter {
    sending: Sending,
    tx: TxId,
    holder: TxId,
}

/// A script in progress. To go back, start again and advance fewer times.
pub struct Run {
    script: Script,
    isolation: Isolation,
    retries: bool,
    world: Box<dyn World>,
    unsent: Vec<Sending>,
    /// In the order in which they began to wait.
    waiters: Vec<Waiter>,
    transactions: Vec<Transaction>,
    events: Vec<Event>,
}

impl Run {
    /// Does the set-up, and stops before the first step. A level that the script names wins.
    pub fn new(script: Script, isolation: Isolation) -> Self {
        let world = set_up(&script.head)
            .unwrap_or_else(|_| unreachable!("a parsed script's set-up succeeds"));
        let unsent = (0..script.steps.len()).map(|step| Sending { step, repeat: None }).collect();
        let (waiters, transactions, events) = Default::default();
        Self { script, isolation, retries: false, world, unsent, waiters, transactions, events }
    }

    /// The position of the first set-up statement that fails, and why it does.
    pub(crate) fn failed_setup(script: &Script) -> Option<(usize, Failure)> {
        set_up(&script.head).err()
    }

    /// Wakes a step whose lock is free, or else sends the first step whose session is not waiting.
    pub fn advance(&mut self) -> Option<&Event> {
        let (sending, waited_for) = if let Some(woken) = self.woken() {
            let Waiter { sending, holder, .. } = self.waiters.remove(woken);
            (sending, self.session_of(holder))
        } else {
            (self.unsent.remove(self.next_ready()?), None)
        };
        let Sending { step, repeat } = sending;
        let at = self.enter(step);
        let happening = self.perform(at, sending);
        let Transaction { id, isolation, .. } = self.transactions[at];
        let awaited = self.world.awaited(id);
        self.events.push(Event { step, happening, awaited, waited_for, repeat, isolation });
        self.queue_repeats(at, sending);
        self.events.last()
    }

    /// Advances until nothing more can happen.
    pub fn finish(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    fn woken(&self) -> Option<usize> {
        self.waiters.iter().position(|waiter| !self.world.still_waits(waiter.tx, waiter.holder))
    }

    fn next_ready(&self) -> Option<usize> {
        let is_ready =
            |sending: &Sending| self.waiter(self.script.steps[sending.step].session).is_none();
        self.unsent.iter().position(is_ready)
    }

    /// Adds the step to its session's transaction, which it may begin. Returns where that is.
    fn enter(&mut self, step: usize) -> usize {
        let (session, statement) =
            (self.script.steps[step].session, &self.script.steps[step].statement);
        let at = self.open(session).unwrap_or(self.transactions.len());
        if at == self.transactions.len() {
            let is_implicit = !matches!(statement, Statement::Begin(_))
                && self.script.notation() != Notation::Textbook;
            let isolation = if self.touches_serializable_key(step, is_implicit) {
                Isolation::Serializable
            } else {
                self.default_level(&self.script.steps[step])
            };
            let earlier =
                self.transactions.iter().filter(|t| t.name.session == session && t.has_worked);
            self.transactions.push(Transaction {
                name: Name { session, number: earlier.count() + 1 },
                steps: Vec::new(),
                committed: false,
                failure: None,
                id: self.world.transactions().begin(isolation),
                has_worked: false,
                isolation,
                is_open: true,
                is_implicit,
                is_read_only: false,
                savepoints: Vec::new(),
                default_level: None,
            });
        }
        let transaction = &mut self.transactions[at];
        transaction.has_worked |= matches!(statement, Statement::Work(_));
        if transaction.steps.last() != Some(&step) {
            transaction.steps.push(step);
        }
        at
    }

    /// Whether the transaction that `first` begins will use a key that the script has made serializable.
    fn touches_serializable_key(&self, first: usize, is_implicit: bool) -> bool {
        let steps = &self.script.steps[first..];
        let own = steps
            .iter()
            .filter(|step| step.session == steps[0].session)
            .map(|step| &step.statement);
        let body = own.take_while(|statement| !statement.ends_transaction());
        body.take(if is_implicit { 1 } else { usize::MAX }).any(|statement| {
            matches!(statement, Statement::Work(Work::Agent(step)) if self.script.head.settings.serializable_keys.contains(&step.key))
        })
    }

    fn open(&self, session: Session) -> Option<usize> {
        self.transactions.iter().rposition(|t| t.name.session == session && t.is_open)
    }

    fn waiter(&self, session: Session) -> Option<&Waiter> {
        self.waiters.iter().find(|waiter| self.script.steps[waiter.sending.step].session == session)
    }

    pub(crate) fn transaction(&self, id: TxId) -> Option<&Transaction> {
        self.transactions.iter().find(|transaction| transaction.id == id)
    }

    fn session_of(&self, id: TxId) -> Option<Session> {
        self.transaction(id).map(|transaction| transaction.name.session)
    }
}

impl Statement {
    pub(crate) fn ends_transaction(&self) -> bool {
        matches!(self, Self::Commit | Self::Rollback | Self::Crash)
    }
}

fn set_up(head: &Arc<Head>) -> Result<Box<dyn World>, (usize, Failure)> {
    let mut world: Box<dyn World> = match head.notation {
        Notation::Agent => Box::new(Agents::new(head.clone())),
        Notation::Sql | Notation::Textbook => Box::new(Database::new(head.clone())),
    };
    for (at, work) in head.setup.iter().enumerate() {
        let tx = world.transactions().begin(Isolation::ReadCommitted);
        let done =
            world.perform(Turn { tx, session: Session(0), step: 0, has_savepoint: false }, work);
        if let Err(Halt::Fail(failure)) = done.and_then(|_| Ok(world.transactions().commit(tx)?)) {
            return Err((at, failure));
        }
    }
    Ok(world)
}
