//! The story of `static/lessons/home.json`, which the home page plays on a grid.

use std::sync::LazyLock;

use palimpsest_text::Language;
use palimpsest_ui::Localized;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Story {
    subject: Localized,
    predicate: Localized,
    /// A point beyond the story's last, so that the axes hold still.
    anchor: [String; 2],
    facts: Vec<Fact>,
    pub scenes: Vec<Scene>,
}

#[derive(Deserialize)]
struct Fact {
    object: Localized,
    valid_from: String,
    recorded_at: String,
}

#[derive(Deserialize)]
pub struct Scene {
    /// Tells of the story and never of the point, which the reader may have moved.
    pub text: Localized,
    pub question: Localized,
    /// What leads to the next scene. In the last, it is the figure that is touched.
    pub action: Option<Localized>,
    /// How many of the facts the memory has been told.
    told: usize,
    store: String,
    valid: String,
    known: String,
}

pub static STORY: LazyLock<Story> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../static/lessons/home.json")).expect("a valid story")
});

impl Story {
    /// Has every field, so that as an update it leaves nothing of another scene.
    pub fn scenario(&self, scene: usize, lang: Language) -> String {
        let Scene { told, store, valid, known, .. } = &self.scenes[scene];
        let (subject, predicate) = (self.subject.get(lang), self.predicate.get(lang));
        let fact = |Fact { object, valid_from, recorded_at }: &Fact| {
            json!({
                "subject": subject,
                "predicate": predicate,
                "object": object.get(lang),
                "valid_from": valid_from,
                "recorded_at": recorded_at,
            })
        };
        let query =
            json!({ "subject": subject, "predicate": predicate, "valid": valid, "known": known });
        let facts = Value::from_iter(self.facts[..*told].iter().map(fact));
        json!({ "store": store, "query": query, "anchor": self.anchor, "facts": facts }).to_string()
    }
}
