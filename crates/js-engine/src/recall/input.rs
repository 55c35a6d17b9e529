//! What callers pass in. The doc comments here become those of the TypeScript types.

use palimpsest_memory::Instant;
use palimpsest_recall::{Query, Record, Settings};
use serde::Deserialize;
use serde::de::IgnoredAny;
use ts_rs::TS;

use super::lists::Lists;
use super::scopes::Entry;
use crate::failure::Failure;
use crate::input::Time;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Note {
    text: String,
    /// Whose it is, such as a user's id. Only a search in the very same scope sees it.
    scope: Option<String>,
    /// By default, now.
    occurred_at: Option<Time>,
    /// By default, now.
    recorded_at: Option<Time>,
    /// Searched along with the text.
    author: Option<String>,
    /// If there are none, some are extracted from the text.
    tags: Option<Vec<String>>,
    /// By default, what the `embed` option gives.
    #[ts(optional, type = "number[] | Float32Array | null")]
    vector: Option<Vec<f32>>,
    /// So that what `notes()` gives can be added again.
    #[serde(default, rename = "id")]
    #[ts(skip)]
    _id: IgnoredAny,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Search {
    text: String,
    /// Without one, it sees only the notes that have none.
    scope: Option<String>,
    /// Hides what occurred later. A bare date covers its day, here and in `known`.
    as_of: Option<Time>,
    /// Hides what was recorded later.
    known: Option<Time>,
    /// Tags to look for, besides those that the text mentions.
    tags: Option<Vec<String>>,
    /// By default, what the `embed` option gives.
    #[ts(optional, type = "number[] | Float32Array")]
    vector: Option<Vec<f32>>,
    /// By default 1, 1 and 2.
    #[ts(optional, type = "Partial<Lists<number>>")]
    weights: Option<Lists<Option<f64>>>,
    /// The most hits to give. By default, 24.
    k: Option<usize>,
    /// How many of the last places go to the newest matches. By default, 3.
    recent: Option<usize>,
    /// With `false`, the `answer` is left `null`. Choosing it is most of a search's work.
    pub answer: Option<bool>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    scope: String,
}

impl Scope {
    pub fn name(&self) -> Result<&str, Failure> {
        filled(&self.scope, "scope")
    }
}

/// Empty for none.
pub fn scope_named<'a>(scope: &'a Option<String>, field: &str) -> Result<&'a str, Failure> {
    scope.as_deref().map_or(Ok(""), |scope| filled(scope, field))
}

/// A blank one is likely a missing user id, and would put all such users together.
fn filled<'a>(scope: &'a str, field: &str) -> Result<&'a str, Failure> {
    match scope.trim() {
        "" => Err(Failure::input(format!("{field} must not be blank"))),
        _ => Ok(scope),
    }
}

fn micros(time: &Option<Time>, field: &str) -> Result<Option<i64>, Failure> {
    time.as_ref().map(|time| Ok(time.instant(field)?.0)).transpose()
}

fn cutoff(time: &Option<Time>, field: &str) -> Result<Option<i64>, Failure> {
    time.as_ref().map(|time| Ok(time.cutoff(field)?.0)).transpose()
}

impl Note {
    pub fn read(self, place: &str, now: Instant) -> Result<Entry, Failure> {
        let trimmed = |text: String| text.trim().to_owned();
        let scope = scope_named(&self.scope, &format!("{place}.scope"))?.to_owned();
        let record = Record {
            occurred_at: micros(&self.occurred_at, &format!("{place}.occurredAt"))?
                .unwrap_or(now.0),
            recorded_at: micros(&self.recorded_at, &format!("{place}.recordedAt"))?
                .unwrap_or(now.0),
            text: trimmed(self.text),
            author: self.author.map(trimmed).filter(|author| !author.is_empty()),
            tags: self.tags.into_iter().flatten().map(trimmed).collect(),
            vector: self.vector,
        };
        Ok(Entry { scope, record })
    }
}

impl Search {
    pub fn scope(&self) -> Result<&str, Failure> {
        scope_named(&self.scope, "search.scope")
    }

    pub fn query(&self) -> Result<Query<'_>, Failure> {
        let mut settings = Settings::default();
        if let Some(Lists { lexical, tag, vector }) = self.weights {
            let weights = &mut settings.weights;
            weights.lexical = lexical.unwrap_or(weights.lexical);
            weights.tag = tag.unwrap_or(weights.tag);
            weights.vector = vector.unwrap_or(weights.vector);
        }
        settings.k = self.k.unwrap_or(settings.k);
        settings.recent = self.recent.unwrap_or(settings.recent);
        Ok(Query {
            text: &self.text,
            tags: self.tags.as_deref().unwrap_or_default(),
            vector: self.vector.as_deref(),
            as_of: cutoff(&self.as_of, "asOf")?,
            known_at: cutoff(&self.known, "known")?,
            settings,
        })
    }
}
