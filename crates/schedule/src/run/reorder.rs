//! Changing a finished run's order. Each gives turns for [`crate::Script::with_turns`].

use super::{Event, Run};
use crate::Session;

impl Event {
    /// Whether this is where its step is first sent, and so where the step stands in the order.
    pub fn is_first_sending(&self) -> bool {
        self.waited_for.is_none() && self.repeat.is_none()
    }
}

impl Run {
    /// The turns as they were really taken: a line that had to wait its turn counts where it ran.
    pub fn turns_taken(&self) -> Vec<Session> {
        let sent =
            self.events.iter().filter(|event| event.is_first_sending()).map(|event| event.step);
        let unsent = self
            .unsent
            .iter()
            .filter(|sending| sending.repeat.is_none())
            .map(|sending| sending.step);
        sent.chain(unsent).map(|step| self.script.steps[step].session).collect()
    }

    /// Moves the step of event `from` to the place of event `to`. A session's steps keep their
    /// order, so those that it would have passed are pushed along.
    pub fn turns_after_move(&self, from: usize, to: usize) -> Vec<Session> {
        let mut turns = self.turns_taken();
        let [from, to] = [from, to].map(|event| self.turns_before(event + 1).saturating_sub(1));
        let (mover, passed) = (turns[from], from.min(to)..from.max(to) + 1);
        let (own, others): (Vec<_>, Vec<_>) =
            turns[passed.clone()].iter().partition(|&&turn| turn == mover);
        turns.splice(passed, if to < from { [own, others] } else { [others, own] }.concat());
        turns
    }

    /// Keeps the first `events`, and gives `session` the next turn, if it has one left.
    pub fn turns_after_branch(&self, events: usize, session: Session) -> Option<Vec<Session>> {
        let (mut turns, kept) = (self.turns_taken(), self.turns_before(events));
        let next = turns[kept..].iter().position(|&turn| turn == session)?;
        turns[kept..=kept + next].rotate_right(1);
        Some(turns)
    }

    fn turns_before(&self, event: usize) -> usize {
        self.events.iter().take(event).filter(|event| event.is_first_sending()).count()
    }
}
