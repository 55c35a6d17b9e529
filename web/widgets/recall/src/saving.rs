//! The notes and the question, as a scenario. Vectors are left out.

use palimpsest_formats::format_instant;
use palimpsest_memory::Instant;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::{Json, ToJson};

use crate::scenario::PRESETS;
use crate::state::{Ask, Check, Day, Notes};

/// Names the preset, if the notes began as one.
pub fn scenario(notes: &Notes, ask: &Ask, reader: Language) -> String {
    let Some(example) = notes.example else { return whole(notes, ask) };
    let added = records(notes, example.records);
    let follows_reader =
        example.lang == reader && added.is_empty() && notes.suggestions.contains(&ask.query);
    let json = Json::new()
        .with("preset", &PRESETS[example.preset])
        .with_if(!follows_reader, "lang", &example.lang.tag())
        .flag("private", notes.is_private);
    question(json, ask).with_if(!added.is_empty(), "records", &added).to_json()
}

/// Every note, so that the command can read it too.
pub fn whole(notes: &Notes, ask: &Ask) -> String {
    let check = |Check { query, as_of, answer, .. }: &Check| {
        Json::new().with("query", query).with("as_of", &day(*as_of)).with("answer", answer)
    };
    question(Json::new().flag("private", notes.is_private), ask)
        .with_if(!notes.suggestions.is_empty(), "suggestions", &notes.suggestions)
        .with_if(
            !notes.checks.is_empty(),
            "checks",
            &Vec::from_iter(notes.checks.iter().map(check)),
        )
        .with("records", &records(notes, 0))
        .to_json()
}

pub fn question(json: Json, ask: &Ask) -> Json {
    json.with("query", &ask.query)
        .with("as_of", &day(ask.as_of))
        .with("known", &ask.known.map(day))
        .with("weights", &ask.weights.map(u32::from).to_vec())
        .with("k", &u32::from(ask.k))
        .with("recent", &u32::from(ask.recent))
}

fn records(notes: &Notes, from: usize) -> Vec<Json> {
    let record = |(_, record): (usize, &Record)| {
        Json::new()
            .with("text", &record.text)
            .with("occurred_at", &format_instant(Instant(record.occurred_at)))
            .with("recorded_at", &format_instant(Instant(record.recorded_at)))
            .with("author", &record.author)
            .with("tags", &record.tags)
    };
    notes.store.records().skip(from).map(record).collect()
}

fn day(day: Day) -> String {
    format_instant(day.start())
}
