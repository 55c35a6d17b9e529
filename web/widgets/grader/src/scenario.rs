use std::sync::LazyLock;

use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario, preset_position};
use serde::{Deserialize, Serialize};

use crate::case::Case;

#[derive(Clone, PartialEq)]
pub struct GraderScenario {
    pub case: Case,
    /// What the case was opened from, in both languages.
    original: Saved,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    /// A built-in example to start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// What was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Localized>,
    /// The right answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    gold: Option<Localized>,
    /// Values that were right once, and are no longer.
    #[serde(skip_serializing_if = "Option::is_none")]
    stale: Option<Localized<Vec<String>>>,
    /// The answer to grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Localized>,
}

static EXAMPLES: LazyLock<Vec<Saved>> = LazyLock::new(|| {
    let example = |at| GraderScenario::preset(at, Language::English).map(|it| it.original);
    let examples = (0..GraderScenario::PRESETS.len()).map(example);
    examples.collect::<Result<_, _>>().expect("the tests open every preset")
});

impl Scenario for GraderScenario {
    type Saved = Saved;

    /// In the order of `examples.names`.
    const PRESETS: &[(&str, &str)] = &[
        ("time", include_str!("../presets/time.json")),
        ("duration", include_str!("../presets/duration.json")),
        ("amount", include_str!("../presets/amount.json")),
        ("denial", include_str!("../presets/denial.json")),
        ("passing", include_str!("../presets/passing.json")),
        ("spelled", include_str!("../presets/spelled.json")),
        ("digits", include_str!("../presets/digits.json")),
        ("frequency", include_str!("../presets/frequency.json")),
        ("unanswerable", include_str!("../presets/unanswerable.json")),
        ("hedge", include_str!("../presets/hedge.json")),
        ("change", include_str!("../presets/change.json")),
    ];

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        let base = match &saved.preset {
            Some(name) => Self::preset(preset_position::<Self>(name, lang)?, lang)?.original,
            None => Saved::default(),
        };
        let original = Saved {
            preset: None,
            question: saved.question.or(base.question),
            gold: saved.gold.or(base.gold),
            stale: saved.stale.or(base.stale),
            answer: saved.answer.or(base.answer),
        };
        Ok(Self { case: original.case(lang), original })
    }

    fn to_saved(&self, lang: Language) -> Saved {
        match self.example(lang) {
            Some(at) => Saved { preset: Some(Self::PRESETS[at].0.into()), ..Saved::default() },
            // In both languages, so that an update or a link keeps the other.
            None if self.case == self.original.case(lang) => self.original.clone(),
            None => Saved::of(&self.case),
        }
    }

    fn translate(&mut self, from: Language, to: Language) {
        if self.case == self.original.case(from) {
            self.case = self.original.case(to);
        }
    }

    fn is_private(&self) -> bool {
        let mut given = EXAMPLES.iter().chain([&self.original]);
        !given.any(|saved| Language::ALL.iter().any(|&lang| saved.case(lang) == self.case))
    }
}

impl GraderScenario {
    /// The position of the preset that the case is the same as, however it got there.
    pub fn example(&self, lang: Language) -> Option<usize> {
        let saved = Saved::of(&self.case);
        EXAMPLES.iter().position(|example| Saved::of(&example.case(lang)) == saved)
    }
}

impl Saved {
    fn of(case: &Case) -> Self {
        let text = |text: &String| Some(Localized::Both(text.clone()));
        Self {
            preset: None,
            question: text(&case.question),
            gold: text(&case.gold),
            stale: Some(Localized::Both(case.old_values())),
            answer: text(&case.answer),
        }
    }

    fn case(&self, lang: Language) -> Case {
        let text = |text: &Option<Localized>| text.clone().unwrap_or_default().get(lang).clone();
        Case {
            question: text(&self.question),
            gold: text(&self.gold),
            stale: self.stale.as_ref().map(|old| old.get(lang).join("; ")).unwrap_or_default(),
            answer: text(&self.answer),
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::{updated, write_scenario};

    use super::*;

    fn read(json: &str) -> Result<GraderScenario, String> {
        GraderScenario::read(json.as_bytes(), English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<GraderScenario>();
    }

    #[test]
    fn an_example_is_saved_by_name_until_it_is_changed() {
        let mut scenario = read(r#"{"preset": "hedge"}"#).unwrap();
        assert_eq!(write_scenario(&scenario, English), r#"{"preset":"hedge"}"#);
        assert!(!scenario.is_private());
        scenario.case.stale = "Porto; ;Faro ".into();
        assert_eq!(
            write_scenario(&scenario, English),
            r#"{"question":"Where does Mina live?","gold":"Lisbon","stale":["Porto","Faro"],"answer":"Porto or Lisbon"}"#
        );
        assert!(scenario.is_private());
    }

    #[test]
    fn an_update_changes_each_field_and_keeps_the_rest() {
        let presets = (0..EXAMPLES.len()).map(|at| GraderScenario::preset(at, English).unwrap());
        for before in presets.chain(read(r#"{"question": "Q", "gold": "G", "stale": ["S"]}"#)) {
            let after = |fields| updated(&before, fields, English).unwrap().case;
            let (x, case) = (|| "x".to_owned(), || before.case.clone());
            assert!(after(r#"{"question": "x"}"#) == Case { question: x(), ..case() });
            assert!(after(r#"{"gold": "x"}"#) == Case { gold: x(), ..case() });
            assert!(after(r#"{"stale": ["x"]}"#) == Case { stale: x(), ..case() });
            assert!(after(r#"{"answer": "x"}"#) == Case { answer: x(), ..case() });
            assert_eq!(after(r#"{"preset": "hedge", "answer": "x"}"#).gold, "Lisbon");
        }
    }

    #[test]
    fn an_update_keeps_the_other_language() {
        let before = read(r#"{"gold": {"en": "four", "ko": "넷"}, "answer": "4"}"#).unwrap();
        let mut after = updated(&before, r#"{"answer": "5"}"#, English).unwrap();
        after.translate(English, Korean);
        assert_eq!([after.case.gold, after.case.answer], ["넷", "5"]);
    }

    #[test]
    fn a_change_of_language_keeps_what_the_reader_typed() {
        let mut untouched = read(r#"{"preset": "hedge"}"#).unwrap();
        let mut typed = untouched.clone();
        typed.case.answer = "Lisbon".into();
        untouched.translate(English, Korean);
        typed.translate(English, Korean);
        assert_eq!(untouched.case.answer, "대구 아니면 부산");
        assert_eq!(typed.case.answer, "Lisbon");
    }
}
