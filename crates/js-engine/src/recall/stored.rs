//! A note as storage holds it. `docs/storage.md` describes the format.

use base64::prelude::{BASE64_STANDARD, Engine};
use palimpsest_recall::Record;
use serde::{Deserialize, Serialize};

use super::scopes::Entry;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Stored {
    text: String,
    occurred_at: i64,
    recorded_at: i64,
    tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    scope: String,
    /// Little-endian 32-bit floats in base64, which is half as long as their digits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    vector: Option<String>,
}

impl Entry {
    pub fn into_json(self) -> String {
        let Record { text, occurred_at, recorded_at, author, tags, vector } = self.record;
        let bytes =
            |vector: Vec<f32>| Vec::from_iter(vector.into_iter().flat_map(f32::to_le_bytes));
        let vector = vector.map(|vector| BASE64_STANDARD.encode(bytes(vector)));
        let stored =
            Stored { text, occurred_at, recorded_at, tags, author, scope: self.scope, vector };
        serde_json::to_string(&stored).expect("it has only texts and integers")
    }

    pub fn from_json(json: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let Stored { text, occurred_at, recorded_at, tags, author, scope, vector } =
            serde_json::from_str(json)?;
        let bytes = vector.map(|vector| BASE64_STANDARD.decode(vector)).transpose()?;
        let vector = bytes
            .map(|bytes| bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect());
        Ok(Self { scope, record: Record { text, occurred_at, recorded_at, author, tags, vector } })
    }
}
