//! The engine's values in the reader's language.

mod anomalies;
mod outcomes;
mod problems;

use std::fmt::Display;

pub use anomalies::{anomaly, edge, meaning, summary};
use leptos::prelude::*;
pub use outcomes::{failure, happening, outcome};
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Session;
use palimpsest_text::Language;
pub use problems::problems;

pub fn level(isolation: Isolation, lang: Language) -> &'static str {
    match isolation {
        Isolation::None => lang.pick("None", "없음"),
        Isolation::ReadCommitted => lang.pick("Read committed", "읽기 커밋"),
        Isolation::Snapshot => lang.pick("Snapshot", "스냅숏 격리"),
        Isolation::Serializable => lang.pick("Serializable", "직렬화"),
    }
}

/// For a table, where “None” alone would say too little.
pub fn level_heading(isolation: Isolation, lang: Language) -> &'static str {
    if isolation == Isolation::None {
        lang.pick("No isolation", "격리 없음")
    } else {
        level(isolation, lang)
    }
}

/// `T1` in its colour.
pub fn badge(session: Session) -> AnyView {
    view! { <span class=format!("badge {}", colour(session))>{session.to_string()}</span> }
        .into_any()
}

pub fn colour(session: Session) -> String {
    format!("t{}", session.0)
}

/// `T1` with the Korean particle that suits how its last digit is read.
pub fn with_particle(name: impl Display, after_consonant: &str, after_vowel: &str) -> String {
    let name = name.to_string();
    let particle = if name.ends_with(['2', '4', '5', '9']) { after_vowel } else { after_consonant };
    name + particle
}
