//! From whatever the stepper saves or shares to the schedule that it was showing.

use palimpsest_schedule_view::SavedSchedule;
use palimpsest_text::Language;
use palimpsest_words::t;
use serde_json::{Value, json};

use super::schedule::{Fields, Schedule};

/// A JSON scenario or a bare script. It is refused unless the stepper could open it.
pub fn import(bytes: &[u8], lang: Language) -> Result<Schedule, String> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let fields: Fields = match serde_json::from_slice(json) {
        Ok(fields) => fields,
        Err(_) => {
            let script = SavedSchedule::read(bytes, lang)?.text(false, lang);
            Fields::from_iter([("script".into(), json!([script]))])
        }
    };
    if !fields.contains_key("preset") && !fields.contains_key("script") {
        return Err(t!(lang, adding.not_a_scenario).to_owned());
    }
    let mut schedule = Schedule::of(fields.clone());
    schedule.defended = fields.get("defended") == Some(&Value::Bool(true));
    schedule.check(lang)?;
    if let Some(half_typed) = fields.get("draft").and_then(Value::as_str) {
        schedule.set_script(half_typed, lang);
    }
    Ok(schedule)
}
