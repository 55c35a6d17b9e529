//! Whether an abort at serializable was needed, found by running on without it.

use std::sync::Arc;

use palimpsest_mvcc::Graph;

use super::{Happening, Run, Sending};
use crate::database::Conflict;
use crate::script::Statement;
use crate::{Failure, FalseAlarm, Link, Outcome, Step};

impl Run {
    /// If this event is a [`Failure::ReadWriteCycle`] in SQL or textbook notation, and the
    /// transaction could have gone on to commit without being in any cycle: the lock to blame.
    pub fn false_alarm(&self, event: usize) -> Option<FalseAlarm> {
        let failed = Happening::Ends(Outcome::Failed(Failure::ReadWriteCycle));
        let step = self.events.get(event).filter(|event| event.happening == failed)?.step;
        let (mut spared, alarmed) = (self.until(event), self.until(event + 1));
        let victim = alarmed.transactions.iter().rfind(|it| it.steps.last() == Some(&step))?.id;
        spared.world.stop_checking();
        spared.commit_after(step);
        let spared = spared.finish();
        let verdict = spared.verdict();
        let name = |tx| spared.transaction(tx).map(|transaction| transaction.name);
        let at = verdict.transactions.iter().position(|&it| Some(it) == name(victim))?;
        let graph = Graph::new(
            &verdict.transactions,
            verdict.edges.iter().map(|edge| [edge.from, edge.to]),
        );
        if graph.cycle_through(at).is_some() {
            return None;
        }
        let alarm = |conflict: &Conflict| {
            let (reader, writer) = (name(conflict.reader)?, name(conflict.writer)?);
            let is_real = verdict.edges.iter().any(|edge| {
                (edge.from, edge.to) == (reader, writer)
                    && matches!(edge.link, Link::Depends(kind) if kind.is_anti())
            });
            let is_too_wide =
                !is_real && [reader, writer].iter().all(|it| verdict.transactions.contains(it));
            let rank = (
                [conflict.reader, conflict.writer].contains(&victim),
                is_too_wide,
                conflict.reader == victim,
            );
            Some((
                rank,
                FalseAlarm {
                    reader,
                    step: conflict.step,
                    lock: conflict.lock.clone(),
                    writer,
                    is_too_wide,
                },
            ))
        };
        let conflicts = alarmed.world.conflicts().iter().filter_map(alarm);
        conflicts.max_by_key(|(rank, _)| *rank).map(|(_, alarm)| alarm)
    }

    /// The same run, after its first `events`.
    fn until(&self, events: usize) -> Self {
        let mut run = Self::new(self.script.clone(), self.isolation).retrying(self.retries);
        while run.events.len() < events && run.advance().is_some() {}
        run.retrying(false)
    }

    /// Makes the transaction of this step end in a commit, since a script that expects the
    /// failure may roll back after it, or just stop.
    fn commit_after(&mut self, step: usize) {
        let session = self.script.steps[step].session;
        let commit = Arc::new(Step::plain(session, "commit", Statement::Commit));
        let is_end = |it: &&mut Arc<Step>| it.session == session && it.statement.ends_transaction();
        let is_implicit = self.open(session).is_none_or(|at| self.transactions[at].is_implicit);
        match self.script.steps[step..].iter_mut().find(is_end) {
            _ if is_implicit => {}
            Some(end) => *end = commit,
            None => {
                self.unsent.push(Sending { step: self.script.steps.len(), repeat: None });
                self.script.steps.push(commit);
            }
        }
    }
}
