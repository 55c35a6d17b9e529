//! What embeddings say.

use crate::{Id, Store, vector};

/// With MiniLM, texts on different matters have a cosine below the first, and those on one reach the second.
pub const UNRELATED: f64 = 0.2;
const RELATED: f64 = 0.65;

pub struct Meaning<'a> {
    pub store: &'a Store,
    /// The question's embedding, at length 1.
    pub question: Vec<f32>,
}

impl Meaning<'_> {
    /// The cosine of a note and the question.
    pub fn asked(&self, id: Id) -> Option<f64> {
        Some(vector::dot(self.of(id)?, &self.question))
    }

    /// The cosine of two notes.
    pub fn between(&self, one: Id, other: Id) -> Option<f64> {
        Some(vector::dot(self.of(one)?, self.of(other)?))
    }

    fn of(&self, id: Id) -> Option<&[f32]> {
        self.store.get(id)?.vector.as_deref()
    }
}

/// A cosine as a strength, from 0 to 1.
pub fn nearness(cosine: f64) -> f64 {
    ((cosine - UNRELATED) / (RELATED - UNRELATED)).clamp(0.0, 1.0)
}
