//! What the engine makes of the question.

use palimpsest_recall::{Answer, Found, Id, Query, Settings, Store};

use crate::scenario::Ask;

pub struct Outcome {
    pub found: Found,
    pub answer: Option<Answer>,
}

impl Outcome {
    /// A guess is not marked as the answer.
    pub fn is_answer(&self, id: Id) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.quote.id == id && answer.doubt.is_none())
    }
}

pub fn search(store: &Store, ask: &Ask, vector: Option<&[f32]>) -> Outcome {
    let vector = vector.filter(|_| !ask.query.trim().is_empty());
    let mut query = Query { vector, ..ask.to_query() };
    let answer = store.answer(&query).unwrap_or_default();
    // The engine refuses weights that are all 0, but the three lists are still worth showing.
    if ask.tuning.weights == [0; 3] {
        query.settings = Settings { k: 0, ..Settings::default() };
    }
    Outcome { answer, found: store.search(&query).unwrap_or_default() }
}
