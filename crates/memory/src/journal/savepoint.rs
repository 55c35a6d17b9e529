//! Every list in the journal only grows, so their lengths are enough to undo an operation, or to
//! tell what it added.

use serde::{Deserialize, Serialize};

use super::Journal;
use crate::pending::hash_of;

/// How long each list is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    pub writes: usize,
    pub supports: usize,
    pub log: usize,
    pub declarations: usize,
    pub policies: usize,
    pub held: usize,
    pub released: usize,
    #[serde(default)]
    pub dismissed: usize,
}

/// A mark, and the lengths of the lists that each copy of a store numbers in its own way.
#[derive(Clone, Copy)]
pub(crate) struct Savepoint {
    pub mark: Mark,
    keys: usize,
    questions: usize,
    text: usize,
}

impl Journal {
    pub fn savepoint(&self) -> Savepoint {
        let mark = Mark {
            writes: self.entries.len(),
            supports: self.supports.len(),
            log: self.log.len(),
            declarations: self.declarations.len(),
            policies: self.policies.len(),
            held: self.held.len(),
            released: self.released.len(),
            dismissed: self.dismissed.len(),
        };
        Savepoint {
            mark,
            keys: self.keys.all.len(),
            questions: self.questions.len(),
            text: self.text,
        }
    }

    pub fn restore(&mut self, Savepoint { mark, keys, questions, text }: Savepoint) {
        self.text = text;
        for entry in self.entries.drain(mark.writes..).rev() {
            if let Some((_, state)) = self.keys.all.get_index_mut(entry.key as usize) {
                state.latest = entry.previous;
            } else if let Some(events) = entry.source.and_then(|it| self.withdrawals.get_mut(&it)) {
                events.retain(|&event| (event as usize) < mark.writes);
            }
        }
        // A name must not outlive the event that it came with.
        while self.withdrawals.last().is_some_and(|(_, events)| events.is_empty()) {
            self.withdrawals.pop();
        }
        self.keys.truncate(keys);
        self.questions.truncate(questions);
        self.recorded.truncate(mark.writes);
        keep_below(&mut self.events, mark.writes);
        keep_below(&mut self.appeals, mark.log);
        self.supports.truncate(mark.supports);
        self.log.truncate(mark.log);
        self.declarations.truncate(mark.declarations);
        self.policies.truncate(mark.policies);
        self.ranks.clear();
        for (at, held) in (mark.held as u32..).zip(self.held.drain(mark.held..)) {
            if let Some(held) = held {
                self.twins.remove(&(hash_of(&held.claim), at));
            }
        }
        self.released.truncate(mark.released);
        self.dismissed.truncate(mark.dismissed);
    }
}

fn keep_below(positions: &mut Vec<u32>, length: usize) {
    positions.truncate(positions.partition_point(|&at| (at as usize) < length));
}
