//! Other orders of the same steps.

use std::sync::Arc;

use palimpsest_schedule::{Event, Session};
use palimpsest_text::Language;

use super::Playback;

const ORDERS_KEPT: usize = 5;

/// An order that the reader has tried.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub number: usize,
    pub turns: Vec<Session>,
}

impl Playback {
    /// Runs the steps in another order, and keeps it among those tried.
    pub fn reorder(&mut self, turns: Vec<Session>, lang: Language) {
        let is_new = turns != self.written(lang).turns();
        if is_new && self.orders.iter().all(|order| order.turns != turns) {
            let number = self.orders.last().map_or(2, |last| last.number + 1);
            self.orders.push(Order { number, turns: turns.clone() });
            self.orders.drain(..self.orders.len().saturating_sub(ORDERS_KEPT));
        }
        self.rerun(|it| it.turns = is_new.then_some(turns));
    }

    /// Moves one event's step to the place of another event. The cursor goes with it if it `follows`.
    pub(crate) fn move_step(&mut self, [from, to]: [usize; 2], follows: bool, lang: Language) {
        let before = self.whole_run(lang);
        let step = &before.script().steps()[before.events()[from].step];
        self.reorder(before.turns_after_move(from, to), lang);
        let after = self.whole_run(lang);
        let is_moved = |event: &Event| Arc::ptr_eq(&after.script().steps()[event.step], step);
        let moved = after.events().iter().position(is_moved);
        if let Some(moved) = moved.filter(|_| follows && !self.predicts) {
            self.go_to(moved + 1, lang);
        }
    }

    /// Keeps what has happened, and takes one step in an order from [`crate::Scene::branch`].
    pub(crate) fn branch(&mut self, turns: Vec<Session>, lang: Language) {
        let position = self.run(lang).events().len();
        self.reorder(turns, lang);
        self.go_to(position + 1, lang);
    }
}
