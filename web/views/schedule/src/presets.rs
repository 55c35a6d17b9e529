//! The schedules that come with the stepper.

use std::sync::{Arc, LazyLock};

use palimpsest_text::Language;

use crate::story::Story;

macro_rules! presets {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../../static/stepper/", $name, ".json")))),+]
    };
}

/// Names with their JSON, in the order of the stepper's menu.
#[rustfmt::skip]
pub const PRESETS: &[(&str, &str)] = presets!(
    "lost-update", "double-supersede", "write-skew", "duplicate", "slow-summary",
    "relative-update", "for-update", "version-column",
    "n1", "n1-race", "n2", "n3",
    "p0", "p1", "p2", "p3", "p3-reread", "p4", "a5a", "a5b", "read-only", "deadlock",
    "own"
);

static STORIES: LazyLock<Vec<Arc<Story>>> = LazyLock::new(|| {
    let read = |json: &str| Story::read(json.as_bytes(), Language::English);
    PRESETS
        .iter()
        .map(|(_, json)| read(json).expect("the tests open every preset").into())
        .collect()
});

/// In the order of [`PRESETS`].
pub fn all() -> &'static [Arc<Story>] {
    &STORIES
}

pub fn position(name: &str) -> usize {
    PRESETS.iter().position(|(known, _)| *known == name).expect("a preset's name")
}

pub fn named(name: &str) -> Arc<Story> {
    all()[position(name)].clone()
}
