//! What the engine makes of the question.

use palimpsest_recall::{Found, Id, Query, Settings, Store};

use crate::scenario::Ask;

#[derive(PartialEq)]
pub struct Outcome {
    pub found: Found,
    pub answer: Option<Id>,
}

pub fn search(store: &Store, ask: &Ask, vector: Option<&[f32]>) -> Outcome {
    let vector = vector.filter(|_| !ask.query.trim().is_empty());
    let mut query = Query { vector, ..ask.to_query() };
    // The engine refuses weights that are all 0, but the three lists are still worth showing.
    if ask.tuning.weights == [0; 3] {
        query.settings = Settings { k: 0, ..Settings::default() };
    }
    let found = store.search(&query).unwrap_or_default();
    Outcome { answer: store.newest_close_match(&found), found }
}
