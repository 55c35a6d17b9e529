//! Textbook schedules often stop before their commits, which are then taken as read.

use std::sync::Arc;

use palimpsest_mvcc::Isolation;

use super::{Run, Sending};
use crate::script::Statement;
use crate::{Notation, Session, Step};

impl Run {
    /// The sessions that [`Self::verdict`] judges as if they went on to commit: those that a
    /// script in textbook notation leaves running, once nothing more can happen.
    pub fn assumed_to_commit(&self) -> Vec<Session> {
        let is_over = self.woken().is_none() && self.next_ready().is_none();
        let applies = is_over && self.script.notation() == Notation::Textbook;
        if applies { self.unfinished() } else { Vec::new() }
    }

    /// This run with the missing commits, which are steps after the script's own.
    pub(crate) fn completed(&self) -> Option<Self> {
        let mut open = self.assumed_to_commit();
        let (mut script, written) = (self.script.clone(), self.script.steps.len());
        let last_of = |session| self.script.steps.iter().rposition(|step| step.session == session);
        open.sort_unstable_by_key(|&session| last_of(session));
        let commit = |&session| Arc::new(Step::plain(session, "commit", Statement::Commit));
        script.steps.extend(open.iter().map(commit));
        open.first()?;

        let mut run = Self::new(script, self.isolation).retrying(self.retries);
        let mut commits = run.unsent.split_off(written);
        // Where commits change nothing that is read, and none is shown, each comes as early as it
        // can. Otherwise even a serial schedule would be full of dirty reads.
        if self.isolation == Isolation::None && !self.script.has_an_ending() {
            for (commit, session) in commits.drain(..).zip(open) {
                let is_last = |sending: &Sending| Some(sending.step) == last_of(session);
                run.unsent.insert(1 + run.unsent.iter().position(is_last)?, commit);
            }
        }
        let mut run = run.finish().retrying(false);
        run.unsent.append(&mut commits);
        Some(run.finish())
    }
}
