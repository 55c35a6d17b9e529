//! From a term to the records that hold it. No totals are kept, since each search needs those of
//! the records that it may see.

use std::collections::HashMap;

use crate::Id;

#[derive(Clone, Copy, Debug)]
pub struct Posting {
    pub id: Id,
    pub count: u32,
}

#[derive(Clone, Debug, Default)]
struct Term {
    /// In order of id.
    postings: Vec<Posting>,
    /// The terms of several words that open with this one. Only tags have any.
    phrases: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Index {
    terms: HashMap<String, Term>,
    /// How many terms each record has, by id.
    lengths: Vec<usize>,
}

impl Index {
    /// Ids must come in order, from 0.
    pub fn add(&mut self, id: Id, terms: Vec<String>) {
        self.lengths.push(terms.len());
        for term in terms {
            if let Some(first) = opener(&term).filter(|_| self.holding(&term).is_empty()) {
                self.term(first.into()).phrases.push(term.clone());
            }
            let postings = &mut self.term(term).postings;
            match postings.last_mut() {
                Some(last) if last.id == id => last.count += 1,
                _ => postings.push(Posting { id, count: 1 }),
            }
        }
    }

    pub fn remove(&mut self, id: Id, terms: &[String]) {
        self.lengths[id] = 0;
        for term in terms {
            let Some(Term { postings, .. }) = self.terms.get_mut(term) else { continue };
            if let Ok(place) = postings.binary_search_by_key(&id, |posting| posting.id) {
                postings.remove(place);
            }
            if postings.is_empty() {
                self.forget(term, term);
                self.forget(opener(term).unwrap_or(term), term);
            }
        }
    }

    pub fn length(&self, id: Id) -> usize {
        self.lengths[id]
    }

    pub fn holding(&self, term: &str) -> &[Posting] {
        self.terms.get(term).map_or(&[], |it| &it.postings)
    }

    pub fn has(&self, id: Id, term: &str) -> bool {
        self.holding(term).binary_search_by_key(&id, |posting| posting.id).is_ok()
    }

    pub fn phrases_opening_with(&self, term: &str) -> &[String] {
        self.terms.get(term).map_or(&[], |it| &it.phrases)
    }

    fn term(&mut self, term: String) -> &mut Term {
        self.terms.entry(term).or_default()
    }

    /// Takes `unused` out of a term's phrases, and drops the term if nothing else needs it.
    fn forget(&mut self, term: &str, unused: &str) {
        let Some(Term { postings, phrases }) = self.terms.get_mut(term) else { return };
        phrases.retain(|phrase| phrase != unused);
        if postings.is_empty() && phrases.is_empty() {
            self.terms.remove(term);
        }
    }
}

/// The first word of a term that has several.
fn opener(term: &str) -> Option<&str> {
    term.bytes().position(|byte| byte == b' ').map(|end| &term[..end])
}

#[test]
fn a_removed_phrase_leaves_none_of_its_words() {
    let (mut index, phrases) = (Index::default(), ["new york", "new"].map(String::from));
    index.add(0, phrases.to_vec());
    index.add(1, phrases[..1].to_vec());
    index.remove(0, &phrases);
    assert_eq!(index.phrases_opening_with("new"), ["new york"]);
    index.remove(1, &phrases[..1]);
    assert!(index.terms.is_empty());
}
