//! The documented JSON of a schedule.

use palimpsest_formats::read_text;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Code;
use palimpsest_text::Language;
use palimpsest_ui::{Localized, is_default, parse_scenario, pick};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

#[cfg(not(target_arch = "wasm32"))]
use palimpsest_formats::UnicodeTables as HostUnicode;
#[cfg(target_arch = "wasm32")]
use palimpsest_ui::BrowserUnicode as HostUnicode;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct SavedSchedule {
    /// Opens the menu of presets on this one, with any `script` as an edit of it. Beside words of
    /// your own it only fills in the rest, and there is no menu.
    #[serde(skip_serializing_if = "is_default")]
    pub preset: Option<String>,
    /// The schedule, line by line: SQL, agent steps or textbook notation.
    #[serde(skip_serializing_if = "is_default")]
    pub script: Localized<Vec<String>>,
    /// A heading.
    #[serde(skip_serializing_if = "is_default")]
    pub title: Localized,
    /// An introduction, of a sentence or two.
    #[serde(skip_serializing_if = "is_default")]
    pub story: Localized,
    /// The names of T1, T2 and so on.
    #[serde(skip_serializing_if = "is_default")]
    pub agents: Localized<Vec<String>>,
    /// The code of what `harm` is about, such as `P4`. It is never taken as the verdict.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = Code::ALL.map(Code::label))))]
    pub anomaly: Option<String>,
    /// Said at the end of a run that has an anomaly.
    #[serde(skip_serializing_if = "is_default")]
    pub harm: Localized,
    /// Said of a sound run, as `harm` is of one that goes wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub cure: Localized,
    /// A switch that changes one line of the script.
    #[serde(skip_serializing_if = "is_default")]
    pub defence: Option<Defence>,
    /// `none`, `read-committed`, `snapshot` or `serializable`.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = Isolation::ALL.map(Isolation::name))))]
    pub isolation: Option<String>,
    /// Whether an aborted transaction runs again.
    #[serde(skip_serializing_if = "is_default")]
    pub retry: Option<bool>,
    /// Stays at the start, and hides the outcome, until the reader predicts it.
    #[serde(skip_serializing_if = "is_default")]
    pub predict: bool,
    /// Whether the editor is open.
    #[serde(skip_serializing_if = "is_default")]
    pub edit: Option<bool>,
    /// Whether “Compare the levels” is open.
    #[serde(skip_serializing_if = "is_default")]
    pub compare: bool,
    /// Whether “Try every order” is open.
    #[serde(skip_serializing_if = "is_default")]
    pub survey: bool,
    /// How many events have happened. A number past the last means the end.
    #[serde(skip_serializing_if = "is_default")]
    pub step: Option<usize>,
    /// Whether the defence is on.
    #[serde(skip_serializing_if = "is_default")]
    pub defended: bool,
    /// The session that takes each turn, if not as written.
    #[serde(skip_serializing_if = "is_default")]
    pub order: Vec<usize>,
    /// Which of the run's anomalies is drawn, counting from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub finding: Option<usize>,
    /// What is in the editor, while that cannot be run.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: Option<String>,
    /// Whether the reader has predicted a sound run.
    #[serde(skip_serializing_if = "is_default")]
    pub sound: Option<bool>,
    /// The events that the reader has guessed rightly.
    #[serde(skip_serializing_if = "is_default")]
    pub right: Vec<usize>,
    /// The events that the reader has guessed wrongly.
    #[serde(skip_serializing_if = "is_default")]
    pub wrong: Vec<usize>,
    /// The script is a reader's own. An edit of a preset need not say so.
    #[serde(skip_serializing_if = "is_default")]
    pub private: bool,
}

/// A switch that puts one line of the script in place of another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Defence {
    /// The name of the switch.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Localized,
    /// The script's line while the switch is off.
    pub off: Localized,
    /// The line that takes its place.
    #[serde(skip_serializing_if = "is_default")]
    pub on: Localized,
    /// Takes the place of the story while the switch is on.
    #[serde(skip_serializing_if = "is_default")]
    pub story: Localized,
    /// Said only if the switch is what made the run sound.
    #[serde(skip_serializing_if = "is_default")]
    pub effect: Localized,
}

impl SavedSchedule {
    /// Reads JSON or a bare script. Its script may have faults.
    pub fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let text = read_text(bytes, &HostUnicode)
            .map_err(|problem| t!(lang, reading.not_text, line = problem.line))?;
        if text.trim_start().starts_with('{') {
            return parse_scenario(text.as_bytes(), lang);
        }
        Ok(Self { script: Localized::Both(vec![text]), ..Self::default() })
    }

    /// Refuses a level or an anomaly that does not exist.
    pub fn check_names(&self, lang: Language) -> Result<(), String> {
        if let Some(name) = &self.isolation {
            level_named(name, lang)?;
        }
        if let Some(label) = &self.anomaly {
            pick("anomaly", label, &Code::ALL.map(Code::label), lang)?;
        }
        Ok(())
    }

    pub fn text(&self, is_defended: bool, lang: Language) -> String {
        let text = self.script.get(lang).join("\n");
        match self.defence.as_ref().filter(|_| is_defended) {
            Some(defence) => text.replace(defence.off.get(lang), defence.on.get(lang)),
            None => text,
        }
    }

    /// The introduction that fits the defence as it stands.
    pub fn story(&self, is_defended: bool, lang: Language) -> &str {
        let defended = self.defence.as_ref().filter(|_| is_defended).map(|it| it.story.get(lang));
        defended.filter(|story| !story.is_empty()).unwrap_or(self.story.get(lang))
    }

    pub fn named_level(&self) -> Option<Isolation> {
        self.isolation.as_deref().and_then(Isolation::from_name)
    }

    pub fn anomaly(&self) -> Option<Code> {
        Code::ALL.into_iter().find(|code| Some(code.label()) == self.anomaly.as_deref())
    }

    /// The story's words for this anomaly, if it has any.
    pub fn harm(&self, code: Code, lang: Language) -> Option<&String> {
        Some(self.harm.get(lang))
            .filter(|harm| !harm.is_empty() && self.anomaly().is_none_or(|meant| meant == code))
    }
}

pub fn level_named(name: &str, lang: Language) -> Result<Isolation, String> {
    Ok(Isolation::ALL[pick("isolation", name, &Isolation::ALL.map(Isolation::name), lang)?])
}
