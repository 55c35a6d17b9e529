//! Presets and scenarios. A scenario is any file of facts; in JSON it may also set the view.

use palimpsest_formats::{Field, Reading, Schema, Table, parse_instant, read_records};
use palimpsest_memory::Retention;
use palimpsest_ui::{Lang, Source, parse_scenario, pick, tr};
use serde::Deserialize;

use crate::files::{BrowserUnicode, describe_cause, describe_problems};
use crate::sheet::{Key, Point, Scenario};

pub const PRESETS: [&str; 2] = ["alice", "friends"];
const STORES: [(&str, Retention); 3] = [
    ("bitemporal", Retention::Bitemporal),
    ("dual-row", Retention::DualRow),
    ("overwrite", Retention::Overwrite),
];

#[derive(Default, Deserialize)]
struct View {
    store: Option<String>,
    query: Option<Query>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Query {
    subject: String,
    predicate: String,
    valid: String,
    known: String,
}

pub fn open(source: Source, lang: Lang) -> Result<Scenario, String> {
    match source {
        Source::Default => Ok(preset(0, lang)),
        Source::Preset(name) => Ok(preset(pick("preset", &name, &PRESETS, lang)?, lang)),
        Source::Scenario(bytes) => read(&bytes, lang),
    }
}

pub fn preset(preset: usize, lang: Lang) -> Scenario {
    let files = [
        (
            include_str!("../../../static/grid/alice.en.json"),
            include_str!("../../../static/grid/alice.ko.json"),
        ),
        (
            include_str!("../../../static/grid/friends.en.json"),
            include_str!("../../../static/grid/friends.ko.json"),
        ),
    ];
    let (english, korean) = files[preset];
    let mut scenario =
        read(lang.pick(english, korean).as_bytes(), lang).expect("the tests open every preset");
    scenario.sheet.preset = Some(preset);
    scenario
}

fn read(bytes: &[u8], lang: Lang) -> Result<Scenario, String> {
    let table = Table::read(bytes, Schema::FACTS, &BrowserUnicode);
    let records = table.and_then(|table| read_records(&table, &Reading::default()));
    let (records, _) = records.map_err(|problems| describe_problems(&problems, lang).join(" "))?;
    if records.is_empty() {
        return Err(tr!(
            lang,
            "The scenario holds no facts.",
            "시나리오에 사실이 하나도 없습니다."
        ));
    }
    let mut scenario = Scenario::of(records);

    #[derive(Deserialize)]
    struct Wrapper {
        facts: Option<serde::de::IgnoredAny>,
    }
    let is_wrapped = parse_scenario::<Wrapper>(bytes, lang)
        .is_ok_and(|wrapper| wrapper.facts.is_some())
        && !bytes.trim_ascii_start().starts_with(b"[");
    let view: View = if is_wrapped { parse_scenario(bytes, lang)? } else { View::default() };
    if let Some(store) = view.store {
        scenario.retention = STORES[pick("store", &store, &STORES.map(|(name, _)| name), lang)?].1;
    }
    if let Some(Query { subject, predicate, valid, known }) = view.query {
        let instant = |field, text| {
            parse_instant(field, text, None).map_err(|cause| describe_cause(&cause, lang))
        };
        scenario.point =
            Point { valid: instant(Field::Valid, &valid)?, known: instant(Field::Known, &known)? };
        scenario.key = Key { subject, predicate };
        if scenario.sheet.history(&scenario.key).records.is_empty() {
            let key = scenario.key.label();
            return Err(tr!(
                lang,
                "The query names “{key}”, but no fact does.",
                "query의 “{key}”에 해당하는 사실이 없습니다."
            ));
        }
    }
    Ok(scenario)
}
