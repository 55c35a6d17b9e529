//! Tells the formats apart by their content.

use palimpsest_formats::Unicode;

use crate::items::{self, Found};
use crate::text::{clean, decode, is_document, unfenced};
use crate::{Cause, Contents, Problem, archive, json, pasted};

/// Reads any of the formats, in UTF-8. What it gives is never empty, and its text is trimmed and in NFC.
pub fn read(bytes: &[u8], unicode: &dyn Unicode) -> Result<Contents, Problem> {
    let mut found = Found::default();
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        archive::read_conversations(bytes, &mut |file| {
            found.add_json(&decode(file, unicode)?, unicode)
        })?;
    } else {
        let text = decode(bytes, unicode)?;
        let text = unfenced(&text);
        if is_document(text) {
            return Err(Cause::Document.at(1));
        }
        // Behind a comment or a title, JSON should be refused as JSON, not pass for a message.
        if json::is_json(text) || (items::has_known_field(text) && !pasted::names_speaker(text)) {
            found.add_json(text, unicode)?;
        } else {
            found.chats = pasted::read(&clean(text, unicode));
        }
    }
    found.finish()
}
