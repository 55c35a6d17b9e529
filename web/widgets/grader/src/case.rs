//! An answer to grade, as typed and as a scenario.

use std::sync::LazyLock;

use palimpsest_agent::{Ruling, SupersedeRuling, explain_strict, grade_supersede};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Localized, ToJson};
use serde::Deserialize;

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub preset: Option<String>,
    question: Localized,
    gold: Localized,
    stale: Localized<Vec<String>>,
    answer: Localized,
}

#[derive(Deserialize)]
pub struct Preset {
    pub name: String,
    pub label: Localized,
    pub scenario: Scenario,
}

/// The default first.
pub static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    serde_json::from_slice(include_bytes!("../presets/examples.json")).expect("valid examples")
});

#[derive(Clone, PartialEq)]
pub struct Case {
    pub question: String,
    pub gold: String,
    /// Separated by semicolons, since a value may have a comma.
    pub stale: String,
    pub answer: String,
}

impl Scenario {
    pub fn case(&self, lang: Language) -> Case {
        Case {
            question: self.question.get(lang).clone(),
            gold: self.gold.get(lang).clone(),
            stale: self.stale.get(lang).join("; "),
            answer: self.answer.get(lang).clone(),
        }
    }
}

impl Case {
    fn old_values(&self) -> Vec<String> {
        self.stale
            .split(';')
            .map(str::trim)
            .filter(|old| !old.is_empty())
            .map(String::from)
            .collect()
    }

    pub fn to_json(&self) -> String {
        Json::new()
            .with("question", &self.question)
            .with("gold", &self.gold)
            .with("stale", &self.old_values())
            .with("answer", &self.answer)
            .to_json()
    }

    /// `None` while there is no gold to grade against.
    pub fn rulings(&self) -> Option<(SupersedeRuling, Ruling)> {
        let stale = self.old_values();
        (!self.gold.trim().is_empty()).then(|| {
            (
                grade_supersede(&self.gold, &stale, &self.answer),
                explain_strict(&self.question, &self.gold, &stale, &self.answer),
            )
        })
    }
}
