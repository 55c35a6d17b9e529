//! Two conditions on the same questions, as four counts.

use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario, preset_position};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::reported::{PRESETS, REPORTS, Report};

/// The questions that both, only the first, only the second and neither got right.
pub type Counts = [u32; 4];

/// Those that an author or the reader gave.
type Names = [Option<Localized>; 2];

#[derive(Clone, PartialEq)]
pub struct Comparison {
    names: Names,
    /// The counts, as they are typed.
    pub typed: [String; 4],
    pub test: Test,
    opened_with: (Names, Option<Counts>),
    origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Test {
    /// The two-sided binomial test.
    #[default]
    Exact,
    /// Chi-square with the continuity correction.
    Corrected,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// By its position in [`REPORTS`].
    Report(usize),
    Counts,
    /// The reader's files.
    Runs,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    /// A reported comparison to start from. With other counts, it loses its names and its credit.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// The name of the first condition.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Localized>,
    /// The name of the second condition.
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Localized>,
    /// How many questions both got right.
    #[serde(skip_serializing_if = "Option::is_none")]
    both: Option<u32>,
    /// How many only the first got right.
    #[serde(skip_serializing_if = "Option::is_none")]
    only_first: Option<u32>,
    /// How many only the second got right.
    #[serde(skip_serializing_if = "Option::is_none")]
    only_second: Option<u32>,
    /// How many neither got right.
    #[serde(skip_serializing_if = "Option::is_none")]
    neither: Option<u32>,
    /// The test that the sentence uses: `exact`, or `corrected`, which Supersede's presets use.
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<Test>,
    /// The four fields as typed, while one of them holds no count.
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<[String; 4]>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self::new(Names::default(), Counts::default(), Origin::Counts)
    }
}

impl Scenario for Comparison {
    type Saved = Saved;

    const PRESETS: &[(&str, &str)] = PRESETS;

    const OUTDATES: &[(&str, &[&str])] =
        &[("typed", &["both", "only_first", "only_second", "neither"])];

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        let base = match saved.preset {
            Some(name) => Self::preset(preset_position::<Self>(&name, lang)?, lang)?,
            None => Self::default(),
        };
        let mut typed = saved.typed.unwrap_or(base.typed);
        let counts = [saved.both, saved.only_first, saved.only_second, saved.neither];
        for (field, count) in typed.iter_mut().zip(counts) {
            if let Some(count) = count {
                *field = count.to_string();
            }
        }
        let names = [saved.first, saved.second];
        let opened_with = (names.clone(), read_counts(&typed));
        Ok(Self { names, typed, test: saved.test.unwrap_or(base.test), opened_with, ..base })
    }

    fn to_saved(&self, _: Language) -> Saved {
        let preset = self.preset_at().map(|at| PRESETS[at].0.into());
        let [first, second] = self.names.clone();
        let own_counts = self.counts().filter(|_| self.report().is_none());
        let [both, only_first, only_second, neither] =
            own_counts.map_or([None; 4], |counts| counts.map(Some));
        let usual = self.preset_at().map_or(Test::Exact, |at| REPORTS[at].test());
        let test = (self.test != usual).then_some(self.test);
        let typed = self.counts().is_none().then(|| self.typed.clone());
        Saved { preset, first, second, both, only_first, only_second, neither, test, typed }
    }

    fn preset(at: usize, _: Language) -> Result<Self, String> {
        let report = &REPORTS[at];
        let comparison = Self::new(Names::default(), report.counts(), Origin::Report(at));
        Ok(Self { test: report.test(), ..comparison })
    }

    fn is_private(&self) -> bool {
        self.origin == Origin::Runs || self.opened_with != (self.names.clone(), self.counts())
    }
}

impl Comparison {
    pub fn new(names: Names, counts: Counts, origin: Origin) -> Self {
        let (typed, opened_with) = (counts.map(|it| it.to_string()), (names.clone(), Some(counts)));
        Self { names, typed, test: Test::Exact, opened_with, origin }
    }

    /// `None` while a field holds anything but a count.
    pub fn counts(&self) -> Option<Counts> {
        read_counts(&self.typed)
    }

    /// Gives this many of the disagreements to the first, and the rest to the second.
    pub fn share_out(&mut self, to_first: f64) {
        let Some([_, b, c, _]) = self.counts() else { return };
        let to_second = f64::from(b) + f64::from(c) - to_first;
        [self.typed[1], self.typed[2]] = [to_first, to_second].map(|it| (it as u32).to_string());
    }

    /// As its field shows it. A report's names go only with the report's counts.
    pub fn typed_name(&self, at: usize, lang: Language) -> &str {
        let reported = self.report().map(|report| [&report.first, &report.second][at]);
        self.names[at].as_ref().or(reported).map_or("", |name| name.get(lang))
    }

    pub fn rename(&mut self, at: usize, name: String) {
        self.names[at] = Some(Localized::Both(name));
    }

    pub fn names(&self, lang: Language) -> [&str; 2] {
        let unnamed = [t!(lang, unnamed.first), t!(lang, unnamed.second)];
        [0, 1].map(|at| match self.typed_name(at, lang).trim() {
            "" => unnamed[at],
            given => given,
        })
    }

    /// The report that it started from, changed or not.
    pub fn preset_at(&self) -> Option<usize> {
        if let Origin::Report(at) = self.origin { Some(at) } else { None }
    }

    /// Counts that have been changed are no longer anybody's report.
    pub fn preset_on_show(&self) -> Option<usize> {
        self.preset_at().filter(|&at| self.counts() == Some(REPORTS[at].counts()))
    }

    pub fn report(&self) -> Option<&'static Report> {
        self.preset_on_show().map(|at| &REPORTS[at])
    }

    /// Whether the counts are only the worst that fit a report's totals.
    pub fn is_unpublished(&self) -> bool {
        self.report().is_some_and(|report| report.split.is_none())
    }
}

fn read_counts(typed: &[String; 4]) -> Option<Counts> {
    let [both, first, second, neither] = typed.each_ref().map(|text| read_count(text.trim()));
    Some([both?, first?, second?, neither?])
}

/// An empty field is zero. Commas or spaces may part thousands, but `1,5` is no count.
fn read_count(text: &str) -> Option<u32> {
    if text.is_empty() {
        return Some(0);
    }
    let groups = Vec::from_iter(text.split([',', ' ', '\u{a0}', '\u{202f}']));
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || is_grouped).then(|| groups.concat().parse().ok())?
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::{updated, write_scenario};

    use super::*;

    fn read(json: &str) -> Comparison {
        Comparison::read(json.as_bytes(), English).unwrap()
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<Comparison>();
    }

    #[test]
    fn changed_counts_lose_the_reports_credit_and_names() {
        let mut comparison = Comparison::preset(0, English).unwrap();
        assert_eq!(write_scenario(&comparison, English), r#"{"preset":"gpt-4.1-mini"}"#);
        assert_eq!(comparison.names(English), ["Full context", "Notes"]);
        assert!(!comparison.is_private());
        comparison.typed[2] = " ".into();
        assert!(comparison.report().is_none() && comparison.is_private());
        let reopened = read(&write_scenario(&comparison, English));
        assert_eq!(reopened.counts(), Some([45, 19, 0, 10]));
        assert_eq!(
            (reopened.names(English), reopened.test),
            (["First", "Second"], Test::Corrected)
        );
    }

    #[test]
    fn a_name_that_was_given_stays_on_any_counts() {
        let mut comparison = read(r#"{"preset": "long", "first": "Short"}"#);
        assert_eq!(comparison.names(English), ["Short", "48 conversations"]);
        comparison.rename(1, "Long".into());
        assert!(comparison.report().is_some() && comparison.is_private());
        comparison.share_out(5.0);
        assert_eq!(comparison.counts(), Some([1, 5, 9, 10]));
        assert_eq!(comparison.names(English), ["Short", "Long"]);
    }

    #[test]
    fn a_half_typed_count_is_saved_as_it_stands() {
        let json = r#"{"first":"A","second":"","typed":["1","x","","4"]}"#;
        let comparison = read(json);
        assert_eq!((comparison.counts(), comparison.names(English)), (None, ["A", "Second"]));
        assert_eq!(write_scenario(&comparison, English), json);
        let mended = updated(&comparison, r#"{"only_first": 2}"#, English).unwrap();
        assert_eq!(mended.counts(), Some([1, 2, 0, 4]));
    }

    #[test]
    fn thousands_may_be_parted() {
        let counts = ["1,000", "12 345 678", "1000"].map(read_count);
        assert_eq!(counts, [1000, 12_345_678, 1000].map(Some));
        for text in ["1,5", "0,500", "1.000", "1000,000", ",000", "1,", "-1", "5,000,000,000"] {
            assert_eq!(read_count(text), None, "{text}");
        }
    }

    #[test]
    fn an_update_changes_each_field_and_keeps_the_rest() {
        let own = read(r#"{"first": "A", "second": "B", "both": 1, "neither": 2}"#);
        let presets = (0..PRESETS.len()).map(|at| Comparison::preset(at, English).unwrap());
        for before in presets.chain([own]) {
            let after = |fields: &str| updated(&before, fields, English).unwrap();
            for (at, field) in ["both", "only_first", "only_second", "neither"].iter().enumerate() {
                let (after, mut counts) =
                    (after(&format!(r#"{{"{field}": 99}}"#)), before.counts());
                counts.as_mut().unwrap()[at] = 99;
                assert_eq!((after.counts(), after.test), (counts, before.test), "{field}");
            }
            let renamed = after(r#"{"second": "Z"}"#);
            assert_eq!(renamed.names(English), [before.names(English)[0], "Z"]);
            assert_eq!(renamed.preset_on_show(), before.preset_on_show());
            for (name, test) in [("exact", Test::Exact), ("corrected", Test::Corrected)] {
                let after = after(&format!(r#"{{"test": "{name}"}}"#));
                assert_eq!((after.test, after.counts()), (test, before.counts()));
                assert_eq!(read(&write_scenario(&after, English)).test, test);
            }
            assert_eq!(after(r#"{"typed": ["1", "2", "3", "4"]}"#).counts(), Some([1, 2, 3, 4]));
            assert_eq!(after(r#"{"preset": "long", "both": 0}"#).counts(), Some([0, 12, 2, 10]));
        }
    }
}
