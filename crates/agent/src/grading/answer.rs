//! An answer, read in the light of its question.

use std::ops::Range;

use super::Key;
use super::clauses::{Clause, clauses};
use super::question::Question;
use super::reading::{Term, Words};
use super::vocabulary::{DESCRIPTIONS, TITLES, is_filler, is_negation};

pub(super) struct Answer<'a> {
    pub question: &'a Question,
    pub gold: &'a Key,
    pub said: &'a [Term],
    pub clauses: Vec<Clause>,
}

impl<'a> Answer<'a> {
    pub fn new(question: &'a Question, gold: &'a Key, said: &'a [Term]) -> Self {
        Self { question, gold, said, clauses: clauses(said) }
    }

    /// The position of the clause that has a term, or else of the next.
    pub fn clause_at(&self, at: usize) -> usize {
        self.clauses.partition_point(|clause| clause.span.end <= at)
    }

    /// The stretch of the clauses that a span lies in.
    pub fn around(&self, span: &Range<usize>) -> Range<usize> {
        let bounds = |at| self.clauses.get(self.clause_at(at)).map(|clause| &clause.span);
        let start = bounds(span.start).map_or(span.start, |it| it.start.min(span.start));
        let end =
            bounds(span.end - 1).filter(|it| it.start < span.end).map_or(span.end, |it| it.end);
        start..end
    }

    /// A word of the question or the gold is no cue: "sold" marks nothing if that is what is asked.
    pub fn is_cue(&self, term: &Term, words: Words) -> bool {
        term.is_in(words) && !self.is_given(term)
    }

    pub fn has_cue(&self, terms: &[Term], words: Words) -> bool {
        terms.iter().any(|term| self.is_cue(term, words))
    }

    /// Whether a word brings in something that neither the question nor the gold has.
    pub fn is_foreign(&self, term: &Term) -> bool {
        term.is_word()
            && !(is_filler(term) || is_negation(term) || self.is_given(term))
            && (self.gold.is_description
                || self.gold.is_empty()
                || !(term.is_in(DESCRIPTIONS) || term.is_in(TITLES)))
    }

    pub fn has_foreign(&self, terms: &[Term]) -> bool {
        terms.iter().any(|term| self.is_foreign(term))
    }

    pub fn is_on_topic(&self, terms: &[Term]) -> bool {
        terms.iter().any(|term| self.question.is_about(term))
    }

    fn is_given(&self, term: &Term) -> bool {
        self.question.has(term) || self.gold.has_word(term)
    }
}
