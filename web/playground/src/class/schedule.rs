//! One schedule of a class. It carries its whole scenario, so a link outlives any change to a preset.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Run, Script};
use palimpsest_schedule_view::presets::PRESETS;
use palimpsest_schedule_view::{SavedSchedule, Story, words};
use palimpsest_text::Language;
use palimpsest_ui::Localized;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The fields of a stepper's scenario that say what is run, as opposed to how it is being viewed.
const SUBSTANCE: [&str; 9] =
    ["script", "isolation", "retry", "defence", "title", "story", "agents", "anomaly", "harm"];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    /// The teacher's. The scenario's own title often names the anomaly, so it waits for the verdict.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub defended: bool,
    pub(super) scenario: Map<String, Value>,
}

/// A schedule that has been checked and run.
pub struct Played {
    pub scenario: Story,
    pub script: Script,
    pub anomalies: Vec<Code>,
}

impl Schedule {
    pub fn preset(name: &str, isolation: Option<&str>, defended: bool) -> Self {
        let (_, json) = PRESETS.iter().find(|(known, _)| *known == name).expect("a preset's name");
        let mut scenario: Map<_, _> = serde_json::from_str(json).expect("a valid preset");
        scenario.retain(|field, _| SUBSTANCE.contains(&field.as_str()));
        scenario.extend(isolation.map(|level| ("isolation".into(), level.into())));
        Self { title: String::new(), defended, scenario }
    }

    /// For the stepper, with `step` events already past.
    pub fn to_scenario(&self, step: usize) -> String {
        let mut scenario = self.substance();
        if self.defended {
            let [en, ko] = [Language::English, Language::Korean].map(|lang| [self.script(lang)]);
            scenario.insert("script".into(), json!({ "en": en, "ko": ko }));
            scenario.remove("defence");
        }
        scenario.insert("step".into(), step.into());
        Value::Object(scenario).to_string()
    }

    pub fn play(&self, lang: Language) -> Result<Played, String> {
        let scenario = Story::read(Value::Object(self.substance()).to_string().as_bytes(), lang)?;
        let script = Script::parse(&scenario.text(self.defended, lang))
            .map_err(|found| words::problems(&found, lang).join(" "))?;
        let run = Run::new(script.clone(), scenario.isolation()).retrying(self.retries()).finish();
        let anomalies = run.verdict().anomalies.iter().map(|found| found.code).collect();
        Ok(Played { scenario, script, anomalies })
    }

    /// As text, which may have faults.
    pub fn script(&self, lang: Language) -> String {
        let json = Value::Object(self.substance()).to_string();
        let scenario = SavedSchedule::read(json.as_bytes(), lang);
        scenario.map(|scenario| scenario.text(self.defended, lang)).unwrap_or_default()
    }

    /// The story goes, since it may no longer be true of the script.
    pub fn set_script(&mut self, text: &str) {
        self.scenario.retain(|field, _| ["isolation", "retry"].contains(&field.as_str()));
        self.scenario.insert("script".into(), text.split('\n').collect());
        self.defended = false;
    }

    pub fn isolation(&self) -> Isolation {
        let name = self.scenario.get("isolation").and_then(Value::as_str);
        name.and_then(Isolation::from_name).unwrap_or(Isolation::ReadCommitted)
    }

    pub fn set_isolation(&mut self, level: Isolation) {
        self.scenario.insert("isolation".into(), level.name().into());
    }

    pub fn retries(&self) -> bool {
        self.scenario.get("retry") == Some(&Value::Bool(true))
    }

    pub fn set_retry(&mut self, retries: bool) {
        self.scenario.insert("retry".into(), retries.into());
    }

    /// The scenario's own title.
    pub fn name(&self, lang: Language) -> Option<String> {
        text(self.scenario.get("title")?, lang)
    }

    pub fn defence(&self, lang: Language) -> Option<String> {
        text(self.scenario.get("defence")?.get("label")?, lang)
    }

    pub(super) fn substance(&self) -> Map<String, Value> {
        let mut fields = self.scenario.clone();
        fields.retain(|field, _| SUBSTANCE.contains(&field.as_str()));
        fields
    }
}

impl Played {
    pub fn verdict(&self, lang: Language) -> String {
        let names = Vec::from_iter(self.anomalies.iter().map(|&code| words::anomaly(code, lang)));
        if names.is_empty() {
            t!(lang, class.sound).into()
        } else {
            format!("{}: {}", t!(lang, class.goes_wrong), names.join(", "))
        }
    }
}

fn text(value: &Value, lang: Language) -> Option<String> {
    Localized::<String>::deserialize(value).ok().map(|text| text.get(lang).clone())
}
