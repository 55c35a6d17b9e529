//! Puts conversations in date order.

use palimpsest_agent::Chat;
use palimpsest_text::Moment;

/// Ties keep their order. So does the whole list, if any date cannot be read.
pub fn oldest_first(mut chats: Vec<Chat>) -> Vec<Chat> {
    let moment = |chat: &Chat| Moment::parse(&chat.date);
    if chats.iter().all(|chat| moment(chat).is_some()) {
        chats.sort_by_cached_key(moment);
    }
    chats
}
