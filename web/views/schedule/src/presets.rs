//! The scenarios that come with the widget.

use std::sync::Arc;

use palimpsest_text::Language;

use crate::scenario::Scenario;

macro_rules! presets {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../../static/stepper/", $name, ".json")))),+]
    };
}

#[rustfmt::skip]
const PRESETS: [(&str, &str); 20] = presets!(
    "lost-update", "double-supersede", "write-skew", "duplicate", "slow-summary",
    "n1", "n1-race", "n2", "n3",
    "p0", "p1", "p2", "p3", "p3-reread", "p4", "a5a", "a5b", "read-only", "deadlock",
    "own"
);

/// The menu's groups: a heading in each language, and how many presets it covers.
pub const GROUPS: [(&str, &str, usize); 4] = [
    ("Agents in a race", "경쟁하는 에이전트", 5),
    ("Three new anomalies", "새로운 이상 현상 셋", 4),
    ("From the textbook", "교과서의 이상 현상", 10),
    ("", "", 1),
];

pub fn all() -> Vec<Arc<Scenario>> {
    PRESETS.iter().map(|(name, _)| Arc::new(named(name))).collect()
}

pub fn names() -> [&'static str; PRESETS.len()] {
    PRESETS.map(|(name, _)| name)
}

pub fn position(name: &str) -> usize {
    PRESETS.iter().position(|(known, _)| *known == name).expect("a preset's name")
}

pub fn named(name: &str) -> Scenario {
    Scenario::read(PRESETS[position(name)].1.as_bytes(), Language::English).expect("a valid preset")
}
