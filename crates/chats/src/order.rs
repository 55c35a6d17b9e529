//! Puts conversations in date order.

use palimpsest_agent::{Chat, timeline};

/// By their first turns. Ties keep their order, and one with no date stays behind the one before it.
pub fn oldest_first(chats: Vec<Chat>) -> Vec<Chat> {
    let mut latest = i64::MIN;
    let starts = timeline(&chats).into_iter().map(|times| {
        latest = times.first().copied().unwrap_or(latest);
        latest
    });
    let mut dated = Vec::from_iter(starts.zip(chats));
    dated.sort_by_key(|(start, _)| *start);
    dated.into_iter().map(|(_, chat)| chat).collect()
}
