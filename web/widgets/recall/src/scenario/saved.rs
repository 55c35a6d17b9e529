//! The documented JSON. Vectors are left out.

use std::sync::Arc;

use palimpsest_formats::format_instant;
use palimpsest_memory::Instant;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::{is_default, parse_scenario};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::ask::{Ask, Tuning};
use super::notes::{Check, Notes, PRESETS};
use crate::day::Day;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// Keeps a preset's notes in one language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub private: bool,
    pub query: Option<String>,
    pub as_of: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<String>,
    pub weights: Option<[u8; 3]>,
    pub k: Option<u8>,
    pub recent: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<SavedCheck>,
    /// Read as a file of notes is, so that they may have any of its columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub records: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCheck {
    pub query: String,
    pub as_of: String,
    pub answer: String,
}

#[derive(Serialize)]
struct SavedRecord<'a> {
    text: &'a str,
    occurred_at: String,
    recorded_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    tags: &'a [String],
}

/// Anything else is read as a file of notes.
pub fn is_scenario(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        preset: Option<IgnoredAny>,
        query: Option<IgnoredAny>,
        records: Option<IgnoredAny>,
    }
    // To serde, a list of three items is a struct too.
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
        && parse_scenario::<Marked>(bytes, Language::English)
            .is_ok_and(|it| it.preset.is_some() || it.query.is_some() && it.records.is_some())
}

impl Saved {
    /// Names the preset, if the notes began as one.
    pub fn shortest(notes: &Notes, ask: &Ask, reader: Language) -> Self {
        let Some(origin) = notes.origin else { return Self::whole(notes, ask) };
        let follows_reader = origin.lang == reader
            && notes.own().is_empty()
            && notes.suggestions.contains(&ask.query);
        Self {
            preset: Some(PRESETS[origin.preset].0.into()),
            lang: (!follows_reader).then(|| origin.lang.tag().into()),
            ..Self::with_records(notes.own(), notes.is_private, ask)
        }
    }

    /// Every note, so that the command can read it too.
    pub fn whole(notes: &Notes, ask: &Ask) -> Self {
        let check = |Check { query, as_of, answer }: &Check| SavedCheck {
            query: query.clone(),
            as_of: as_of.iso(),
            answer: answer.clone(),
        };
        Self {
            suggestions: notes.suggestions.to_vec(),
            checks: notes.checks.iter().map(check).collect(),
            ..Self::with_records(&notes.records, notes.is_private, ask)
        }
    }

    fn with_records(records: &[Arc<Record>], private: bool, ask: &Ask) -> Self {
        let records = Vec::from_iter(records.iter().map(|record| SavedRecord {
            text: &record.text,
            occurred_at: format_instant(Instant(record.occurred_at)),
            recorded_at: format_instant(Instant(record.recorded_at)),
            author: record.author.as_deref(),
            tags: &record.tags,
        }));
        let Tuning { known, weights, k, recent } = ask.tuning;
        Self {
            private,
            query: Some(ask.query.clone()),
            as_of: Some(ask.as_of.iso()),
            known: known.map(Day::iso),
            weights: Some(weights),
            k: Some(k),
            recent: Some(recent),
            records: (!records.is_empty()).then(|| to_raw_value(&records).expect("they are text")),
            ..Self::default()
        }
    }
}
