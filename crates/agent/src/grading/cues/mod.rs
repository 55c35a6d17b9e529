//! What the words on either side of a value say of it. Each reaches no further than the next
//! value, so an answer is read once however many it has.

mod denial;
mod prominence;
mod tense;

pub(super) use prominence::Prominence;
pub(super) use tense::Tense;

use super::answer::Answer;
use super::clauses::Clause;
use super::reading::{Row, Term, Words};
use super::search::Found;
use super::vocabulary::{GUESSES, POSSESSIVES, SUBJECTS, TITLES};

const AUXILIARIES: Words = "is was are were has have had been got does did will can be";
/// A cue is looked for this far back in the text.
const REACH: usize = 8;

/// A value, with the words that bear on it.
pub(super) struct Setting<'a> {
    pub answer: &'a Answer<'a>,
    pub found: &'a Found,
    pub clause: &'a Clause,
    pub left: &'a [Term],
    pub right: &'a [Term],
}

impl Setting<'_> {
    fn first(&self) -> &Term {
        &self.answer.said[self.found.span.start]
    }

    fn is_korean(&self) -> bool {
        self.first().is_korean() || !self.first().text.is_ascii() || self.right.at(0).is_korean()
    }

    /// The words before it, less those that only point at it: "your old", "Dr".
    fn lead(&self) -> &[Term] {
        let points =
            |term: &&Term| term.is_in(POSSESSIVES) || term.is_in(TITLES) || term.is_in("old");
        &self.left[..self.left.len() - self.left.iter().rev().take_while(points).count()]
    }

    /// The words before it, back to where a new statement begins with no stop to show it.
    fn scope(&self) -> &[Term] {
        let left = self.left;
        let begins = |&at: &usize| {
            let is_embedded = left[..at].back(1).is_in(
                "think believe if whether that say said says saying claim where what mention sure",
            );
            left[at].is_in("now currently only just still until 지금 이제 현재")
                || left[at].is_in(GUESSES)
                || left[at].is_in(SUBJECTS)
                    && !is_embedded
                    && !left.at(at + 1).is_in("to from in at")
        };
        &left[(0..left.len()).rfind(begins).unwrap_or(0)..]
    }

    /// What is told of it, after any "is" or "has been".
    fn predicate(&self) -> &[Term] {
        &self.right[self.right.iter().take_while(|term| term.is_in(AUXILIARIES)).count()..]
    }

    fn recent(&self) -> &[Term] {
        let start = self.found.span.start;
        &self.answer.said[start.saturating_sub(REACH)..start]
    }

    /// The mark or word that follows its clause, if nothing stands between.
    fn beyond(&self) -> &Term {
        self.answer.said.at(self.found.span.end + self.right.len())
    }
}
