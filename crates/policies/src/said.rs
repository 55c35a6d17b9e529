//! What the user has said. What an assistant says is no evidence about them.

use palimpsest_agent::{Chat, Turn};
use palimpsest_reading::Sentence;

/// Each with its place in the conversation.
pub fn turns(chat: &Chat) -> impl Iterator<Item = (usize, &str)> {
    let spoken = chat.turns.iter().enumerate().filter(|(_, turn)| matches!(turn, Turn::User(_)));
    spoken.map(|(at, turn)| (at, turn.text()))
}

pub fn sentences(chat: &Chat) -> Vec<Sentence<'_>> {
    turns(chat)
        .flat_map(|(at, text)| {
            palimpsest_text::sentences(text).map(move |it| Sentence::new(it, at))
        })
        .filter(|sentence| !sentence.words.is_empty())
        .collect()
}
