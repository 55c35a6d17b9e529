//! The written stories.

use palimpsest_text::Language;

use crate::Story;

macro_rules! library {
    ($language:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../../static/stories/", $language, "/", $name, ".json")))),+]
    };
}

/// Each story under its name. Both languages use the same names, for stories of their own.
pub fn stories(language: Language) -> Vec<(&'static str, Story)> {
    let files: &[(&str, &str)] = match language {
        Language::English => library!("en": "party", "moving", "trip", "shop", "pet", "stage"),
        Language::Korean => library!("ko": "party", "moving", "trip", "shop", "pet", "stage"),
    };
    // From bytes, as scenarios are read, so that a widget holds one parser.
    let parse = |&(name, json): &(&'static str, &str)| {
        (name, serde_json::from_slice(json.as_bytes()).expect("the tests parse every story"))
    };
    files.iter().map(parse).collect()
}
