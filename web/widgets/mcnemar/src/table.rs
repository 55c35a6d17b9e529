//! Two conditions on the same questions, as four counts.

use palimpsest_text::Language;
use palimpsest_ui::Localized;
use serde::Deserialize;

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub preset: Option<String>,
    /// The four fields, while one of them holds no count.
    pub typed: Option<[String; 4]>,
    pub first: Localized,
    pub second: Localized,
    pub both: u32,
    pub only_first: u32,
    pub only_second: u32,
    pub neither: u32,
}

impl Table {
    /// In reading order: the first condition's right answers are the top row.
    pub fn counts(&self) -> [u32; 4] {
        [self.both, self.only_first, self.only_second, self.neither]
    }

    pub fn names(&self, lang: Language) -> [String; 2] {
        let name = |given: &Localized, unnamed: &str| match given.get(lang).trim() {
            "" => unnamed.to_owned(),
            given => given.to_owned(),
        };
        [
            name(&self.first, lang.pick("First", "첫째")),
            name(&self.second, lang.pick("Second", "둘째")),
        ]
    }
}
