//! From a term to the records that hold it. No totals are kept, since each search needs those of
//! the records that it may see.

use std::collections::BTreeMap;

use crate::Id;

#[derive(Clone, Copy, Debug)]
pub struct Posting {
    pub id: Id,
    pub count: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Index {
    /// Each list is in order of id.
    postings: BTreeMap<String, Vec<Posting>>,
    /// How many terms each record has, by id.
    lengths: Vec<usize>,
}

impl Index {
    /// Ids must come in order, from 0.
    pub fn add(&mut self, id: Id, terms: Vec<String>) {
        self.lengths.push(terms.len());
        for term in terms {
            let postings = self.postings.entry(term).or_default();
            match postings.last_mut() {
                Some(last) if last.id == id => last.count += 1,
                _ => postings.push(Posting { id, count: 1 }),
            }
        }
    }

    pub fn remove(&mut self, id: Id, terms: &[String]) {
        self.lengths[id] = 0;
        for term in terms {
            let Some(postings) = self.postings.get_mut(term) else { continue };
            if let Ok(place) = postings.binary_search_by_key(&id, |posting| posting.id) {
                postings.remove(place);
            }
            if postings.is_empty() {
                self.postings.remove(term);
            }
        }
    }

    pub fn length(&self, id: Id) -> usize {
        self.lengths[id]
    }

    pub fn holding(&self, term: &str) -> &[Posting] {
        self.postings.get(term).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, id: Id, term: &str) -> bool {
        self.holding(term).binary_search_by_key(&id, |posting| posting.id).is_ok()
    }

    pub fn terms(&self) -> impl Iterator<Item = &str> {
        self.postings.keys().map(String::as_str)
    }
}
