//! Two conditions on the same questions, as four counts.

use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario, preset_alone, preset_position};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::reported::{PRESETS, REPORTS, Report};

/// The questions that both, only the first, only the second and neither got right.
pub type Counts = [u32; 4];

#[derive(Clone, PartialEq)]
pub struct Comparison {
    names: [Localized; 2],
    /// The counts, as they are typed.
    pub typed: [String; 4],
    opened_with: Counts,
    origin: Origin,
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
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Localized>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Localized>,
    #[serde(skip_serializing_if = "Option::is_none")]
    both: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    only_first: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    only_second: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    neither: Option<u32>,
    /// The four fields, while one of them holds no count.
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<[String; 4]>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self::new(Default::default(), Counts::default(), Origin::Counts)
    }
}

impl Scenario for Comparison {
    type Saved = Saved;

    const PRESETS: &[(&str, &str)] = PRESETS;

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        let names = [saved.first, saved.second].map(Option::unwrap_or_default);
        let counts = [saved.both, saved.only_first, saved.only_second, saved.neither];
        let mut given = Self::new(names, counts.map(Option::unwrap_or_default), Origin::Counts);
        given.typed = saved.typed.unwrap_or(given.typed);
        let Some(name) = saved.preset else { return Ok(given) };
        preset_alone(given == Self::default(), lang)?;
        Self::preset(preset_position::<Self>(&name, lang)?, lang)
    }

    fn to_saved(&self, _: Language) -> Saved {
        if let Some(at) = self.preset_on_show() {
            return Saved { preset: Some(PRESETS[at].0.into()), ..Saved::default() };
        }
        let [first, second] = self.names.clone().map(Some);
        let [both, only_first, only_second, neither] =
            self.counts().map_or([None; 4], |counts| counts.map(Some));
        let typed = both.is_none().then(|| self.typed.clone());
        Saved { preset: None, first, second, both, only_first, only_second, neither, typed }
    }

    fn preset(at: usize, _: Language) -> Result<Self, String> {
        let report = &REPORTS[at];
        let names = [report.first.clone(), report.second.clone()];
        Ok(Self::new(names, report.counts(), Origin::Report(at)))
    }

    fn is_private(&self) -> bool {
        self.is_edited() || self.origin == Origin::Runs
    }
}

impl Comparison {
    pub fn new(names: [Localized; 2], counts: Counts, origin: Origin) -> Self {
        Self { names, typed: counts.map(|count| count.to_string()), opened_with: counts, origin }
    }

    /// An empty field counts as zero. `None` while one holds anything but a count.
    pub fn counts(&self) -> Option<Counts> {
        let count = |text: &String| match text.trim() {
            "" => Some(0),
            text => text.parse().ok(),
        };
        let [both, first, second, neither] = self.typed.each_ref().map(count);
        Some([both?, first?, second?, neither?])
    }

    pub fn names(&self, lang: Language) -> [&str; 2] {
        let unnamed = [t!(lang, unnamed.first), t!(lang, unnamed.second)];
        [0, 1].map(|at| match self.names[at].get(lang).trim() {
            "" => unnamed[at],
            given => given,
        })
    }

    /// Counts that the reader has changed are no longer anybody's report.
    pub fn preset_on_show(&self) -> Option<usize> {
        match self.origin {
            Origin::Report(at) if !self.is_edited() => Some(at),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<&'static Report> {
        self.preset_on_show().map(|at| &REPORTS[at])
    }

    /// Whether the counts are only the worst that fit a report's totals.
    pub fn is_unpublished(&self) -> bool {
        self.report().is_some_and(|report| report.split.is_none())
    }

    fn is_edited(&self) -> bool {
        self.counts() != Some(self.opened_with)
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::write_scenario;

    use super::*;

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<Comparison>();
    }

    #[test]
    fn a_report_is_saved_by_name_until_its_counts_are_changed() {
        let mut comparison = Comparison::preset(0, English).unwrap();
        assert_eq!(write_scenario(&comparison, English), r#"{"preset":"gpt-4.1-mini"}"#);
        assert!(!comparison.is_private());
        comparison.typed[2] = " ".into();
        let saved = write_scenario(&comparison, English);
        assert!(saved.ends_with(r#""both":45,"only_first":19,"only_second":0,"neither":10}"#));
        assert!(comparison.report().is_none() && comparison.is_private());
    }

    #[test]
    fn a_half_typed_count_is_saved_as_it_stands() {
        let json = r#"{"first":"A","second":"","typed":["1","x","","4"]}"#;
        let comparison = Comparison::read(json.as_bytes(), English).unwrap();
        assert_eq!((comparison.counts(), comparison.names(English)), (None, ["A", "Second"]));
        assert_eq!(write_scenario(&comparison, English), json);
    }

    #[test]
    fn a_preset_stands_alone() {
        assert_eq!(
            Comparison::read(br#"{"preset": "long", "both": 1}"#, English).err().unwrap(),
            "Give either a preset or content of your own, not both."
        );
    }
}
