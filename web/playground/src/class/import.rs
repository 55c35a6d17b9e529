//! From whatever the stepper saves or shares to the schedule that it was showing.

use palimpsest_schedule::Session;
use palimpsest_schedule_view::SavedSchedule;
use palimpsest_schedule_view::presets::PRESETS;
use palimpsest_text::Language;
use palimpsest_ui::pick;
use palimpsest_words::t;
use serde_json::{Map, Value, json};

use super::schedule::Schedule;

/// A JSON scenario or a bare script. It is refused unless it can be run.
pub fn import(bytes: &[u8], lang: Language) -> Result<Schedule, String> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut schedule = Schedule::default();
    match serde_json::from_slice(json) {
        Ok(fields) => schedule = from_fields(fields, lang)?,
        Err(_) => schedule.set_script(&SavedSchedule::read(bytes, lang)?.text(false, lang)),
    }
    schedule.play(lang)?;
    Ok(schedule)
}

fn from_fields(fields: Map<String, Value>, lang: Language) -> Result<Schedule, String> {
    let given = Schedule { scenario: fields, ..Schedule::default() };
    let field = |name| given.scenario.get(name);
    let mut schedule = Schedule::default();
    match (field("preset").and_then(Value::as_str), field("script")) {
        (None, None) => {
            return Err(t!(lang, adding.not_a_scenario).to_owned());
        }
        (Some(name), script) => {
            pick("preset", name, &Vec::from_iter(PRESETS.iter().map(|(name, _)| *name)), lang)?;
            schedule = Schedule::preset(name, None, false);
            if script.is_some() {
                schedule.set_script("");
            }
        }
        (None, Some(_)) => {}
    }
    schedule.scenario.extend(given.substance());
    schedule.defended =
        field("defended") == Some(&Value::Bool(true)) && schedule.defence(lang).is_some();
    if let Some(order) = field("order") {
        reorder(&mut schedule, order, lang)?;
    }
    Ok(schedule)
}

/// Writes the steps out in the order that they were dragged into.
fn reorder(schedule: &mut Schedule, order: &Value, lang: Language) -> Result<(), String> {
    let numbers = order.as_array().into_iter().flatten().filter_map(Value::as_u64);
    let turns = Vec::from_iter(numbers.filter_map(|number| number.try_into().ok()).map(Session));
    let undefended = Schedule { defended: false, ..schedule.clone() };
    undefended.play(lang)?;
    let written = |lang| undefended.play(lang).map(|it| it.script.with_turns(&turns).to_string());
    let script = json!({ "en": [written(Language::English)?], "ko": [written(Language::Korean)?] });
    schedule.scenario.insert("script".into(), script);
    Ok(())
}
