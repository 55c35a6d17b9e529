//! A script, with the story that goes round it.

use palimpsest_formats::read_text;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Script};
use palimpsest_text::Language;
use palimpsest_ui::{
    BrowserUnicode, Json, Localized, deserialize_fields, parse_scenario, pick, tr,
};

use crate::words;

#[derive(Default)]
pub struct Scenario {
    /// Opens the menu of presets on this one, with any `script` as an edit of it.
    pub preset: Option<String>,
    script: Localized<Vec<String>>,
    pub title: Localized,
    pub story: Localized,
    /// The names of T1, T2 and so on.
    pub agents: Localized<Vec<String>>,
    /// What `harm` is about. It is never taken as the verdict.
    anomaly: Option<String>,
    harm: Localized,
    pub defence: Option<Defence>,
    pub isolation: Option<String>,
    pub retry: Option<bool>,
    pub predict: bool,
    pub edit: Option<bool>,
    /// How many events have happened when it opens.
    pub step: Option<usize>,
    pub defended: bool,
    /// The session that takes each turn, if not as written.
    pub order: Vec<usize>,
    /// Which of the run's anomalies is drawn.
    pub finding: Option<usize>,
    /// What is in the editor, while that cannot be run.
    pub draft: Option<String>,
    /// Whether the reader has predicted a sound run.
    pub sound: Option<bool>,
    /// The events that the reader has guessed at.
    pub right: Vec<usize>,
    pub wrong: Vec<usize>,
    /// The script is a reader's own. An edit of a preset need not say so.
    pub private: bool,
}

deserialize_fields!(Scenario:
    preset, script, title, story, agents, anomaly, harm, defence, isolation, retry, predict, edit,
    step, defended, order, finding, draft, sound, right, wrong, private
);

/// A switch that puts one line of the script in place of another.
#[derive(Default)]
pub struct Defence {
    pub label: Localized,
    off: Localized,
    on: Localized,
    /// Said only if the switch is what made the run sound.
    pub effect: Localized,
}

deserialize_fields!(Defence: label, off, on, effect);

impl Scenario {
    /// Reads a JSON scenario or a bare script, and checks every script that it can lead to.
    pub fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let scenario = Self::read_unchecked(bytes, lang)?;
        if let Some(name) = &scenario.isolation {
            level_named(name, lang)?;
        }
        if let Some(label) = &scenario.anomaly {
            pick("anomaly", label, &Code::ALL.map(Code::label), lang)?;
        }
        for written_in in
            [Language::English, Language::Korean].into_iter().filter(|_| scenario.preset.is_none())
        {
            let (plain, defended) =
                (scenario.text(false, written_in), scenario.text(true, written_in));
            Script::parse(&plain).map_err(|found| words::problems(&found, lang).join(" "))?;
            let Some(off) = scenario.defence.as_ref().map(|defence| defence.off.get(written_in))
            else {
                continue;
            };
            if off.is_empty() || !plain.contains(off) {
                return Err(tr!(
                    lang,
                    "The defence replaces “{off}”, but the script has no such line.",
                    "방어책이 바꿀 줄 “{off}”이(가) 스크립트에 없습니다."
                ));
            }
            Script::parse(&defended).map_err(|found| words::problems(&found, lang).join(" "))?;
        }
        Ok(scenario)
    }

    /// Its script may have faults, so only [`Self::text`] is safe to call.
    pub fn read_unchecked(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let text = read_text(bytes, &BrowserUnicode).map_err(|problem| {
            let line = problem.line;
            tr!(
                lang,
                "Line {line} cannot be read as text. Save the file as plain text in UTF-8.",
                "{line}번째 줄을 글로 읽을 수 없습니다. UTF-8 텍스트 파일로 저장해 주세요."
            )
        })?;
        if text.trim_start().starts_with('{') {
            return parse_scenario(text.as_bytes(), lang);
        }
        Ok(Self { script: Localized::Both(vec![text]), ..Self::default() })
    }

    pub fn has_script(&self) -> bool {
        self.script != Localized::default()
    }

    /// The script and its story. Where the reader has got to is added by [`crate::saving`].
    pub fn write(&self) -> Json {
        let defence = self.defence.as_ref().map(|Defence { label, off, on, effect }| {
            Json::new().with("label", label).with("off", off).with("on", on).with("effect", effect)
        });
        Json::new()
            .with("title", &self.title)
            .with("story", &self.story)
            .with("agents", &self.agents)
            .with("anomaly", &self.anomaly)
            .with("harm", &self.harm)
            .with("defence", &defence)
            .with("script", &self.script)
    }

    pub fn text(&self, is_defended: bool, lang: Language) -> String {
        let text = self.script.get(lang).join("\n");
        match self.defence.as_ref().filter(|_| is_defended) {
            Some(defence) => text.replace(defence.off.get(lang), defence.on.get(lang)),
            None => text,
        }
    }

    pub fn script(&self, is_defended: bool, lang: Language) -> Script {
        Script::parse(&self.text(is_defended, lang))
            .unwrap_or_else(|_| unreachable!("checked when it was read"))
    }

    pub fn isolation(&self) -> Isolation {
        self.isolation.as_deref().and_then(Isolation::from_name).unwrap_or(Isolation::ReadCommitted)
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
