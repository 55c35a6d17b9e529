//! Presets and scenarios. A scenario is any file of facts; in JSON it may also set the view.

use leptos::prelude::*;
use palimpsest_formats::{
    Date, Field, Reading, Record, Schema, Table, format_cutoff, format_instant, read_records,
    to_json,
};
use palimpsest_memory::Retention;
use palimpsest_text::Language;
use palimpsest_ui::{
    Json, Raw, Source, deserialize_fields, parse_scenario, pick, preset_alone, tr,
};
use serde_json::value::RawValue;

use crate::files::{BrowserUnicode, describe_cause, describe_problems};
use crate::sheet::{Key, Point, Scenario, Sheet};
use crate::state::Grid;

pub const PRESETS: [&str; 2] = ["alice", "friends"];
const STORES: [(&str, Retention); 3] = [
    ("bitemporal", Retention::Bitemporal),
    ("dual-row", Retention::DualRow),
    ("overwrite", Retention::Overwrite),
];

/// Its other fields are left alone, since any file of facts is a scenario.
#[derive(Default)]
struct View {
    preset: Option<String>,
    facts: Option<Box<RawValue>>,
    private: bool,
    store: Option<String>,
    query: Option<Query>,
    /// Valid time and system time, of a point that the axes must include.
    anchor: Vec<String>,
}

#[derive(Default)]
struct Query {
    subject: String,
    predicate: String,
    valid: String,
    known: String,
}

deserialize_fields!(View: preset, facts, private, store, query, anchor; and others);
deserialize_fields!(Query: subject, predicate, valid, known);

/// Whether a file is an object round its facts, whatever else is wrong with it.
#[derive(Default)]
struct Wrapper {
    preset: Option<Box<RawValue>>,
    facts: Option<Box<RawValue>>,
}

deserialize_fields!(Wrapper: preset, facts; and others);

pub fn open(source: Source, lang: Language) -> Result<Scenario, String> {
    match source {
        Source::Default => Ok(preset(0, lang)),
        Source::Preset(name) => Ok(preset(pick("preset", &name, &PRESETS, lang)?, lang)),
        Source::Scenario(bytes) => read(&bytes, lang),
    }
}

pub fn preset(preset: usize, lang: Language) -> Scenario {
    let files = [
        (include_str!("../presets/alice.en.json"), include_str!("../presets/alice.ko.json")),
        (include_str!("../presets/friends.en.json"), include_str!("../presets/friends.ko.json")),
    ];
    let (english, korean) = files[preset];
    let mut scenario =
        read(lang.pick(english, korean).as_bytes(), lang).expect("the tests open every preset");
    scenario.sheet.preset = Some(preset);
    scenario
}

impl Scenario {
    /// Swaps an example for its counterpart, leaving the reader's question in place.
    pub fn translate(&mut self, lang: Language) {
        let Some(at) = self.sheet.preset else { return };
        let shown = self.sheet.history(&self.key).records.first().map_or(0, |(at, _)| *at);
        self.sheet.records = preset(at, lang).sheet.records;
        self.key = Key::of(&self.sheet.records[shown]);
    }
}

fn read(bytes: &[u8], lang: Language) -> Result<Scenario, String> {
    let is_wrapped = parse_scenario::<Wrapper>(bytes, lang)
        .is_ok_and(|wrapper| wrapper.facts.is_some() || wrapper.preset.is_some());
    let view: View = if is_wrapped { parse_scenario(bytes, lang)? } else { View::default() };
    let mut scenario = match (&view.preset, &view.facts) {
        (Some(name), facts) => {
            preset_alone(facts.is_none(), lang)?;
            preset(pick("preset", name, &PRESETS, lang)?, lang)
        }
        // The reader has deleted them all.
        (_, Some(facts))
            if facts.get().trim_matches(['[', ']', ' ', '\n']).is_empty()
                && view.query.is_some() =>
        {
            Scenario::of(Vec::new())
        }
        _ => Scenario::of(records_in(bytes, is_wrapped, lang)?),
    };
    scenario.sheet.is_private = view.private;
    if let Some(store) = view.store {
        scenario.retention = STORES[pick("store", &store, &STORES.map(|(name, _)| name), lang)?].1;
    }
    let point = |valid: &str, known: &str| {
        let date = |field, text| {
            Date::parse(field, text, None, None).map_err(|cause| describe_cause(&cause, lang))
        };
        Ok::<_, String>(Point {
            valid: date(Field::Valid, valid)?.instant,
            known: date(Field::Known, known)?.cutoff(),
        })
    };
    if let Some(Query { subject, predicate, valid, known }) = view.query {
        scenario.point = point(&valid, &known)?;
        scenario.anchor = scenario.point;
        scenario.key = key_in(&scenario.sheet, Key { subject, predicate }, lang)?;
    }
    if let [valid, known] = &view.anchor[..] {
        scenario.anchor = point(valid, known)?;
    }
    Ok(scenario)
}

/// A scenario proper is read as written. Any other file of facts is read as if it had been dropped.
fn records_in(bytes: &[u8], as_written: bool, lang: Language) -> Result<Vec<Record>, String> {
    let table = Table::read(bytes, Schema::FACTS, &BrowserUnicode);
    let records =
        table.and_then(|table| read_records(&table, &Reading { as_written, ..Reading::default() }));
    let (records, _) = records.map_err(|problems| describe_problems(&problems, lang).join(" "))?;
    if records.is_empty() {
        return Err(tr!(
            lang,
            "The scenario holds no facts.",
            "시나리오에 사실이 하나도 없습니다."
        ));
    }
    Ok(records)
}

/// An example's key may be named in either language.
fn key_in(sheet: &Sheet, key: Key, lang: Language) -> Result<Key, String> {
    let other =
        sheet.preset.map(|at| preset(at, lang.pick(Language::Korean, Language::English)).sheet);
    let place =
        [sheet].into_iter().chain(&other).find_map(|it| Some(it.history(&key).records.first()?.0));
    match place.and_then(|at| sheet.records.get(at)) {
        Some(record) => Ok(Key::of(record)),
        None if sheet.records.is_empty() => Ok(key),
        None => {
            let key = key.label();
            Err(tr!(
                lang,
                "The query names “{key}”, but no fact does.",
                "query의 “{key}”에 해당하는 사실이 없습니다."
            ))
        }
    }
}

pub fn save(grid: Grid) -> Json {
    let sheet = grid.sheet.read();
    let json = view(grid).flag("private", sheet.is_private);
    if sheet.preset.is_some() {
        return json;
    }
    let file = to_json(sheet.records.iter().map(|record| &**record));
    let list = file.trim_start_matches(|c| c != '[').trim_end_matches(|c| c != ']');
    json.with("facts", &Raw(list.into()))
}

/// All but the facts.
pub fn view(grid: Grid) -> Json {
    let (key, point, anchor) = (grid.key.read(), grid.point.get(), grid.anchor.get());
    let store =
        STORES.iter().find(|(_, store)| *store == grid.retention.get()).map(|(name, _)| *name);
    let query = Json::new()
        .with("subject", &key.subject)
        .with("predicate", &key.predicate)
        .with("valid", &format_instant(point.valid))
        .with("known", &format_cutoff(point.known));
    Json::new()
        .with("preset", &grid.sheet.read().preset.map(|at| PRESETS[at]))
        .with("store", &store)
        .with("query", &query)
        .with_if(
            anchor != point,
            "anchor",
            &vec![format_instant(anchor.valid), format_cutoff(anchor.known)],
        )
}
