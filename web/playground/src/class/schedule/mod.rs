//! One schedule of a class: a stepper's scenario, and what the teacher has made of it.

mod stepper;
#[cfg(test)]
mod tests;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::presets::PRESETS;
use palimpsest_schedule_view::{SavedSchedule, Story};
use palimpsest_text::Language;
use palimpsest_ui::{Localized, is_default, pick};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::played::Played;

pub(super) type Fields = Map<String, Value>;

/// The fields of a stepper's scenario that a class uses. The others are a reader's progress.
#[rustfmt::skip]
const USED: [&str; 14] = [
    "preset", "script", "order", "isolation", "retry", "compare", "survey",
    "title", "story", "agents", "defence", "anomaly", "harm", "cure",
];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Schedule {
    /// The teacher's. The scenario's own title often names the anomaly, so it waits for the verdict.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// The teacher's, in place of the scenario's.
    #[serde(default, skip_serializing_if = "is_default")]
    story: Option<String>,
    /// Likewise, where the defence has a story of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    defence_story: Option<String>,
    /// An edited script has the defence on or off in its text instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub defended: bool,
    /// Typed over a scenario that is no preset, whose words come back if the typing is taken back.
    #[serde(default, skip_serializing_if = "is_default")]
    edit: Option<String>,
    pub(super) scenario: Fields,
}

/// A field of the scenario that is on or off.
#[derive(Clone, Copy)]
pub enum Flag {
    Retry,
    Compare,
    Survey,
}

impl Schedule {
    pub fn preset(name: &str) -> Self {
        Self::of(Fields::from_iter([("preset".into(), name.into())]))
    }

    pub(super) fn of(scenario: Fields) -> Self {
        Self { scenario: used(scenario), ..Self::default() }
    }

    /// What is run and shown, with no preset left to look up. Its script may have faults.
    pub fn resolve(&self, lang: Language) -> Result<SavedSchedule, String> {
        let mut resolved = self.in_its_own_words(lang)?;
        if let Some(story) = &self.story {
            resolved.story = Localized::Both(story.clone());
        }
        if let Some((defence, story)) = resolved.defence.as_mut().zip(self.defence_story.clone()) {
            defence.story = Localized::Both(story);
        }
        Ok(resolved)
    }

    pub fn check(&self, lang: Language) -> Result<Story, String> {
        Story::new(self.resolve(lang)?, lang)
    }

    pub fn play(&self, lang: Language) -> Result<Played, String> {
        Ok(Played::new(self.check(lang)?, self.question_story(lang), lang))
    }

    /// As a link holds it: without the script that an edit has replaced.
    pub(super) fn settled(&self) -> Self {
        let edited = self.edit.as_ref().and_then(|_| self.in_its_own_words(Language::English).ok());
        let Some(edited) = edited else { return self.clone() };
        let Value::Object(fields) = json!(edited) else { unreachable!("a scenario is an object") };
        Self { scenario: used(fields), defended: edited.defended, edit: None, ..self.clone() }
    }

    /// What the builder calls it.
    pub fn name(&self, lang: Language) -> String {
        let title = self.in_its_own_words(lang).map(|it| it.title.get(lang).clone());
        title.ok().filter(|it| !it.is_empty()).unwrap_or_else(|| t!(lang, row.own_script).into())
    }

    /// Gives a title to a scenario that has none.
    pub fn name_after(&mut self, name: &str) {
        if !self.scenario.contains_key("preset") {
            self.scenario.entry("title").or_insert(name.into());
        }
    }

    /// As text, which may have faults.
    pub fn script(&self, lang: Language) -> String {
        let Ok(resolved) = self.in_its_own_words(lang) else {
            return self.typed(lang).unwrap_or_default();
        };
        match (!resolved.order.is_empty()).then(|| self.play(lang)) {
            Some(Ok(reordered)) => reordered.script.to_string().trim_end().to_owned(),
            _ => resolved.text(resolved.defended, lang),
        }
    }

    pub fn set_script(&mut self, text: &str, lang: Language) {
        self.scenario.remove("order");
        self.type_over(text, lang);
    }

    pub fn set_defended(&mut self, is_on: bool, lang: Language) {
        match self.typed(lang).and(self.in_its_own_words(lang).ok()) {
            Some(edited) => self.type_over(&edited.text(is_on, lang), lang),
            None => self.defended = is_on,
        }
    }

    /// Makes the switch add another preset's defence, and leave this one's off.
    pub fn borrow_defence(&mut self, preset: &str) {
        let lang = Language::English;
        let [own, other] = [&*self, &Self::preset(preset)]
            .map(|it| it.unedited(lang).ok().and_then(|it| it.defence).expect("a defence"));
        let off = own.off.get(lang);
        let on = format!("{off}\n{}", other.on.get(lang));
        self.scenario
            .insert("defence".into(), json!({ "label": other.label, "off": off, "on": on }));
    }

    /// What a student reads before predicting.
    pub fn question_story(&self, lang: Language) -> String {
        let Ok(scenario) = self.in_its_own_words(lang) else { return String::new() };
        let own =
            if has_defence_story(&scenario, lang) { &self.defence_story } else { &self.story };
        own.clone().unwrap_or_else(|| scene(&scenario, lang).into())
    }

    pub fn set_story(&mut self, text: String, lang: Language) {
        let Ok(scenario) = self.in_its_own_words(lang) else { return };
        let own = Some(text).filter(|text| text != scene(&scenario, lang));
        if has_defence_story(&scenario, lang) {
            self.defence_story = own;
        } else {
            self.story = own;
        }
    }

    pub fn set_isolation(&mut self, level: Isolation) {
        self.scenario.insert("isolation".into(), level.name().into());
    }

    pub fn set(&mut self, flag: Flag, is_on: bool) {
        let name = match flag {
            Flag::Retry => "retry",
            Flag::Compare => "compare",
            Flag::Survey => "survey",
        };
        self.scenario.insert(name.into(), is_on.into());
    }

    /// The scenario over its preset, without what has been typed.
    fn unedited(&self, lang: Language) -> Result<SavedSchedule, String> {
        let mut fields = used(self.scenario.clone());
        if let Some(name) = fields.remove("preset") {
            let names = Vec::from_iter(PRESETS.iter().map(|(name, _)| *name));
            let (_, json) =
                PRESETS[pick("preset", name.as_str().unwrap_or_default(), &names, lang)?];
            let mut preset = used(serde_json::from_str(json).expect("a valid preset"));
            fields.remove("script");
            preset.extend(fields);
            fields = preset;
        }
        SavedSchedule::read(Value::Object(fields).to_string().as_bytes(), lang)
    }

    fn typed(&self, lang: Language) -> Option<String> {
        let over_preset = self.scenario.get("preset").and(self.scenario.get("script"));
        let lines = over_preset.and_then(|it| Localized::<Vec<String>>::deserialize(it).ok());
        lines.map(|lines| lines.get(lang).join("\n")).or_else(|| self.edit.clone())
    }

    fn type_over(&mut self, text: &str, lang: Language) {
        let unedited = self.unedited(lang).unwrap_or_default();
        let same = [false, true].into_iter().find(|&is_on| unedited.text(is_on, lang) == text);
        self.defended = same == Some(true);
        let edit = same.is_none().then(|| text.to_owned());
        match (self.scenario.contains_key("preset"), edit) {
            (true, Some(text)) => _ = self.scenario.insert("script".into(), json!([text])),
            (true, None) => _ = self.scenario.remove("script"),
            (false, edit) => self.edit = edit,
        }
    }

    fn in_its_own_words(&self, lang: Language) -> Result<SavedSchedule, String> {
        let whole = self.unedited(lang)?;
        let Some(text) = self.typed(lang) else {
            return Ok(SavedSchedule {
                defended: self.defended && whole.defence.is_some(),
                ..whole
            });
        };
        let mut edited = whole.edited(&text);
        if !self.scenario.contains_key("preset") {
            edited.title = whole.title;
        }
        let SavedSchedule { isolation, retry, order, compare, survey, .. } = whole;
        Ok(SavedSchedule { isolation, retry, order, compare, survey, ..edited })
    }
}

impl Flag {
    pub fn is_on(self, scenario: &SavedSchedule) -> bool {
        match self {
            Self::Retry => scenario.retry == Some(true),
            Self::Compare => scenario.compare,
            Self::Survey => scenario.survey,
        }
    }
}

fn used(mut fields: Fields) -> Fields {
    fields.retain(|field, _| USED.contains(&field.as_str()));
    fields
}

fn has_defence_story(scenario: &SavedSchedule, lang: Language) -> bool {
    scenario.story(scenario.defended, lang) != scenario.story.get(lang)
}

fn scene(scenario: &SavedSchedule, lang: Language) -> &str {
    if Played::is_a_scene(scenario, lang) { scenario.story(scenario.defended, lang) } else { "" }
}
