//! Runs, by name where the widget has them already, and where the reader is looking.

use leptos::prelude::*;
use palimpsest_policies::{Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Raw, Source, deserialize_fields, parse_scenario, pick, preset_alone};

use crate::library;
use crate::state::Scribe;

#[derive(Default)]
pub struct Scenario {
    story: Option<String>,
    settings: Vec<Settings>,
    pub runs: Vec<Run>,
    private: bool,
    page: Option<usize>,
    question: Option<usize>,
}

deserialize_fields!(Scenario: story, settings, runs, private, page, question);

pub fn open(source: Source, lang: Language) -> Result<Scribe, String> {
    let of = |runs| Scenario { runs, ..Scenario::default() };
    let Scenario { runs, private, page, question, .. } = match source {
        Source::Default => of(library::preset(None, lang)?),
        Source::Preset(name) => of(library::preset(Some(&name), lang)?),
        Source::Scenario(bytes) => read(&bytes, lang)?,
    };
    let (length, scribe) = (runs[0].chats.len(), Scribe::new(runs));
    scribe.own(private);
    page.into_iter().for_each(|page| scribe.page.set(page.min(length)));
    question.into_iter().for_each(|question| scribe.focus.set(question));
    Ok(scribe)
}

/// A run, or a list of runs, is a scenario too.
pub fn read(bytes: &[u8], lang: Language) -> Result<Scenario, String> {
    let has = |field: &[u8]| bytes.windows(field.len()).any(|window| window == field);
    let mut scenario = Scenario::default();
    match library::first_mark(bytes) {
        Some(b'[') => scenario.runs = parse_scenario(bytes, lang)?,
        _ => match parse_scenario(bytes, lang) {
            Ok(run) => scenario.runs.push(run),
            Err(why) if !has(b"\"runs\"") && !has(b"\"story\"") => return Err(why),
            Err(_) => scenario = parse_scenario(bytes, lang)?,
        },
    }
    if let Some(name) = &scenario.story {
        preset_alone(scenario.runs.is_empty(), lang)?;
        let stories = library::by_name();
        let at =
            pick("story", name, &Vec::from_iter(stories.iter().map(|(name, _)| &**name)), lang)?;
        // A third is enough for the refusal.
        scenario.settings.truncate(3);
        scenario.runs = library::attempts(&stories[at].1, &scenario.settings);
    }
    scenario.runs = library::check(scenario.runs, lang)?;
    Ok(scenario)
}

pub fn save(scribe: Scribe) -> Json {
    let (runs, settings) = (scribe.shown(), scribe.settings());
    let story = library::by_name().into_iter().find(|(_, episodes)| {
        episodes[0].chats == runs[0].chats && library::attempts(episodes, &settings) == runs
    });
    let raw = |json: serde_json::Result<String>| Raw(json.unwrap_or_default());
    let json = match story {
        Some((name, _)) => Json::new()
            .with("story", &name)
            .with("settings", &raw(serde_json::to_string(&settings))),
        None => Json::new().with("runs", &raw(serde_json::to_string(&runs[..]))),
    };
    cursor(json.flag("private", scribe.is_private.get()), scribe)
}

pub fn cursor(json: Json, scribe: Scribe) -> Json {
    json.with("page", &scribe.page.get()).with("question", &scribe.focus.get())
}
