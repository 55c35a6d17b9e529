//! From bytes to clean text.

use std::borrow::Cow;

use palimpsest_formats::Unicode;

use crate::limits::MOST_MILLION_PARTS;
use crate::{Cause, Problem};

/// Borrows plain UTF-8, since a benchmark's file runs to hundreds of megabytes.
pub fn decode<'a>(bytes: &'a [u8], unicode: &dyn Unicode) -> Result<Cow<'a, str>, Problem> {
    let parts = bytes.iter().filter(|byte| matches!(byte, b'\n' | b',' | b'[' | b'{')).count();
    if parts > MOST_MILLION_PARTS * 1_000_000 {
        return Err(Cause::TooManyParts.at(1));
    }
    let is_plain = !b"\0\r\x1a".iter().any(|byte| bytes.contains(byte));
    match std::str::from_utf8(bytes) {
        Ok(text) if is_plain => Ok(text.trim_start_matches('\u{feff}').into()),
        _ => palimpsest_formats::read_text(bytes, unicode).map(Cow::Owned).map_err(|problem| {
            let is_office = problem.cause == palimpsest_formats::Cause::Workbook;
            if is_office { Cause::Document } else { Cause::UnknownEncoding }.at(problem.line)
        }),
    }
}

/// These would otherwise pass for one long message from the user.
pub fn is_document(text: &str) -> bool {
    let text = text.trim_start();
    ["<!doctype html", "<html", "%pdf-", "{\\rtf"]
        .iter()
        .any(|mark| text.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark)))
}

/// What is inside a Markdown fence that surrounds the whole text. Lines keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = || {
        let fenced = text.strip_prefix("```")?.trim_end().strip_suffix("\n```")?;
        Some(&fenced[fenced.find('\n')?..]).filter(|inside| !inside.contains("\n```"))
    };
    inside().unwrap_or(text)
}

/// Trimmed and in NFC, with plain spaces, and without NULs or a terminal's colour codes.
pub fn clean(text: &str, unicode: &dyn Unicode) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['\0', '\u{1b}', '\u{a0}']) {
        plain.push_str(&rest[..at]);
        rest = &rest[at..];
        rest = if let Some(after) = rest.strip_prefix('\u{a0}') {
            plain.push(' ');
            after
        } else {
            after_colour(rest).unwrap_or(&rest[1..])
        };
    }
    plain.push_str(rest);
    if plain.is_ascii() { plain.trim().into() } else { unicode.nfc(plain.trim()) }
}

fn after_colour(text: &str) -> Option<&str> {
    let code = text.strip_prefix("\u{1b}[")?;
    code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
}

/// White space, and the invisible marks that messengers put around names.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}' | '\u{202c}')
}

/// Whether it ends as a sentence does.
pub fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '’', ')', '*', ' '])
        .ends_with(['.', '?', '!', '…', '。', '？', '！'])
}
