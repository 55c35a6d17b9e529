//! Fits a conversation into a model's context, a part at a time.

use super::{Call, Purpose, Run, prompts};
use crate::{Chat, Turn};

/// With less room than this for the conversation, the call is refused and not split.
const SMALLEST_PART: usize = 64;

pub fn transcript(chat: &Chat) -> String {
    let line = |turn: &Turn| {
        format!(
            "{}: {}",
            if matches!(turn, Turn::User(_)) { "user" } else { "assistant" },
            turn.text()
        )
    };
    chat.turns.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// In thirds of a token. An English-centred tokenizer spends up to a token on each digit, and on
/// each byte of another script.
fn cost(byte: u8) -> usize {
    if byte.is_ascii() && !byte.is_ascii_digit() { 1 } else { 3 }
}

/// A high guess, since no tokenizer is at hand.
pub fn tokens(text: &str) -> usize {
    text.bytes().map(cost).sum::<usize>().div_ceil(3)
}

/// Reads on from byte `from` of a conversation, as far as there is room.
pub fn call(run: &Run, chat: usize, from: usize, context: usize) -> Call {
    let text = transcript(&run.chats[chat]);
    // The paper's cap, raised for a script that needs more tokens to fill the same budget.
    let max_tokens = (run.settings.budget * tokens(&text) / text.chars().count().max(1)).max(64);
    let with = |end: usize| Call {
        messages: prompts::to_rewrite(run, &run.chats[chat], &text[from..end]),
        max_tokens,
        grammar: None,
        purpose: Purpose::Notes { chat, upto: (end < text.len()).then_some(end) },
    };
    let room = context.saturating_sub(with(from).tokens() + 1).max(SMALLEST_PART);
    with(from + end_of_part(&text[from..], room))
}

/// At the end of a line, or else of a word, unless that would waste half of the room.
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
