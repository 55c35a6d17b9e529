//! The date filter and the three rankings.

use palimpsest_reading::terms::terms;

use crate::index::{Index, Posting};
use crate::{Error, Found, Id, Lists, Query, Record, Scored, Store, fusion, tags, vector};

/// BM25's usual constants: how soon repeats stop counting, and how much length counts against.
const SATURATION: f64 = 1.2;
const LENGTH_PENALTY: f64 = 0.75;

impl Store {
    /// Ranks the records that the query [sees](Query::sees). It gives exactly what a store of only
    /// those would.
    ///
    /// Fails with [`Error::BadWeights`], [`Error::BadVector`] or [`Error::Dimensions`].
    pub fn search(&self, query: &Query) -> Result<Found, Error> {
        query.settings.check()?;
        let direction = query.vector.map(|vector| self.comparable(vector)).transpose()?;
        let visible = Visible::new(self, query);
        let mut asked = terms(query.text);
        asked.sort_unstable();
        asked.dedup();

        let cosines = direction.map(|direction| visible.cosines(&direction)).unwrap_or_default();
        let compared = cosines.len();
        let scores = [visible.bm25(&asked), visible.tag_scores(&asked, query.tags), cosines];
        let most = query.settings.candidates;
        let lists = Lists::from(scores.map(|list| self.ranked(&mut list.into_iter().rev(), most)));
        let hits = fusion::fuse(self, &lists, &query.settings);
        Ok(Found { hits, lists, visible: visible.count, compared })
    }

    /// The best few, and of equals the newest. It is quickest if the newest come first.
    pub(crate) fn ranked(&self, all: &mut dyn Iterator<Item = Scored>, most: usize) -> Vec<Scored> {
        let order = |a: &Scored, b: &Scored| {
            b.score.total_cmp(&a.score).then_with(|| self.newer_first(a.id, b.id))
        };
        let cut = |best: &mut Vec<Scored>| {
            best.sort_unstable_by(order);
            best.truncate(most);
            best.last().copied()
        };
        // Once there are enough, only what beats the last of them is kept.
        let (mut best, mut last) = (Vec::new(), None);
        for scored in all {
            if scored.score > 0.0 && last.is_none_or(|last| order(&scored, &last).is_lt()) {
                best.push(scored);
            }
            if best.len() / 2 > most {
                last = cut(&mut best);
            }
        }
        cut(&mut best);
        best
    }
}

/// The records that pass the date filter. Every statistic is taken over these alone, or a later
/// record could change an answer about the past.
pub struct Visible<'a> {
    pub store: &'a Store,
    by_id: Vec<bool>,
    pub count: usize,
}

impl<'a> Visible<'a> {
    pub fn new(store: &'a Store, query: &Query) -> Self {
        let passes = |record: &Record| query.sees(record);
        let by_id: Vec<bool> =
            store.records.iter().map(|record| record.as_ref().is_some_and(passes)).collect();
        Self { store, count: by_id.iter().filter(|&&passed| passed).count(), by_id }
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id> {
        (0..self.by_id.len()).filter(|&id| self.by_id[id])
    }

    /// Those that any of the indexes lists under any of the terms, each once.
    pub fn under(&self, indexes: &[&Index], terms: &mut dyn Iterator<Item = &String>) -> Vec<Id> {
        let (mut unmet, mut ids) = (self.by_id.clone(), Vec::new());
        for term in terms {
            for index in indexes {
                for posting in index.holding(term) {
                    if std::mem::take(&mut unmet[posting.id]) {
                        ids.push(posting.id);
                    }
                }
            }
        }
        ids
    }

    /// Those that have the term in their text or author.
    pub fn holding(&self, term: &str) -> impl Iterator<Item = Id> + use<'_> {
        self.store.words.holding(term).iter().map(|it| it.id).filter(|&id| self.by_id[id])
    }

    /// Those that have a tag of just this term.
    pub fn tagged(&self, term: &str) -> impl Iterator<Item = Id> + use<'_> {
        self.store.tags.holding(term).iter().map(|it| it.id).filter(|&id| self.by_id[id])
    }

    fn bm25(&self, asked: &[String]) -> Vec<Scored> {
        let index = &self.store.words;
        let total: usize = self.ids().map(|id| index.length(id)).sum();
        let average = total as f64 / self.count as f64;
        self.summed_rarity(index, asked, |posting| {
            let count = f64::from(posting.count);
            let length = index.length(posting.id) as f64 / average;
            let damping = SATURATION * (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * length);
            count * (SATURATION + 1.0) / (count + damping)
        })
    }

    fn tag_scores(&self, asked: &[String], given: &[String]) -> Vec<Scored> {
        let (index, mut keys) = (&self.store.tags, tags::keys(given));
        for term in asked {
            let phrases = index.phrases_opening_with(term).iter();
            keys.extend(
                phrases.filter(|key| tags::is_mentioned(key, asked)).chain([term]).cloned(),
            );
        }
        keys.sort_unstable();
        keys.dedup();
        self.summed_rarity(index, &keys, |_| 1.0)
    }

    /// For each record, the sum over its `terms` of their inverse document frequency by `weight`.
    fn summed_rarity(
        &self,
        index: &Index,
        terms: &[String],
        weight: impl Fn(&Posting) -> f64,
    ) -> Vec<Scored> {
        let mut scores = vec![0.0; self.by_id.len()];
        for term in terms {
            let postings = index.holding(term).iter().filter(|posting| self.by_id[posting.id]);
            let holders = postings.clone().count() as f64;
            let rarity = libm::log(1.0 + (self.count as f64 - holders + 0.5) / (holders + 0.5));
            for posting in postings {
                scores[posting.id] += rarity * weight(posting);
            }
        }
        let holders = self.under(&[index], &mut terms.iter());
        holders.into_iter().map(|id| Scored { id, score: scores[id] }).collect()
    }

    pub fn cosines(&self, direction: &[f32]) -> Vec<Scored> {
        let cosine = |id| Some(vector::dot(self.store.get(id)?.vector.as_ref()?, direction));
        self.ids().filter_map(|id| Some(Scored { id, score: cosine(id)? })).collect()
    }
}
