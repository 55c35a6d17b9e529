//! A saved schedule that has been checked, with every script that it can lead to.

use std::ops::Deref;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Script;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::saved::SavedSchedule;
use crate::words;

#[derive(PartialEq)]
pub struct Story {
    saved: SavedSchedule,
    /// In English and in Korean, each without the defence and with it.
    scripts: [[Script; 2]; 2],
}

impl Story {
    pub fn new(saved: SavedSchedule, lang: Language) -> Result<Self, String> {
        saved.check_names(lang)?;
        let [english, korean] = Language::ALL.map(|written_in| scripts(&saved, written_in, lang));
        Ok(Self { scripts: [english?, korean?], saved })
    }

    /// Reads JSON or a bare script.
    pub fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        Self::new(SavedSchedule::read(bytes, lang)?, lang)
    }

    pub fn script(&self, is_defended: bool, lang: Language) -> Script {
        self.scripts[lang.pick(0, 1)][usize::from(is_defended)].clone()
    }

    /// The level that it names, or else its notation's: none for a textbook's, which is judged as written.
    pub fn isolation(&self) -> Isolation {
        self.named_level().unwrap_or(self.scripts[0][0].default_isolation())
    }

    /// The script and its words, without the place that a reader had got to.
    pub fn without_place(&self) -> SavedSchedule {
        let SavedSchedule { script, title, story, agents, anomaly, harm, cure, defence, .. } =
            self.saved.clone();
        let unplaced = SavedSchedule::default();
        SavedSchedule { script, title, story, agents, anomaly, harm, cure, defence, ..unplaced }
    }
}

impl Deref for Story {
    type Target = SavedSchedule;

    fn deref(&self) -> &SavedSchedule {
        &self.saved
    }
}

fn scripts(
    saved: &SavedSchedule,
    written_in: Language,
    lang: Language,
) -> Result<[Script; 2], String> {
    let parse = |text: &str| Script::parse(text).map_err(|it| words::problems(&it, lang).join(" "));
    let text = saved.text(false, written_in);
    let plain = parse(&text)?;
    let Some(defence) = &saved.defence else { return Ok([plain.clone(), plain]) };
    let off = defence.off.get(written_in);
    if off.is_empty() || !text.contains(off) {
        return Err(t!(lang, reading.no_such_line, off));
    }
    Ok([plain, parse(&saved.text(true, written_in))?])
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};

    use super::*;

    fn fault(text: &str, lang: Language) -> String {
        Story::read(text.as_bytes(), lang).err().unwrap()
    }

    #[test]
    fn a_faulty_script_is_refused_with_its_place() {
        let json = r#"{"script": ["begin; -- T1", "select * from nowhere; -- T1"]}"#;
        assert_eq!(
            fault(json, English),
            r#"Script line 2, column 15: no table is named "nowhere"; write create table …"#
        );
        assert_eq!(
            fault(json, Korean),
            "스크립트 2번째 줄 15번째 글자: “nowhere” 테이블이 없습니다. 대신 이렇게 써 보세요: create table …"
        );
    }

    #[test]
    fn the_other_language_and_the_defence_are_checked_too() {
        let json = r#"{"script": {"en": ["r1[x] c1"], "ko": ["q1[x]"]}}"#;
        assert!(fault(json, English).starts_with("Script line 1"));
        let defended = |off, on| {
            format!(r#"{{"script": ["r1[x] c1"], "defence": {{"off": "{off}", "on": "{on}"}}}}"#)
        };
        assert!(fault(&defended("c1", "q1"), English).starts_with("Script line 1, column 7"));
        assert_eq!(
            fault(&defended("c2", "a2"), English),
            "The defence replaces “c2”, but the script has no such line."
        );
    }

    #[test]
    fn unknown_names_are_refused() {
        for (json, message) in [
            (r#"{"isolation": "strict"}"#, "There is no isolation “strict”"),
            (r#"{"anomaly": "P9"}"#, "There is no anomaly “P9”"),
            (r#"{"scirpt": []}"#, "unknown field `scirpt`"),
            ("PK\x03\x04", "Line 1 cannot be read as text"),
        ] {
            assert!(fault(json, English).contains(message), "{json}");
        }
    }
}
