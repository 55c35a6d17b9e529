//! How much of a model's context a text takes.

/// In thirds of a token. An English-centred tokenizer spends up to a token on each digit, and on
/// each byte of another script.
fn cost(byte: u8) -> usize {
    if byte.is_ascii() && !byte.is_ascii_digit() { 1 } else { 3 }
}

/// A high guess at its length in tokens, since no tokenizer is at hand.
pub fn estimate_tokens(text: &str) -> usize {
    text.bytes().map(cost).sum::<usize>().div_ceil(3)
}

/// The byte at which to cut a text so that its start fits in `room` tokens: at the end of a line, or
/// else of a word, unless that would waste half of the room.
pub fn end_of_part(text: &str, room: usize) -> usize {
    let mut spent = 0;
    let is_over = |byte| {
        spent += cost(byte);
        spent / 3 >= room
    };
    let Some(over) = text.bytes().position(is_over) else { return text.len() };
    let limit = (0..=over).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let after = |mark| text[..limit].rfind(mark).map(|at| at + 1).filter(|&end| end > limit / 2);
    after('\n').or_else(|| after(' ')).unwrap_or(limit)
}
