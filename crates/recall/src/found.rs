use crate::{Id, Lists};

/// What a search found, and how.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The best by fused score, then those in the recency slots, newest first.
    pub hits: Vec<Hit>,
    /// Each ranking before fusion, best first. Equal scores put the newer record first.
    pub lists: Lists<Vec<Scored>>,
    /// How many records passed the date filter.
    pub visible: usize,
    /// How many of those were compared by vector: none unless the query has one too.
    pub compared: usize,
}

impl Found {
    /// Whether vectors had a say. If not, words and tags alone decided.
    pub fn used_vectors(&self) -> bool {
        self.compared > 0
    }

    /// What the rankings made of any record. One that is not among the hits scores 0.
    pub fn hit(&self, id: Id) -> Hit {
        self.hits.iter().copied().find(|hit| hit.id == id).unwrap_or_else(|| {
            let ranks = self.lists.each().map(|list| list.iter().position(|it| it.id == id));
            Hit { id, score: 0.0, ranks: ranks.into(), shares: Lists::default(), recent: false }
        })
    }
}

/// A record's entry in one of the three rankings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    /// The record, for [`Store::get`](crate::Store::get).
    pub id: Id,
    /// BM25, the summed rarity of the matched tags, or the cosine.
    pub score: f64,
}

/// A record that a search gives, with what each ranking made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The record, for [`Store::get`](crate::Store::get).
    pub id: Id,
    /// The sum of `shares`.
    pub score: f64,
    /// Its place in each list, from 0.
    pub ranks: Lists<Option<usize>>,
    /// What each list gave it: weight / (60 + rank).
    pub shares: Lists<f64>,
    /// It has one of the places kept for the newest matches.
    pub recent: bool,
}
