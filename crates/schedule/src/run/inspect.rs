//! What a run looks like between two events. Looking changes nothing.

use palimpsest_mvcc::Isolation;

use super::{Event, Happening, Run, Transaction};
use crate::world::{Onlookers, Viewer, World};
use crate::{Failure, Outcome, Row, Script, Session, StoredVersion, Writer};

/// Where a session's latest transaction stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionState {
    NotStarted,
    Running,
    Waiting(Session),
    Committed,
    RolledBack,
    Aborted(Failure),
    Crashed,
}

impl Run {
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The level of transactions that name none.
    pub fn isolation(&self) -> Isolation {
        self.isolation
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// In the order in which they began.
    pub fn transactions(&self) -> &[Transaction] {
        &self.transactions
    }

    /// How a step ended, if it has. For one that ran again, this is its last attempt.
    pub fn outcome(&self, step: usize) -> Option<&Outcome> {
        match &self.events.iter().rfind(|event| event.step == step)?.happening {
            Happening::Ends(outcome) => Some(outcome),
            Happening::Waits(_) => None,
        }
    }

    /// Whether a step had to wait, or is still stuck. A deadlock's victim counts, because
    /// PostgreSQL finds a deadlock only after waiting.
    pub fn was_blocked(&self, step: usize) -> bool {
        let last = self.events.iter().rfind(|event| event.step == step);
        last.is_some_and(|event| event.waited_for.is_some())
            || matches!(self.outcome(step), None | Some(Outcome::Failed(Failure::Deadlock)))
    }

    pub fn state(&self, session: Session) -> SessionState {
        let holder = self.waiter(session).and_then(|waiter| self.session_of(waiter.holder));
        let last =
            self.events.iter().rfind(|event| self.script.steps[event.step].session == session);
        match (holder, self.transactions.iter().rfind(|t| t.name.session == session)) {
            (Some(holder), _) => SessionState::Waiting(holder),
            (_, None) => SessionState::NotStarted,
            _ if last.is_some_and(|event| event.happening == Happening::Ends(Outcome::Crashed)) => {
                SessionState::Crashed
            }
            (_, Some(Transaction { failure: Some(failure), .. })) => {
                SessionState::Aborted(*failure)
            }
            (_, Some(Transaction { committed: true, .. })) => SessionState::Committed,
            (_, Some(Transaction { is_open: true, .. })) => SessionState::Running,
            _ => SessionState::RolledBack,
        }
    }

    /// The sessions that are in a transaction which could still commit.
    pub fn unfinished(&self) -> Vec<Session> {
        self.script
            .sessions()
            .into_iter()
            .filter(|&session| self.viewer(session).is_some())
            .collect()
    }

    /// A table's committed rows, sorted.
    pub fn committed_rows(&self, table: usize) -> Vec<Row> {
        self.sorted_rows(None, table)
    }

    /// A table as a session sees it, while it has a transaction running.
    pub fn rows_seen_by(&self, session: Session, table: usize) -> Option<Vec<Row>> {
        Some(self.sorted_rows(Some(self.viewer(session)?), table))
    }

    /// A table's versions by row, oldest first.
    pub fn stored_versions(&self, table: usize) -> Vec<StoredVersion> {
        let viewers =
            self.script.sessions().into_iter().filter_map(|session| self.viewer(session)).collect();
        let writer = |tx| match self.transaction(tx) {
            None => Writer::Setup,
            Some(writer) if writer.committed => Writer::Committed(writer.name.session),
            Some(writer) => Writer::Pending(writer.name.session),
        };
        self.world.versions(table, &Onlookers { viewers, writer: &writer })
    }

    pub(crate) fn world(&self) -> &dyn World {
        &*self.world
    }

    fn viewer(&self, session: Session) -> Option<Viewer> {
        let tx = self.transactions[self.open(session)?].id;
        self.world.is_running(tx).then(|| Viewer {
            session,
            tx,
            is_waiting: self.waiter(session).is_some(),
        })
    }

    fn sorted_rows(&self, viewer: Option<Viewer>, table: usize) -> Vec<Row> {
        let mut rows = self.world.rows(viewer, table);
        rows.sort_unstable();
        rows
    }
}
