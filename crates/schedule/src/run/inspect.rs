//! What a run looks like between two events. Looking changes nothing.

use palimpsest_mvcc::View;

use super::database::Key;
use super::{Event, Happening, Run, Transaction};
use crate::{Failure, Outcome, Row, Script, Session};

/// Where a session's latest transaction stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionState {
    NotStarted,
    Running,
    Waiting(Session),
    Committed,
    RolledBack,
    Aborted(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    Setup,
    Committed(Session),
    /// Its transaction is still running, and so holds the row's lock.
    Pending(Session),
}

/// One version of one row. The versions of a transaction that rolled back are gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredVersion {
    /// The same for every version of a row.
    pub row_id: usize,
    /// `None` marks a deletion.
    pub row: Option<Row>,
    pub writer: Writer,
    /// A later version of the row has been committed.
    pub superseded: bool,
    /// The running sessions whose next statement would read this version.
    pub seen_by: Vec<Session>,
}

impl Run {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// In the order in which they began.
    pub fn transactions(&self) -> &[Transaction] {
        &self.transactions
    }

    /// How a step ended, if it has.
    pub fn outcome(&self, step: usize) -> Option<&Outcome> {
        self.events.iter().find_map(|event| match &event.happening {
            Happening::Ends(outcome) if event.step == step => Some(outcome),
            _ => None,
        })
    }

    pub fn state(&self, session: Session) -> SessionState {
        let holder = self.waiter(session).and_then(|waiter| self.session_of(waiter.holder));
        match (holder, self.transactions.iter().rfind(|t| t.session == session)) {
            (Some(holder), _) => SessionState::Waiting(holder),
            (_, None) => SessionState::NotStarted,
            (_, Some(Transaction { failure: Some(failure), .. })) => {
                SessionState::Aborted(*failure)
            }
            (_, Some(Transaction { committed: true, .. })) => SessionState::Committed,
            _ if self.open.contains_key(&session) => SessionState::Running,
            _ => SessionState::RolledBack,
        }
    }

    /// A table's committed rows, sorted.
    pub fn committed_rows(&self, table: usize) -> Vec<Row> {
        sorted_rows(self.database.store.committed(), table)
    }

    /// A table as a session sees it, while it has a transaction running.
    pub fn rows_seen_by(&self, session: Session, table: usize) -> Option<Vec<Row>> {
        Some(sorted_rows(self.view_of(session)?, table))
    }

    /// A table's versions by row, oldest first.
    pub fn stored_versions(&self, table: usize) -> Vec<StoredVersion> {
        let (store, sessions) = (&self.database.store, self.script.sessions());
        let versions = store.versions().filter_map(|(key, version)| match *key {
            Key::Row { table: owner, id } if owner == table => Some((id, version)),
            _ => None,
        });
        let mut stored = Vec::new();
        for newest_first in versions.collect::<Vec<_>>().chunk_by(|a, b| a.0 == b.0) {
            let newest_in =
                |view: View<Key, Row>| newest_first.iter().position(|(_, v)| view.includes(v));
            for (age, &(row_id, version)) in newest_first.iter().enumerate().rev() {
                let sees =
                    |session: &Session| self.view_of(*session).and_then(newest_in) == Some(age);
                let writer = match self.transaction(version.writer) {
                    None => Writer::Setup,
                    Some(writer) if writer.committed => Writer::Committed(writer.session),
                    Some(writer) => Writer::Pending(writer.session),
                };
                stored.push(StoredVersion {
                    row_id,
                    row: version.row.clone(),
                    writer,
                    superseded: newest_in(store.committed()).is_some_and(|newest| newest < age),
                    seen_by: sessions.iter().copied().filter(sees).collect(),
                });
            }
        }
        stored
    }

    fn view_of(&self, session: Session) -> Option<View<'_, Key, Row>> {
        let store = &self.database.store;
        let tx = self.transactions[*self.open.get(&session)?].id;
        let view = if self.waiter(session).is_some() { store.view(tx) } else { store.preview(tx) };
        store.is_running(tx).then_some(view)
    }
}

fn sorted_rows(view: View<Key, Row>, table: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = view.range(Key::rows_of(table)).map(|(_, row)| row.clone()).collect();
    rows.sort();
    rows
}
