//! The terms of `static/lessons/glossary.json`.

use std::sync::LazyLock;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Code;
use palimpsest_ui::Localized;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Topic {
    pub title: Localized,
    pub terms: Vec<Term>,
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    /// The end of its address, which links rely on.
    pub id: String,
    pub name: Localized,
    /// The few words that go beside it on a widget's page.
    pub brief: Localized,
    pub more: Localized,
    /// The widgets that use it.
    pub widgets: Vec<String>,
}

pub static GLOSSARY: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../static/lessons/glossary.json"))
        .expect("a valid glossary")
});

fn terms() -> impl Iterator<Item = &'static Term> {
    GLOSSARY.iter().flat_map(|topic| &topic.terms)
}

pub fn named(id: &str) -> Option<&'static Term> {
    terms().find(|term| term.id == id)
}

pub fn used_by(widget: &str) -> Vec<&'static Term> {
    terms().filter(|term| term.widgets.iter().any(|name| name == widget)).collect()
}

/// A text with links written as `[words](id)`, in stretches.
pub fn stretches(text: &str) -> Vec<(&str, Option<&'static Term>)> {
    let mut stretches = Vec::new();
    for stretch in text.split('[') {
        let link =
            stretch.split_once("](").and_then(|(words, rest)| Some((words, rest.split_once(')')?)));
        match link {
            Some((words, (id, after))) => stretches.extend([(words, named(id)), (after, None)]),
            None => stretches.push((stretch, None)),
        }
    }
    stretches
}

pub fn of_level(level: Isolation) -> Option<&'static Term> {
    named(if level == Isolation::None { "isolation" } else { level.name() })
}

pub fn of_anomaly(code: Code) -> Option<&'static Term> {
    named(&code.label().to_lowercase())
}

impl Term {
    /// The id of its entry's element. A widget's own name is taken by the widget.
    pub fn anchor(&self) -> String {
        format!("term-{}", self.id)
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language;

    use super::*;
    use crate::lessons::{LESSONS, PLAN};
    use crate::registry::WIDGETS;

    #[test]
    fn each_term_has_its_own_address_and_each_widget_has_terms() {
        for term in terms() {
            assert!(named(&term.id) == Some(term), "{}", term.id);
            let is_known = |name: &String| WIDGETS.iter().any(|entry| entry.name == *name);
            assert!(term.widgets.iter().all(is_known), "{}", term.id);
        }
        for entry in WIDGETS.iter() {
            assert!(!used_by(&entry.name).is_empty(), "{}", entry.name);
        }
    }

    #[test]
    fn the_pages_words_link_to_entries_that_exist() {
        let [english, korean] =
            [include_str!("../en.toml"), include_str!("../ko.toml")].map(|words| {
                let linked = words.lines().filter(|line| line.contains("]("));
                let terms = linked.flat_map(stretches).filter_map(|(_, term)| Some(&term?.id));
                let ids = Vec::from_iter(terms);
                assert_eq!(ids.len(), words.matches("](").count());
                std::collections::BTreeSet::from_iter(ids)
            });
        assert!(!english.is_empty() && english == korean);
        assert!(Isolation::ALL.into_iter().all(|level| of_level(level).is_some()));
    }

    #[test]
    fn prose_links_to_entries_that_exist_and_to_the_same_in_both_languages() {
        let lessons = LESSONS.iter().map(|lesson| {
            Language::ALL.map(|lang| String::from_iter(lesson.stretches(lang).map(|it| it.1)))
        });
        for prose in lessons.chain([PLAN.map(String::from)]) {
            let [english, korean] = prose.each_ref().map(|html| {
                let links = html.split("href=\"#/glossary/").skip(1);
                std::collections::BTreeSet::from_iter(links.filter_map(|it| it.split('"').next()))
            });
            assert!(!english.is_empty());
            assert_eq!(english, korean);
            for id in english {
                assert!(named(id).is_some(), "{id}");
            }
        }
    }
}
