//! Asking a model what a message says, and checking its reply.
//!
//! A prompt holds the message and at most the assistant's question before it, and nothing from the
//! memory. So it can leak no fact, and the reply cannot depend on the order of an import.

pub mod general;
pub mod note_taker;

use palimpsest_text::has_hangul;

/// A value in the text's own spelling, if the text has it in whole words.
fn copied<'a>(value: &str, text: &'a str) -> Option<&'a str> {
    let value = value.trim();
    // Korean writes a particle on to its noun.
    let joins = |c: char| c.is_alphanumeric() && !has_hangul(c.encode_utf8(&mut [0; 4]));
    let plain = |text: &str| text.to_lowercase().replace('’', "'");
    let (wanted, length) = (plain(value), value.chars().count());
    let starts = text.char_indices().map(|(at, _)| at);
    starts.filter(|&at| !text[..at].ends_with(char::is_alphanumeric)).find_map(|at| {
        let rest = &text[at..];
        let (found, after) =
            rest.split_at(rest.char_indices().nth(length).map_or(rest.len(), |(end, _)| end));
        (length > 0 && !after.starts_with(joins) && plain(found) == wanted).then_some(found)
    })
}
