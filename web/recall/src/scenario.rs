//! The documented JSON, and the presets that are written in it.

use palimpsest_chats::read_records;
use palimpsest_formats::{Field, Reading, format_instant, parse_instant};
use palimpsest_memory::Instant;
use palimpsest_recall::{Record, Store};
use palimpsest_ui::{BrowserUnicode, Lang, Source, describe_cause, parse_scenario, pick, tr};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::files::describe;
use crate::state::{Ask, Check, Day, Notes};

pub const MOST_WEIGHT: u8 = 5;
pub const MOST_HITS: u8 = 24;
const MOST_CHECKS: usize = 60;

const PRESETS: [&str; 2] = ["decisions", "korean"];
const DECISIONS: [&str; 2] = [
    include_str!("../../../static/recall/decisions.en.json"),
    include_str!("../../../static/recall/decisions.ko.json"),
];
const KOREAN: &str = include_str!("../../../static/recall/korean.json");

#[derive(Clone)]
pub struct Scene {
    pub notes: Notes,
    pub ask: Ask,
}

/// What Reset goes back to.
pub enum Origin {
    Preset(usize),
    Own(Box<Scene>),
}

impl Origin {
    pub fn of(source: Source, lang: Lang) -> Result<Self, String> {
        Ok(match source {
            Source::Default => Self::Preset(0),
            Source::Preset(name) => Self::Preset(pick("preset", &name, &PRESETS, lang)?),
            Source::Scenario(bytes) if is_scenario(&bytes) => Self::Own(read(&bytes, lang)?.into()),
            Source::Scenario(bytes) => Self::Own(Scene::of(store_in(&bytes, lang)?).into()),
        })
    }

    pub fn preset(&self) -> Option<usize> {
        if let Self::Preset(at) = self { Some(*at) } else { None }
    }

    pub fn scene(&self, lang: Lang) -> Scene {
        match self {
            Self::Preset(at) => {
                let text = [DECISIONS[lang.pick(0, 1)], KOREAN][*at];
                read(text.as_bytes(), lang).expect("a valid preset")
            }
            Self::Own(scene) => Scene::clone(scene),
        }
    }
}

impl Scene {
    /// Opens on the last day, asking for the newest tag, so that there is something to see.
    pub fn of(store: Store) -> Self {
        let records = || store.records().map(|(_, record)| record);
        let last = records().map(|record| record.occurred_at).max().unwrap_or_default();
        let tagged = records().filter(|record| !record.tags.is_empty());
        let query = tagged.max_by_key(|record| record.occurred_at).map(|it| it.tags[0].clone());
        let query = query.unwrap_or_default();
        let ask =
            Ask { query, as_of: Day::of(last), known: None, weights: [1, 1, 2], k: 4, recent: 1 };
        Self { notes: Notes { store, ..Notes::default() }, ask }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Scenario<Records> {
    query: String,
    as_of: Option<String>,
    known: Option<String>,
    weights: Option<[u8; 3]>,
    k: Option<u8>,
    recent: Option<u8>,
    #[serde(default)]
    suggestions: Vec<String>,
    #[serde(default)]
    checks: Vec<WrittenCheck>,
    records: Records,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct WrittenCheck {
    query: String,
    as_of: String,
    answer: String,
}

#[derive(Serialize)]
struct WrittenRecord<'a> {
    text: &'a str,
    occurred_at: String,
    recorded_at: String,
    author: Option<&'a str>,
    tags: &'a Vec<String>,
}

/// Anything else is read as a file of notes.
pub fn is_scenario(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        #[serde(rename = "query")]
        _query: IgnoredAny,
        #[serde(rename = "records")]
        _records: IgnoredAny,
    }
    // To serde, a list of two items is a struct too.
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
        && parse_scenario::<Marked>(bytes, Lang::En).is_ok()
}

pub fn read(bytes: &[u8], lang: Lang) -> Result<Scene, String> {
    let given: Scenario<Box<RawValue>> = parse_scenario(bytes, lang)?;
    // Blank lines in front keep the line numbers of the whole file.
    let (text, records) = (String::from_utf8_lossy(bytes), given.records.get());
    let lines = text.split(records).next().unwrap_or_default().matches('\n').count();
    let Scene { mut notes, ask } =
        Scene::of(store_in(("\n".repeat(lines) + records).as_bytes(), lang)?);

    let day = |text: &String| match parse_instant(Field::OccurredAt, text, None) {
        Ok(instant) => Ok(Day::of(instant.0)),
        Err(cause) => Err(describe_cause(&cause, lang).replacen("occurred_at", "as_of/known", 1)),
    };
    let ask = Ask {
        query: given.query,
        as_of: given.as_of.as_ref().map_or(Ok(ask.as_of), day)?,
        known: given.known.as_ref().map(day).transpose()?,
        weights: given.weights.unwrap_or(ask.weights),
        k: given.k.unwrap_or(ask.k),
        recent: given.recent.unwrap_or(ask.recent),
    };
    if ask.weights.iter().any(|&weight| weight > MOST_WEIGHT)
        || !(1..=MOST_HITS).contains(&ask.k)
        || ask.recent > MOST_HITS
        || given.checks.len() > MOST_CHECKS
    {
        return Err(tr!(
            lang,
            "A scenario may have weights up to {MOST_WEIGHT}, k from 1 to {MOST_HITS}, recent up to {MOST_HITS}, and {MOST_CHECKS} checks.",
            "시나리오의 weights는 {MOST_WEIGHT} 이하, k는 1 이상 {MOST_HITS} 이하, recent는 {MOST_HITS} 이하, checks는 {MOST_CHECKS}개까지입니다."
        ));
    }
    for WrittenCheck { query, as_of, answer } in given.checks {
        notes.checks.push(Check { query, as_of: day(&as_of)?, answer, vector: None });
    }
    notes.suggestions = given.suggestions;
    Ok(Scene { notes, ask })
}

fn store_in(bytes: &[u8], lang: Lang) -> Result<Store, String> {
    let read = read_records(bytes, &Reading::default(), &BrowserUnicode);
    let mut store = Store::default();
    for record in read.map_err(|fault| describe(&fault, lang).join(" "))?.records {
        store.append(record).map_err(|error| error.to_string())?;
    }
    Ok(store)
}

pub fn write(notes: &Notes, ask: &Ask) -> String {
    fn record((_, record): (usize, &Record)) -> WrittenRecord<'_> {
        WrittenRecord {
            text: &record.text,
            occurred_at: format_instant(Instant(record.occurred_at)),
            recorded_at: format_instant(Instant(record.recorded_at)),
            author: record.author.as_deref(),
            tags: &record.tags,
        }
    }
    let day = |day: Day| format_instant(day.start());
    let check = |check: &Check| WrittenCheck {
        query: check.query.clone(),
        as_of: day(check.as_of),
        answer: check.answer.clone(),
    };
    let scenario = Scenario {
        query: ask.query.clone(),
        as_of: Some(day(ask.as_of)),
        known: ask.known.map(day),
        weights: Some(ask.weights),
        k: Some(ask.k),
        recent: Some(ask.recent),
        suggestions: notes.suggestions.clone(),
        checks: notes.checks.iter().map(check).collect(),
        records: Vec::from_iter(notes.store.records().map(record)),
    };
    serde_json::to_string(&scenario).unwrap_or_default()
}
