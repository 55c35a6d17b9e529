//! The lessons. Each is an outline in JSON and prose in Markdown, in `static/lessons`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use palimpsest_mvcc::Isolation;
use palimpsest_text::Language;
use palimpsest_ui::Localized;
use palimpsest_words::t;
use serde::Deserialize;
use serde_json::Value;

use crate::class::Schedule;

/// The HTML that `build.rs` made of a page in `static/lessons`, in English and in Korean.
macro_rules! prose {
    ($name:literal) => {
        [
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".en.html")),
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".ko.html")),
        ]
    };
}

/// The plan of the class that goes with the lesson [`TAUGHT`].
pub const PLAN: [&str; 2] = prose!("plan");

#[derive(Deserialize)]
pub struct Lesson {
    #[serde(skip)]
    pub name: &'static str,
    /// In English and in Korean, with `<!-- figure NAME -->` where each figure goes.
    #[serde(skip)]
    prose: [&'static str; 2],
    pub title: Localized,
    pub about: Localized,
    pub figures: BTreeMap<String, Figure>,
    pub exercises: Vec<Exercise>,
    pub credits: Vec<Credit>,
}

#[derive(Deserialize)]
pub struct Credit {
    pub name: Localized,
    pub url: Option<String>,
    #[serde(rename = "for")]
    pub owed: Localized,
}

/// The outline's `reads` and `shows` are for the test that holds the key against `proof`.
#[derive(Deserialize)]
pub struct Exercise {
    pub question: Localized,
    pub options: Vec<Choice>,
    pub proof: Option<Figure>,
}

#[derive(Deserialize)]
pub struct Choice {
    pub text: Localized,
    pub why: Localized,
    #[serde(default)]
    pub right: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub widget: String,
    pub preset: Option<String>,
    scenario: Option<Value>,
    /// For a widget whose scenario cannot hold both languages.
    korean: Option<Value>,
    schedule: Option<Staging>,
    /// Parts of the figure that would distract from its point.
    #[serde(default)]
    pub hide: String,
    #[serde(default)]
    pub settings: Vec<Setting>,
}

/// A button above a figure.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    pub label: Localized,
    update: Value,
    /// For fields that cannot hold both languages.
    korean: Option<Value>,
}

/// One of the stepper's presets, without the menu that leads to the others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Staging {
    preset: String,
    isolation: Option<String>,
    #[serde(default)]
    defended: bool,
    #[serde(default)]
    step: usize,
}

macro_rules! lessons {
    ($($name:literal),+) => {
        vec![$(Lesson {
            name: $name,
            prose: prose!($name),
            ..serde_json::from_str(include_str!(concat!("../../../static/lessons/", $name, ".json")))
                .expect("a valid outline")
        }),+]
    };
}

pub static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| lessons!("old-address", "two-clocks", "collisions", "reward"));

/// The lesson that the teacher's kit goes with.
pub const TAUGHT: &str = "collisions";

pub fn named(name: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.name == name)
}

impl Lesson {
    pub fn position(&self) -> usize {
        LESSONS.iter().take_while(|other| *other != self).count()
    }

    pub fn label(&self, lang: Language) -> String {
        let number = self.position() + 1;
        t!(lang, lesson.label, number)
    }

    /// Each stretch of prose, after the name of the figure above it. The first has none.
    pub fn stretches(&self, lang: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
        let stretches = lang.pick(self.prose[0], self.prose[1]).split("<!-- figure ");
        stretches.map(|stretch| stretch.split_once(" -->").unwrap_or(("", stretch)))
    }

    pub fn shows(&self, widget: &str) -> bool {
        self.figures.values().any(|figure| figure.widget == widget)
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Figure {
    pub fn scenario(&self, lang: Language) -> Option<String> {
        if let Some(Staging { preset, isolation, defended, step }) = &self.schedule {
            let mut schedule = Schedule::preset(preset);
            schedule.defended = *defended;
            if let Some(name) = isolation {
                schedule.set_isolation(Isolation::from_name(name).expect("a level's name"));
            }
            return schedule.to_scenario(*step);
        }
        lang.pick(None, self.korean.as_ref()).or(self.scenario.as_ref()).map(Value::to_string)
    }
}

impl Setting {
    pub fn fields(&self, lang: Language) -> String {
        lang.pick(None, self.korean.as_ref()).unwrap_or(&self.update).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_place_every_figure_in_the_same_order() {
        for lesson in LESSONS.iter() {
            let [english, korean] = Language::ALL.map(|lang| {
                Vec::from_iter(lesson.stretches(lang).skip(1).map(|(figure, _)| figure))
            });
            assert_eq!(english, korean, "{}", lesson.name);
            let mut placed = english;
            placed.sort();
            assert!(lesson.figures.keys().eq(placed), "{}", lesson.name);
        }
    }
}
