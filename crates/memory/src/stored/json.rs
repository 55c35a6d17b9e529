use serde::Deserialize;

use super::{Changes, FORMAT, VERSION};
use crate::Error;

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

impl Changes {
    /// The text to store, which every later release reads with [`Self::from_json`].
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it has no map, and no number that JSON lacks")
    }

    /// Reads stored text. Fails with [`Error::NewerFormat`], or with [`Error::Damaged`] and the
    /// place.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        serde_json::from_str(text).map_err(|error| match serde_json::from_str(text) {
            Ok(Heading { format, version }) if format == FORMAT && version > VERSION => {
                Error::NewerFormat(version)
            }
            _ => Error::Damaged(error.to_string()),
        })
    }

    /// Whether a text is meant as one of these, damaged or not, and not as a file of facts.
    pub fn is_meant_by(text: &str) -> bool {
        let opens_object = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        let is_named = |(at, _)| {
            text[..at].trim_end_matches([' ', '\t', '\r', '\n', ':']).ends_with("\"format\"")
        };
        opens_object && text.match_indices(&format!("\"{FORMAT}\"")).any(is_named)
    }
}
