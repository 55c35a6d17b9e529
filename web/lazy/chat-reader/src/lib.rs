//! Reads a file or a paste of conversations. `web/widgets/agent/src/late.rs` calls it.

use palimpsest_chats_view::Conversations;
use palimpsest_text::Language;
use palimpsest_ui::BrowserUnicode;
use serde_wasm_bindgen::{Error, to_value};
use wasm_bindgen::prelude::*;

/// Gives a `Result<Conversations, String>`.
#[wasm_bindgen]
pub fn read(bytes: &[u8], lang: &str) -> Result<JsValue, Error> {
    to_value(&Conversations::read(bytes, &BrowserUnicode, Language::from_tag(lang)))
}
