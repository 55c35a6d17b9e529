//! The pages, and the fragments that name them.

use palimpsest_text::Language;
use palimpsest_words::t;

use crate::glossary::{self, Term};
use crate::lessons::{self, Lesson};
use crate::registry::{Entry, WIDGETS};
use crate::worksheet::Variant;

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Lessons,
    Lesson(&'static Lesson),
    Widgets,
    Widget(&'static Entry),
    /// A share link, with its state.
    Shared(&'static Entry, String),
    Teach,
    Plan,
    Worksheet(Variant),
    Key(Variant),
    /// The builder of class links, perhaps with one to edit.
    Build(Option<String>),
    Class(String),
    /// Perhaps opened at one entry.
    Glossary(Option<&'static Term>),
    Missing,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#').trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match (first, rest) {
            ("", _) => Self::Home,
            ("lessons", "") => Self::Lessons,
            ("lessons", name) => lessons::named(name).map_or(Self::Missing, Self::Lesson),
            ("widgets", "") => Self::Widgets,
            ("teach", "") => Self::Teach,
            ("teach", "plan") => Self::Plan,
            ("teach", sheet) => Self::sheet(sheet).unwrap_or(Self::Missing),
            ("build", "") => Self::Build(None),
            ("build", state) => Self::Build(Some(state.into())),
            ("class", state) => Self::Class(state.into()),
            ("glossary", id) => Self::Glossary(glossary::named(id)),
            (name, state) => match WIDGETS.iter().find(|entry| entry.name == name) {
                Some(entry) if state.is_empty() => Self::Widget(entry),
                Some(entry) => Self::Shared(entry, state.into()),
                None => Self::Missing,
            },
        }
    }

    fn sheet(path: &str) -> Option<Self> {
        let (name, variant) = match path.split_once('/') {
            Some((name, number)) => (name, Variant::parse(number)?),
            None => (path, Variant::FIRST),
        };
        match name {
            "worksheet" => Some(Self::Worksheet(variant)),
            "key" => Some(Self::Key(variant)),
            _ => None,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Lessons => "#/lessons".into(),
            Self::Lesson(lesson) => format!("#/lessons/{}", lesson.name),
            Self::Widgets => "#/widgets".into(),
            Self::Widget(entry) => format!("#/{}", entry.name),
            Self::Shared(entry, state) => format!("#/{}/{state}", entry.name),
            Self::Teach => "#/teach".into(),
            Self::Plan => "#/teach/plan".into(),
            Self::Worksheet(variant) => format!("#/teach/worksheet/{variant}"),
            Self::Key(variant) => format!("#/teach/key/{variant}"),
            Self::Build(None) => "#/build".into(),
            Self::Build(Some(state)) => format!("#/build/{state}"),
            Self::Class(state) => format!("#/class/{state}"),
            Self::Glossary(None) => "#/glossary".into(),
            Self::Glossary(Some(term)) => format!("#/glossary/{}", term.id),
            Self::Missing => "#/missing".into(),
        }
    }

    /// The entry of the navigation that this page is under.
    pub fn section(&self) -> Option<Self> {
        match self {
            Self::Lessons | Self::Lesson(_) => Some(Self::Lessons),
            Self::Widgets | Self::Widget(_) | Self::Shared(..) => Some(Self::Widgets),
            Self::Teach | Self::Plan | Self::Worksheet(_) | Self::Key(_) | Self::Build(_) => {
                Some(Self::Teach)
            }
            Self::Glossary(_) => Some(Self::Glossary(None)),
            Self::Home | Self::Class(_) | Self::Missing => None,
        }
    }

    pub fn title(&self, lang: Language) -> &'static str {
        match self {
            Self::Home => "",
            Self::Lessons => t!(lang, titles.lessons),
            Self::Lesson(lesson) => lesson.title.get(lang),
            Self::Widgets => t!(lang, titles.widgets),
            Self::Widget(entry) | Self::Shared(entry, _) => entry.title.get(lang),
            Self::Teach => t!(lang, titles.teach),
            Self::Plan => t!(lang, titles.plan),
            Self::Worksheet(_) => t!(lang, titles.worksheet),
            Self::Key(_) => t!(lang, titles.key),
            Self::Build(_) => t!(lang, titles.build),
            Self::Class(_) => t!(lang, titles.class),
            Self::Glossary(_) => t!(lang, titles.glossary),
            Self::Missing => t!(lang, titles.missing),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fragment_names_its_page_and_back() {
        let pages = [
            "#/",
            "#/lessons/collisions",
            "#/grid",
            "#/grid/1.a",
            "#/teach/key/7",
            "#/build/1.a",
            "#/class/1.a",
            "#/glossary",
            "#/glossary/p4",
        ];
        for fragment in pages {
            assert_eq!(Route::parse(fragment).href(), fragment);
        }
        assert_eq!(Route::parse("#/grid/").href(), "#/grid");
        assert_eq!(Route::parse("#/teach/worksheet").href(), "#/teach/worksheet/1");
        for fragment in ["#/lessons/none", "#/none", "#/teach/none", "#/teach/key/0"] {
            assert!(Route::parse(fragment) == Route::Missing, "{fragment}");
        }
    }
}
