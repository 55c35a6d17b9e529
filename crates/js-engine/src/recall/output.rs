//! What callers get back. The doc comments here become those of the TypeScript types.

use palimpsest_formats::format_instant;
use palimpsest_memory::Instant;
use palimpsest_recall::{self as engine, Id, Record};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::lists::Lists;
use super::scopes::Scope;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StoredNote<'a> {
    /// In a stored recall, it is this note's for good.
    pub id: Id,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    scope: Option<&'a str>,
    occurred_at: String,
    recorded_at: String,
    author: Option<&'a str>,
    tags: Vec<&'a str>,
    /// Scaled to length 1. A hit leaves it out.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "shortest")]
    #[ts(optional, type = "Array<number>")]
    vector: Option<&'a [f32]>,
}

#[derive(Serialize, TS)]
pub struct Scored {
    id: Id,
    /// BM25, the summed rarity of the matched tags, or the cosine.
    score: f64,
}

#[derive(Serialize, TS)]
pub struct Hit<'a> {
    #[serde(flatten)]
    note: StoredNote<'a>,
    /// The sum, over the lists, of weight / (60 + rank).
    score: f64,
    /// Its place in each list, from 0.
    ranks: Lists<Option<usize>>,
    /// It has one of the places kept for the newest matches.
    recent: bool,
}

#[derive(Serialize, TS)]
pub struct QuotedHit<'a> {
    #[serde(flatten)]
    hit: Hit<'a>,
    /// A short note whole, or the part of a long one that matters.
    quote: &'a str,
}

#[derive(Serialize, TS)]
pub struct AnsweringHit<'a> {
    #[serde(flatten)]
    quoted: QuotedHit<'a>,
    #[ts(type = r#""match" | "newer" | "change" | "meaning" | "previous""#)]
    reason: &'static str,
    /// For a `change`, the words that tell of it.
    cue: Option<&'a str>,
    /// The earlier statement of the matter.
    replaces: Option<QuotedHit<'a>>,
    /// If not, say so, and show any `rival` too.
    sure: bool,
    #[ts(type = r#""later" | "earlier" | "weak" | null"#)]
    doubt: Option<&'static str>,
    /// A later note that may be an update, or an earlier one that may still hold.
    rival: Option<QuotedHit<'a>>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Found<'a> {
    /// It need not be among `hits`, and then scores 0.
    answer: Option<AnsweringHit<'a>>,
    hits: Vec<Hit<'a>>,
    /// Best first, and at most 200 each.
    lists: Lists<Vec<Scored>>,
    /// How many notes of the scope passed the date filter.
    visible: usize,
    /// If not, words and tags alone decided.
    used_vectors: bool,
}

/// 0.6 and not 0.6000000238418579, which would double the size of saved notes.
fn shortest<S: Serializer>(vector: &Option<&[f32]>, out: S) -> Result<S::Ok, S::Error> {
    let widen = |&number: &f32| number.to_string().parse().unwrap_or(f64::from(number));
    out.collect_seq(vector.iter().copied().flatten().map(widen))
}

impl<'a> StoredNote<'a> {
    pub fn new(id: Id, scope: &'a str, record: &'a Record) -> Self {
        Self {
            id,
            text: &record.text,
            scope: Some(scope).filter(|scope| !scope.is_empty()),
            occurred_at: format_instant(Instant(record.occurred_at)),
            recorded_at: format_instant(Instant(record.recorded_at)),
            author: record.author.as_deref(),
            tags: record.tags.iter().map(String::as_str).collect(),
            vector: record.vector.as_deref(),
        }
    }
}

impl<'a> Found<'a> {
    pub fn new(
        name: &'a str,
        scope: &'a Scope,
        found: &engine::Found,
        answer: Option<&'a engine::Answer>,
    ) -> Self {
        let hit = |hit: &engine::Hit| {
            let note = StoredNote::new(scope.lasting(hit.id), name, scope.store.get(hit.id)?);
            Some(Hit {
                note: StoredNote { vector: None, ..note },
                score: hit.score,
                ranks: hit.ranks.each().map(|rank| *rank).into(),
                recent: hit.recent,
            })
        };
        let quoted = |it: &'a engine::Quote| {
            Some(QuotedHit { hit: hit(&found.hit(it.id))?, quote: &it.text })
        };
        let answering = |answer: &'a engine::Answer| {
            Some(AnsweringHit {
                quoted: quoted(&answer.quote)?,
                reason: answer.reason.name(),
                cue: answer.reason.cue(),
                replaces: answer.replaces.as_ref().and_then(quoted),
                sure: answer.doubt.is_none(),
                doubt: answer.doubt.as_ref().map(engine::Doubt::name),
                rival: answer.rival().and_then(quoted),
            })
        };
        let scored = |it: &engine::Scored| Scored { id: scope.lasting(it.id), score: it.score };
        Self {
            answer: answer.and_then(answering),
            hits: found.hits.iter().filter_map(hit).collect(),
            lists: found.lists.each().map(|list| list.iter().map(scored).collect()).into(),
            visible: found.visible,
            used_vectors: found.used_vectors(),
        }
    }
}
