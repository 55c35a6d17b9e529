//! Judges a run by the definition of serializability: could the transactions that committed have
//! seen and left the same things by running one after another?

use palimpsest_mvcc::Isolation;

use crate::{Outcome, Run, Session, Transaction};

/// Every order is tried, and there are 720 of six.
const MAX_TRANSACTIONS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The committed transactions give the same results one at a time in this order.
    Serial(Vec<Session>),
    /// No order does. Each is listed with the first thing that would have differed.
    NotSerial(Vec<Mismatch>),
    /// More transactions committed than can be tried in every order.
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub order: Vec<Session>,
    pub difference: Difference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Step {
        step: usize,
        actual: Outcome,
        serial: Outcome,
    },
    /// Every step agrees, but this table ends up with other rows.
    Table(usize),
}

impl Run {
    /// The verdict on what has been committed so far.
    pub fn verdict(&self) -> Verdict {
        let committed: Vec<&Transaction> =
            self.transactions().iter().filter(|t| t.committed).collect();
        if committed.len() > MAX_TRANSACTIONS {
            return Verdict::Undecided;
        }
        let mut mismatches = Vec::new();
        for transactions in permutations(&committed) {
            let order = transactions.iter().map(|transaction| transaction.session).collect();
            match self.first_difference(&transactions) {
                None => return Verdict::Serial(order),
                Some(difference) => mismatches.push(Mismatch { order, difference }),
            }
        }
        Verdict::NotSerial(mismatches)
    }

    fn first_difference(&self, order: &[&Transaction]) -> Option<Difference> {
        let steps: Vec<usize> =
            order.iter().flat_map(|transaction| transaction.steps.clone()).collect();
        let serial =
            Run::of_steps(self.script().clone(), Isolation::ReadCommitted, steps.clone()).finish();
        let step_differs = |step: usize| {
            let (actual, serial) = (self.outcome(step)?.clone(), serial.outcome(step)?.clone());
            (actual != serial).then_some(Difference::Step { step, actual, serial })
        };
        let table_differs =
            |table: &usize| self.committed_rows(*table) != serial.committed_rows(*table);
        let table = || (0..self.script().tables().len()).find(table_differs).map(Difference::Table);
        steps.into_iter().find_map(step_differs).or_else(table)
    }
}

fn permutations<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    if items.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        permutations(&rest).into_iter().map(move |rest| [&[items[first]], &rest[..]].concat())
    };
    (0..items.len()).flat_map(starting_with).collect()
}
