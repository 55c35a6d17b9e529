//! The lessons. Each is an outline in JSON and prose in Markdown, in `static/lessons`.

mod exercise;
mod figure;
mod page;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use exercise::Exercise;
use figure::Figure;
pub use page::view;
use palimpsest_text::Language;
use palimpsest_ui::{Localized, tr};
use serde::Deserialize;

use crate::text::prose;

#[derive(Deserialize)]
pub struct Lesson {
    #[serde(skip)]
    pub name: &'static str,
    /// In English and in Korean, with `<!-- figure NAME -->` where each figure goes.
    #[serde(skip)]
    prose: [&'static str; 2],
    pub title: Localized,
    pub about: Localized,
    figures: BTreeMap<String, Figure>,
    exercises: Vec<Exercise>,
    credits: Vec<Credit>,
}

#[derive(Deserialize)]
struct Credit {
    name: Localized,
    url: Option<String>,
    #[serde(rename = "for")]
    owed: Localized,
}

macro_rules! lessons {
    ($($name:literal),+) => {
        vec![$(Lesson {
            name: $name,
            prose: prose!($name),
            ..serde_json::from_str(include_str!(concat!("../../../../static/lessons/", $name, ".json")))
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
    fn position(&self) -> usize {
        LESSONS.iter().take_while(|other| *other != self).count()
    }

    pub fn label(&self, lang: Language) -> String {
        let number = self.position() + 1;
        tr!(lang, "Lesson {number}", "레슨 {number}")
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
