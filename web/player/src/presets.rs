//! The scenarios that come with the widget.

use js_sys::JSON;
use leptos::prelude::*;
use palimpsest_ui::{Lang, Source, pick};
use wasm_bindgen::JsValue;

use crate::Stepper;
use crate::scenario::Scenario;

macro_rules! presets {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../static/stepper/", $name, ".json")))),+]
    };
}

#[rustfmt::skip]
const PRESETS: [(&str, &str); 20] = presets!(
    "lost-update", "double-supersede", "write-skew", "duplicate", "slow-summary",
    "n1", "n1-race", "n2", "n3",
    "p0", "p1", "p2", "p3", "p3-reread", "p4", "a5a", "a5b", "read-only", "deadlock",
    "own"
);

/// The menu's groups: a heading in each language, and how many presets it covers.
pub const GROUPS: [(&str, &str, usize); 4] = [
    ("Agents in a race", "경쟁하는 에이전트", 5),
    ("Three new anomalies", "새로운 이상 현상 셋", 4),
    ("From the textbook", "교과서의 이상 현상", 10),
    ("", "", 1),
];

pub fn open(source: Source, lang: Lang) -> Result<Stepper, String> {
    let (name, saved) = match source {
        Source::Default => (PRESETS[0].0.to_owned(), None),
        Source::Preset(name) => (name, None),
        Source::Scenario(bytes) => {
            let scenario = Scenario::read(&bytes, lang)?;
            let Some(name) = scenario.preset.clone() else {
                return Ok(Stepper::new(vec![scenario], 0, lang));
            };
            (name, Some(scenario))
        }
    };
    let chosen = pick("preset", &name, &PRESETS.map(|(name, _)| name), lang)?;
    let stepper = Stepper::new(PRESETS.iter().map(|(name, _)| named(name)).collect(), chosen, lang);
    if let Some(saved) = saved {
        stepper.type_over(saved.text(false, lang));
        stepper.isolation.set(saved.isolation());
        stepper.retries.set(saved.retry);
        stepper.is_editing.set(saved.edit);
        stepper.go_to(saved.step);
    }
    Ok(stepper)
}

/// The reader's edit of the scenario on show, as JSON that [`open`] takes.
pub fn save(stepper: Stepper) -> Option<String> {
    let quote = |line| JSON::stringify(&JsValue::from_str(line)).ok().map(String::from);
    let text = stepper.edits().draft?.text;
    let lines = text.split('\n').filter_map(quote).collect::<Vec<_>>().join(",\n  ");
    let preset = if stepper.scenarios.read_value().len() > 1 {
        PRESETS[stepper.chosen.get()].0
    } else {
        "own"
    };
    let (level, retry) = (stepper.isolation.get().name(), stepper.retries.get());
    Some(format!(
        "{{\"preset\": \"{preset}\", \"isolation\": \"{level}\", \"retry\": {retry}, \"edit\": true, \"script\": [\n  {lines}\n]}}\n"
    ))
}

pub fn position(name: &str) -> usize {
    PRESETS.iter().position(|(known, _)| *known == name).expect("a preset's name")
}

pub fn named(name: &str) -> Scenario {
    Scenario::read(PRESETS[position(name)].1.as_bytes(), Lang::En).expect("a valid preset")
}
