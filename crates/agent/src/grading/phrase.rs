//! A gold in words, which an answer may reword.

use std::collections::BTreeMap;
use std::ops::Range;

use super::question::Question;
use super::reading::{Row, Term};
use super::vocabulary::content_word;

/// How many terms of an answer each of the gold's words may be spread over.
const SPREAD: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Phrase {
    /// Each with its place in the gold.
    stems: BTreeMap<String, usize>,
    needed: usize,
    pub is_list: bool,
}

impl Phrase {
    /// What `gold` adds to the question. A bare name has no rewording, and gives `None`.
    pub fn read(question: &Question, gold: &[Term]) -> Option<Self> {
        let stems = |keeps: &dyn Fn(&Term) -> bool| {
            let mut stems = BTreeMap::new();
            for stem in gold.iter().filter(|term| keeps(term)).filter_map(content_word) {
                let place = stems.len();
                stems.entry(stem.to_owned()).or_insert(place);
            }
            stems
        };
        let (all, new) = (stems(&|_| true), stems(&|term| !question.has(term)));
        let names = stems(&|term| term.is_capital && !question.has(term));
        let has_name = gold
            .iter()
            .skip(1)
            .chain(gold.first().filter(|it| it.has_article))
            .any(|term| term.is_capital && content_word(term).is_some() && !question.has(term));
        let is_list = gold.has(", and");
        if has_name && !is_list && names.len() == all.len() {
            return None;
        }
        let (stems, is_exact) = match (new.is_empty(), has_name && !is_list) {
            (true, _) => (all, true),
            (false, false) => (new, is_list),
            (false, true) => (names, true),
        };
        let needed = if is_exact { stems.len() } else { (stems.len() * 2).div_ceil(3) };
        (needed > 0).then_some(Self { stems, needed, is_list })
    }

    /// Short stretches that hold enough of the words, in any order. A list gives one for each item.
    pub fn spans_in(&self, said: &[Term]) -> Vec<Range<usize>> {
        let place = |at: usize| self.stems.get(content_word(&said[at])?).copied();
        let is_hit = |at: &usize| match place(*at) {
            // "Light blue car" is not a rewording of "dark blue car".
            Some(1) if self.needed < self.stems.len() && *at > 0 => {
                content_word(&said[at - 1]).is_none() || place(at - 1).is_some()
            }
            place => place.is_some(),
        };
        let hits =
            Vec::from_iter((0..said.len()).filter(is_hit).filter_map(|at| Some((at, place(at)?))));
        let (mut counts, mut distinct) = (vec![0; self.stems.len()], 0);
        let (mut spans, mut first) = (Vec::new(), 0);
        for (last, &(at, stem)) in hits.iter().enumerate() {
            counts[stem] += 1;
            distinct += usize::from(counts[stem] == 1);
            while counts[hits[first].1] > 1 || at - hits[first].0 >= SPREAD * self.stems.len() {
                counts[hits[first].1] -= 1;
                distinct -= usize::from(counts[hits[first].1] == 0);
                first += 1;
            }
            if distinct >= self.needed {
                let window = &hits[first..=last];
                if self.is_list {
                    spans.extend(window.iter().map(|&(at, _)| at..at + 1));
                } else {
                    spans.push(window[0].0..at + 1);
                }
                window.iter().for_each(|&(_, stem)| counts[stem] = 0);
                (first, distinct) = (last + 1, 0);
            }
        }
        spans
    }
}
