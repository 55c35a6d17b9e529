//! A link of version 1 holds each scenario in full, and is read as it was when it was handed out.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::presets;
use serde_json::{Value, json};

use super::schedule::Schedule;

/// All others were ignored, `preset` among them.
const FIELDS: [&str; 9] =
    ["script", "isolation", "retry", "defence", "title", "story", "agents", "anomaly", "harm"];

pub fn upgrade(old: Schedule) -> Schedule {
    let mut fields = old.scenario;
    fields.retain(|field, value| FIELDS.contains(&field.as_str()) && !value.is_null());
    fields.entry("isolation").or_insert(Isolation::ReadCommitted.name().into());
    // An example had one story then, which its defence may belie.
    let example = presets::all().iter().find(|it| fields.get("title") == Some(&json!(it.title)));
    if let Some(known) = example.and_then(|example| example.defence.as_ref())
        && let Some(Value::Object(defence)) = fields.get_mut("defence")
        && defence.get("on") == Some(&json!(known.on))
    {
        defence.entry("story").or_insert(json!(known.story));
    }
    let mut new = Schedule::of(fields);
    (new.title, new.defended) = (old.title, old.defended);
    new
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::class::Class;

    fn opened(version: u32, schedule: &Value) -> Schedule {
        let json = json!({ "version": version, "schedules": [schedule] }).to_string();
        let class = Class::from_json(json.as_bytes()).unwrap();
        // The builder hands it out again in the present version.
        Class::from_json(class.to_json().as_bytes()).unwrap().schedules.remove(0)
    }

    #[test]
    fn what_was_ignored_still_is_and_the_level_is_still_read_committed() {
        let scenario = json!({ "preset": "n2", "script": ["r1[x] w2[x] w1[x]"], "order": [2] });
        let old = opened(1, &json!({ "scenario": scenario })).play(English).unwrap();
        assert_eq!(old.script.to_string().trim_end(), "r1[x] w2[x] w1[x]");
        assert_eq!(old.conditions(), "Read committed");
        let named = json!({ "scenario": { "preset": "n2" } });
        assert_eq!(opened(1, &named).script(English), "");
        assert_eq!(opened(2, &named).name(English), "N2 belief drift");
    }

    #[test]
    fn an_example_s_story_fits_its_defence() {
        let mut scenario = json!(presets::named("n1-race").without_place());
        scenario["defence"].as_object_mut().unwrap().remove("story").unwrap();
        let schedule = opened(1, &json!({ "defended": true, "scenario": scenario }));
        assert!(schedule.question_story(English).contains("with a unique key"));
    }
}
