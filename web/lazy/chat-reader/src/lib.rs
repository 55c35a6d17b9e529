//! Reads a file or a paste of conversations. The agent and recall widgets call it.

use palimpsest_chats_view::{Conversations, Turns};
use palimpsest_text::Language;
use palimpsest_ui::BrowserUnicode;
use serde::Serialize;
use serde_wasm_bindgen::{Error, Serializer, from_value, to_value};
use wasm_bindgen::prelude::*;

/// Gives a `Result<Conversations, String>`.
#[wasm_bindgen]
pub fn read(bytes: &[u8], lang: &str) -> Result<JsValue, Error> {
    to_value(&Conversations::read(bytes, &BrowserUnicode, Language::from_tag(lang)))
}

/// Takes a `Lead`, and gives a `TurnsRead`.
#[wasm_bindgen(js_name = readTurns)]
pub fn read_turns(bytes: &[u8], lead: JsValue, lang: &str) -> Result<JsValue, Error> {
    let read = Turns::read(bytes, from_value(lead)?, &BrowserUnicode, Language::from_tag(lang));
    // In microseconds, a distant date is more than a JavaScript number holds.
    read.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))
}
