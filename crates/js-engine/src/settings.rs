//! What a memory is opened with.

use palimpsest_memory::Answers;
use palimpsest_remember::Reader;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use ts_rs::TS;

use crate::input::Strategy;

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    #[serde(default)]
    pub strategy: Strategy,
    /// As JSON text, since stored verdicts are keyed by how JavaScript spells its numbers.
    #[serde(deserialize_with = "canonical")]
    judge_settings: String,
    /// Whether there is a `confirm` callback.
    pub confirms: bool,
    /// What finds the facts in a chat.
    #[serde(default)]
    #[ts(type = "\"rules\" | \"noteTaker\" | \"model\"")]
    pub reader: Reader,
}

impl Settings {
    /// None so far, under the judge's settings.
    pub fn answers(&self) -> Answers {
        Answers::new(&self.judge_settings)
    }
}

/// Equal settings give equal text.
fn canonical<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    Ok(match serde_json::from_str(&String::deserialize(json)?).map_err(D::Error::custom)? {
        Value::Null => String::new(),
        Value::String(text) => text,
        mut settings => {
            settings.sort_all_objects();
            settings.to_string()
        }
    })
}
