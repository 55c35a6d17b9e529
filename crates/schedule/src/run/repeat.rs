//! Running steps again: after an abort, or after a crash.

use super::{Happening, Run, Sending};
use crate::script::Statement;
use crate::{Failure, Outcome};

const MOST_RETRIES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// Counted from 1.
    Retry(u8),
    Replay,
}

impl Run {
    /// Whether to run a transaction again, up to three times, if another got in its way.
    /// The retry comes after the other sessions' steps, and before its own session's later ones.
    pub fn retrying(self, retries: bool) -> Self {
        Self { retries, ..self }
    }

    /// Called after each event, with the transaction that it belonged to.
    pub(super) fn queue_repeats(&mut self, at: usize, sending: Sending) {
        if self
            .events
            .last()
            .is_some_and(|event| event.happening == Happening::Ends(Outcome::Replaying))
        {
            let steps = self.lost_in_crash(sending.step).into_iter();
            self.unsent
                .splice(0..0, steps.map(|step| Sending { step, repeat: Some(Repeat::Replay) }));
        }
        let transaction = &self.transactions[at];
        let retries = if let Some(Repeat::Retry(retries)) = sending.repeat { retries } else { 0 };
        let crashed = self.script.steps[sending.step].statement == Statement::Crash;
        let lost_a_race = transaction.failure.is_some_and(Failure::comes_from_a_race);
        if self.retries && !transaction.is_open && lost_a_race && !crashed && retries < MOST_RETRIES
        {
            let is_own = |sending: &Sending| {
                self.script.steps[sending.step].session == transaction.name.session
            };
            let (later, others): (Vec<_>, Vec<_>) = self.unsent.iter().copied().partition(is_own);
            let again = transaction
                .steps
                .iter()
                .map(|&step| Sending { step, repeat: Some(Repeat::Retry(retries + 1)) });
            self.unsent = others.into_iter().chain(again).chain(later).collect();
        }
    }

    /// The session's steps since its last `commit` or `rollback`, less its crashes and replays.
    fn lost_in_crash(&self, replay: usize) -> Vec<usize> {
        let steps = &self.script.steps;
        let earlier =
            (0..replay).rev().filter(|&step| steps[step].session == steps[replay].session);
        let since_end = earlier.take_while(|&step| {
            !matches!(steps[step].statement, Statement::Commit | Statement::Rollback)
        });
        let mut lost: Vec<usize> = since_end
            .filter(|&step| !matches!(steps[step].statement, Statement::Crash | Statement::Replay))
            .collect();
        lost.reverse();
        lost
    }
}
