//! Puts conversations in date order.

use palimpsest_agent::{Chat, Moment};

/// Ties keep their order. So does the whole list, if any date cannot be read.
pub fn oldest_first(chats: Vec<Chat>) -> Vec<Chat> {
    let moments: Option<Vec<Moment>> = chats.iter().map(|chat| Moment::parse(&chat.date)).collect();
    let Some(moments) = moments else { return chats };
    // Insertion, because the standard sort weighs kilobytes in wasm.
    let mut order: Vec<usize> = Vec::new();
    for (index, moment) in moments.iter().enumerate() {
        order.insert(order.partition_point(|&earlier| moments[earlier] <= *moment), index);
    }
    let mut chats = chats;
    order.into_iter().map(|index| std::mem::take(&mut chats[index])).collect()
}
