//! An element's `update(fields)`: a JSON merge patch (RFC 7386) of the saved scenario.

use indexmap::IndexMap;
use palimpsest_text::Language;
use palimpsest_words::t;
use serde_json::value::{RawValue, to_raw_value};

use super::{Scenario, parse_scenario, pick, preset_position, write_scenario};

pub(super) type Fields = IndexMap<String, Box<RawValue>>;

/// The JSON of `now` with `fields` changed. If they name a `preset`, they change that instead.
pub fn merge_fields<S: Scenario>(now: &S, fields: &[u8], lang: Language) -> Result<String, String> {
    let mut changes: Fields = parse_scenario(fields, lang)?;
    let preset = take_preset::<S>(&mut changes, lang)?.map(|at| S::preset(at, lang)).transpose()?;
    let base = preset.as_ref().unwrap_or(now);
    let mut merged: Fields = parse_scenario(write_scenario(base, lang).as_bytes(), lang)?;
    if let Some(name) = base.incidental() {
        merged.shift_remove(name);
    }
    for (name, change) in &changes {
        S::FIELDS.map(|known| pick(t!(lang, scenario.field), name, known, lang)).transpose()?;
        if let Some(whole) = base.implied(name, lang).filter(|_| change.get().starts_with('{')) {
            merged.insert(name.clone(), whole);
        }
    }
    for (_, outdated) in S::OUTDATES.iter().filter(|(name, _)| changes.contains_key(*name)) {
        merged.retain(|name, _| !outdated.contains(&name.as_str()));
    }
    Ok(patched(merged, changes).get().to_owned())
}

/// Reads an author's scenario, which may name a `preset` though the widget saves none.
pub fn read_given<S: Scenario>(bytes: &[u8], lang: Language) -> Result<S, String> {
    S::read(bytes, lang).or_else(|fault| match parse_scenario::<Fields>(bytes, lang) {
        Ok(fields) if fields.contains_key("preset") => {
            S::read(merge_fields(&S::preset(0, lang)?, bytes, lang)?.as_bytes(), lang)
        }
        _ => Err(fault),
    })
}

/// What `update(fields)` leads to, for a widget's tests.
pub fn updated<S: Scenario>(now: &S, fields: &str, lang: Language) -> Result<S, String> {
    S::read(merge_fields(now, fields.as_bytes(), lang)?.as_bytes(), lang)
}

pub(super) fn take_preset<S: Scenario>(
    fields: &mut Fields,
    lang: Language,
) -> Result<Option<usize>, String> {
    let Some(name) = fields.shift_remove("preset") else { return Ok(None) };
    let name: String = parse_scenario(name.get().as_bytes(), lang)?;
    preset_position::<S>(&name, lang).map(Some)
}

fn patched(mut fields: Fields, changes: Fields) -> Box<RawValue> {
    let object = |value: &RawValue| serde_json::from_slice::<Fields>(value.get().as_bytes()).ok();
    for (name, change) in changes {
        if change.get() == "null" {
            fields.shift_remove(&name);
            continue;
        }
        let before = fields.get(&name).and_then(|value| object(value)).unwrap_or_default();
        fields.insert(name, object(&change).map_or(change, |inner| patched(before, inner)));
    }
    to_raw_value(&fields).expect("its keys are text")
}
