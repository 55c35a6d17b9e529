//! The question, and how it is searched for.

use std::collections::BinaryHeap;
use std::sync::Arc;

use palimpsest_recall::{Query, Record, Settings, Store};

use crate::day::Day;

pub const MOST_WEIGHT: u8 = 5;
pub const MOST_HITS: u8 = 24;

/// How many of the newest notes are looked through for a tag to open on.
const SEARCHED_FOR_A_TAG: usize = 500;

#[derive(Clone, PartialEq)]
pub struct Ask {
    pub query: String,
    pub as_of: Day,
    pub tuning: Tuning,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Tuning {
    pub known: Option<Day>,
    pub weights: [u8; 3],
    pub k: u8,
    pub recent: u8,
}

impl Ask {
    /// On the last day, for the newest tag, so that there is something to see.
    pub fn opening(records: &[Arc<Record>]) -> Self {
        let mut by_date =
            BinaryHeap::from_iter(records.iter().map(|it| it.occurred_at).zip(0_usize..));
        let as_of = Day::of(by_date.peek().map_or(0, |&(last, _)| last));
        let mut newest = std::iter::from_fn(|| by_date.pop()).take(SEARCHED_FOR_A_TAG);
        Self {
            query: newest.find_map(|(_, at)| first_tag(&records[at])).unwrap_or_default(),
            as_of,
            tuning: Tuning { known: None, weights: [1, 1, 2], k: 4, recent: 1 },
        }
    }

    pub fn to_query(&self) -> Query<'_> {
        self.tuning.query(&self.query, self.as_of)
    }
}

impl Tuning {
    pub fn query(self, text: &str, as_of: Day) -> Query<'_> {
        let weights = self.weights.map(f64::from).into();
        let (k, recent) = (self.k.into(), self.recent.into());
        Query {
            as_of: Some(as_of.end()),
            known_at: self.known.map(Day::end),
            settings: Settings { weights, k, recent, ..Settings::default() },
            ..Query::new(text)
        }
    }

    pub fn is_in_range(self) -> bool {
        self.weights.iter().all(|&weight| weight <= MOST_WEIGHT)
            && (1..=MOST_HITS).contains(&self.k)
            && self.recent <= MOST_HITS
    }
}

/// It takes a store to find the tags of a note that has none.
fn first_tag(record: &Record) -> Option<String> {
    let mut store = Store::default();
    let id = store.append(record.clone()).ok()?;
    store.get(id)?.tags.first().cloned()
}
