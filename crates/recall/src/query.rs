use crate::{Error, Record};

/// One of something for each of the three rankings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lists<T> {
    /// For the ranking by words, which is BM25.
    pub lexical: T,
    /// For the ranking by tags, in which rare ones count for more.
    pub tag: T,
    /// For the ranking by the cosine of embeddings.
    pub vector: T,
}

impl<T> Lists<T> {
    /// The three in order: lexical, tag, vector.
    pub fn each(&self) -> [&T; 3] {
        [&self.lexical, &self.tag, &self.vector]
    }
}

impl<T> From<[T; 3]> for Lists<T> {
    fn from([lexical, tag, vector]: [T; 3]) -> Self {
        Self { lexical, tag, vector }
    }
}

/// How the rankings are fused and cut. The defaults are Mem++'s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// How much each list counts. One of weight 0 is still ranked, but brings no hit.
    pub weights: Lists<f64>,
    /// The most hits to give.
    pub k: usize,
    /// How many of the last places go to the newest matches. The first place never does.
    pub recent: usize,
    /// The length at which each list is cut.
    pub candidates: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { weights: [1.0, 1.0, 2.0].into(), k: 24, recent: 3, candidates: 200 }
    }
}

impl Settings {
    /// Fails with [`Error::BadWeights`] on weights that would rank nothing, or rank it as NaN.
    pub fn check(&self) -> Result<(), Error> {
        let weights = self.weights.each();
        let usable = weights.iter().all(|weight| weight.is_finite() && **weight >= 0.0)
            && weights.iter().any(|weight| **weight > 0.0);
        usable.then_some(()).ok_or(Error::BadWeights)
    }
}

/// What to search for, and as of when.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query<'a> {
    /// The question, in ordinary words.
    pub text: &'a str,
    /// Tags to look for, besides those that the text mentions.
    pub tags: &'a [String],
    /// The text's embedding. Without it the vector list is empty.
    pub vector: Option<&'a [f32]>,
    /// Hides what occurred after this.
    pub as_of: Option<i64>,
    /// System time: hides what was recorded after this.
    pub known_at: Option<i64>,
    /// How the rankings are fused and cut.
    pub settings: Settings,
}

impl<'a> Query<'a> {
    /// A search of every record, by words and tags, with the default settings.
    pub fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    /// Whether a record passes the date filter.
    pub fn sees(&self, record: &Record) -> bool {
        self.as_of.is_none_or(|limit| record.occurred_at <= limit)
            && self.known_at.is_none_or(|limit| record.recorded_at <= limit)
    }
}
