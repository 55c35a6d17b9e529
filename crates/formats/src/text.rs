//! From UTF-8 to clean text.

use palimpsest_text::fold;

use crate::{Cause, Problem};

/// What the host already has of Unicode.
pub trait Unicode {
    /// Normalisation Form C.
    fn nfc(&self, text: &str) -> String;
}

/// A ZIP, which a workbook is too, or an older workbook.
pub fn is_archive(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..])
}

/// A text file, in NFC and with `\n` line ends.
pub fn read_text(bytes: &[u8], unicode: &dyn Unicode) -> Result<String, Problem> {
    text_of(bytes).map(|text| unicode.nfc(&text))
}

/// With `\n` line ends.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, Problem> {
    if is_archive(bytes) {
        return Err(Cause::Workbook.at(1));
    }
    if bytes.starts_with(b"SQLite format 3\0") {
        return Err(Cause::Database.at(1));
    }
    let text = std::str::from_utf8(bytes).map_err(|error| {
        Cause::NotIn("UTF-8".into()).at(1 + count_lines(&bytes[..error.valid_up_to()]))
    })?;
    // Old Windows tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.lines().next().is_some_and(|first| first.trim_end_matches('\0').contains('\0')) {
        return Err(Cause::NotText.at(1));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(crate) fn count_lines(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// Trims, turns no-break spaces into spaces, and composes.
pub(crate) fn clean(text: &str, unicode: &dyn Unicode) -> String {
    let text = trim(text);
    if text.is_ascii() { text.to_owned() } else { unicode.nfc(&text.replace('\u{a0}', " ")) }
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}' | '\u{200b}'))
}

/// Folded letters and digits alone, so that `Valid From` equals `valid_from`.
pub(crate) fn keyword(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}
