//! The documented JSON, and the presets that are written in it.

use palimpsest_chats::read_records;
use palimpsest_formats::{Field, Reading, parse_instant};
use palimpsest_recall::Store;
use palimpsest_text::Language;
use palimpsest_ui::{
    BrowserUnicode, Source, describe_cause, deserialize_fields, parse_scenario, pick, preset_alone,
    tr,
};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::files::describe;
use crate::state::{Ask, Check, Day, Example, Notes};

pub const MOST_WEIGHT: u8 = 5;
pub const MOST_HITS: u8 = 24;
const MOST_CHECKS: usize = 60;

pub const PRESETS: [&str; 2] = ["decisions", "korean"];
const DECISIONS: [&str; 2] =
    [include_str!("../presets/decisions.en.json"), include_str!("../presets/decisions.ko.json")];
const KOREAN: &str = include_str!("../presets/korean.json");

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

pub fn open(source: Source, lang: Language) -> Result<Scene, String> {
    match source {
        Source::Default => Ok(preset(0, lang)),
        Source::Preset(name) => Ok(preset(pick("preset", &name, &PRESETS, lang)?, lang)),
        Source::Scenario(bytes) if is_scenario(&bytes) => read(&bytes, lang),
        Source::Scenario(bytes) => Ok(Scene::of(store_in(&bytes, Store::default(), lang)?)),
    }
}

pub fn preset(preset: usize, lang: Language) -> Scene {
    let text = [DECISIONS[lang.pick(0, 1)], KOREAN][preset];
    let mut scene = read(text.as_bytes(), lang).expect("a valid preset");
    scene.notes.example =
        Some(Example { preset, lang, records: scene.notes.store.records().count() });
    scene
}

impl Origin {
    pub fn preset(&self) -> Option<usize> {
        if let Self::Preset(at) = self { Some(*at) } else { None }
    }

    pub fn scene(&self, lang: Language) -> Scene {
        match self {
            Self::Preset(at) => preset(*at, lang),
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

#[derive(Default)]
struct Scenario {
    preset: Option<String>,
    /// Keeps a preset's notes in one language.
    lang: Option<String>,
    private: bool,
    query: Option<String>,
    as_of: Option<String>,
    known: Option<String>,
    weights: Option<[u8; 3]>,
    k: Option<u8>,
    recent: Option<u8>,
    suggestions: Vec<String>,
    checks: Vec<WrittenCheck>,
    records: Option<Box<RawValue>>,
}

deserialize_fields!(Scenario:
    preset, lang, private, query, as_of, known, weights, k, recent, suggestions, checks, records
);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenCheck {
    query: String,
    as_of: String,
    answer: String,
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

pub fn read(bytes: &[u8], lang: Language) -> Result<Scene, String> {
    let mut given: Scenario = parse_scenario(bytes, lang)?;
    let mut scene = Scene::of(Store::default());
    if let Some(name) = &given.preset {
        preset_alone(given.checks.is_empty() && given.suggestions.is_empty(), lang)?;
        let at = pick("preset", name, &PRESETS, lang)?;
        scene = preset(at, given.lang.as_deref().map_or(lang, Language::from_tag));
        // A suggested question follows the reader's language, as the notes do.
        let others = preset(at, lang.pick(Language::Korean, Language::English)).notes.suggestions;
        let suggested = others.iter().position(|text| Some(text) == given.query.as_ref());
        if let Some(at) = suggested.filter(|_| given.lang.is_none()) {
            given.query = scene.notes.suggestions.get(at).cloned();
        }
    }
    if let Some(records) = given.records.as_deref().map(RawValue::get) {
        // Blank lines in front keep the line numbers of the whole file.
        let text = String::from_utf8_lossy(bytes);
        let lines = text.split(records).next().unwrap_or_default().matches('\n').count();
        scene.notes.store =
            store_in(("\n".repeat(lines) + records).as_bytes(), scene.notes.store, lang)?;
        if given.preset.is_none() {
            scene = Scene::of(scene.notes.store);
        }
    }
    let Scene { mut notes, ask } = scene;

    let day = |text: &String| match parse_instant(Field::OccurredAt, text, None) {
        Ok(instant) => Ok(Day::of(instant.0)),
        Err(cause) => Err(describe_cause(&cause, lang).replacen("occurred_at", "as_of/known", 1)),
    };
    let ask = Ask {
        query: given.query.unwrap_or(ask.query),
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
    notes.suggestions.extend(given.suggestions);
    notes.is_private = given.private;
    Ok(Scene { notes, ask })
}

fn store_in(bytes: &[u8], mut store: Store, lang: Language) -> Result<Store, String> {
    let read = read_records(bytes, &Reading::default(), &BrowserUnicode);
    for record in read.map_err(|fault| describe(&fault, lang).join(" "))?.records {
        store.append(record).map_err(|error| error.to_string())?;
    }
    Ok(store)
}
