use std::sync::LazyLock;

use palimpsest_ui::Localized;
use serde::Deserialize;

#[derive(PartialEq, Deserialize)]
pub struct Entry {
    pub name: String,
    pub title: Localized,
    pub question: Localized,
    pub about: Localized,
    pub credit: Localized,
    /// An SVG that stands for its figure.
    pub emblem: String,
}

/// Every widget, in the order of the tour.
pub static WIDGETS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let gallery = include_str!(concat!(env!("OUT_DIR"), "/gallery.json"));
    serde_json::from_str(gallery).expect("as build.rs wrote it")
});
