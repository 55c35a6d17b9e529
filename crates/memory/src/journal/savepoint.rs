//! Every list in the journal only grows, so their lengths are enough to undo an operation, or to
//! tell what it added.

use serde::{Deserialize, Serialize};

use super::Journal;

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
}

/// A mark, and the lengths of the lists that each copy of a store numbers in its own way.
#[derive(Clone, Copy)]
pub(crate) struct Savepoint {
    pub mark: Mark,
    keys: usize,
    questions: usize,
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
        };
        Savepoint { mark, keys: self.keys.len(), questions: self.questions.len() }
    }

    pub fn restore(&mut self, Savepoint { mark, keys, questions }: Savepoint) {
        self.keys.truncate(keys);
        self.questions.truncate(questions);
        self.entries.truncate(mark.writes);
        self.recorded.truncate(mark.writes);
        self.withdrawals.retain(|&write| (write as usize) < mark.writes);
        self.supports.truncate(mark.supports);
        self.log.truncate(mark.log);
        self.declarations.truncate(mark.declarations);
        self.policies.truncate(mark.policies);
        self.held.truncate(mark.held);
        self.released.truncate(mark.released);
    }
}
