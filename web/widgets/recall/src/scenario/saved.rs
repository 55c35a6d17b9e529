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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    /// The example to start from: `decisions` or `korean`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// `en` or `ko`: keeps a preset's notes in that language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// Whether it holds a reader's own data, so that Share asks before putting it in a link.
    #[serde(skip_serializing_if = "is_default")]
    pub private: bool,
    /// The question.
    pub query: Option<String>,
    /// The day on which it is asked, such as `2024-03-31`. Later notes are hidden.
    pub as_of: Option<String>,
    /// Hides the notes that were recorded after this day, whenever they happened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<String>,
    /// The weights of words, tags and meaning: whole numbers up to 5.
    pub weights: Option<[u8; 3]>,
    /// How many results there are, from 1 to 24.
    pub k: Option<u8>,
    /// How many of the results go to the newest matches.
    pub recent: Option<u8>,
    /// Questions to offer as buttons, in place of a preset's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Vec<String>>,
    /// Up to 60 questions with known answers, in place of a preset's. A memory that overwrites is scored on them too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checks: Option<Vec<SavedCheck>>,
    /// The notes, each with `text`, `date` and any other column of a file of notes. They are added to a preset's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<crate::plain::Row>>"))]
    pub records: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SavedCheck {
    /// The question.
    pub query: String,
    /// The day on which it is asked.
    pub as_of: String,
    /// Text that the answering note must contain.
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
        let follows_reader =
            origin.lang == reader && notes.is_untouched() && notes.suggestions.contains(&ask.query);
        let saved = Self::with_records(notes.own(), notes.is_private, ask);
        Self {
            preset: Some(PRESETS[origin.preset].0.into()),
            lang: (!follows_reader).then(|| origin.lang.tag().into()),
            suggestions: origin.has_other_suggestions.then(|| notes.suggestions.to_vec()),
            checks: origin.has_other_checks.then(|| checks_of(notes)),
            records: saved.records.filter(|_| !notes.own().is_empty()),
            ..saved
        }
    }

    /// Every note, so that the command can read it too.
    pub fn whole(notes: &Notes, ask: &Ask) -> Self {
        Self {
            suggestions: (!notes.suggestions.is_empty()).then(|| notes.suggestions.to_vec()),
            checks: (!notes.checks.is_empty()).then(|| checks_of(notes)),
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
            records: Some(to_raw_value(&records).expect("they are text")),
            ..Self::default()
        }
    }
}

fn checks_of(notes: &Notes) -> Vec<SavedCheck> {
    let check = |Check { query, as_of, answer }: &Check| SavedCheck {
        query: query.clone(),
        as_of: as_of.iso(),
        answer: answer.clone(),
    };
    notes.checks.iter().map(check).collect()
}
