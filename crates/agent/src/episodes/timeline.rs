//! When each turn was said, and the order in which to read conversations that overlap.

use palimpsest_text::Moment;

use crate::{Chat, Turn};

/// After so many seconds of silence, a conversation is being taken up again.
const BREAK: i64 = 6 * 60 * 60;

/// The time of each turn of each conversation, in seconds since 1970.
///
/// A conversation with no date takes the last time of the one before it, or else the first time
/// that is known. If none has a date, they are a day apart from 1970-01-01 on.
pub fn timeline(chats: &[Chat]) -> Vec<Vec<i64>> {
    let start = |chat: &Chat| {
        chat.times.first().copied().or_else(|| Moment::parse(&chat.date).map(Moment::seconds))
    };
    let mut latest = chats.iter().find_map(start);
    let times = |(chat, day): (&Chat, i64)| {
        latest = chat.times.last().copied().or_else(|| start(chat)).or(latest);
        let mut times = chat.times.clone();
        times.resize(chat.turns.len(), latest.unwrap_or(Moment(day * Moment::DAY).seconds()));
        times
    };
    chats.iter().zip(0..).map(times).collect()
}

/// Conversations as a policy should read them: everything in the order in which it was said.
///
/// One whose turns have times is cut wherever it rested for six hours, or another conversation
/// came between. Each later part keeps the title and has its own date. A reply stays with its question.
pub fn in_sittings(chats: Vec<Chat>) -> Vec<Chat> {
    if chats.iter().all(|chat| chat.times.is_empty()) {
        return chats;
    }
    let times = timeline(&chats);
    let mut order = Vec::new();
    for (at, (chat, times)) in chats.iter().zip(&times).enumerate() {
        let mut asked = i64::MIN;
        for (turn, &time) in times.iter().enumerate() {
            // A clock that ran backwards must not reorder a conversation.
            if turn == 0 || matches!(chat.turns[turn], Turn::User(_)) {
                asked = asked.max(time);
            }
            order.push((asked, at, turn));
        }
    }
    order.sort_unstable();
    let sittings = order.chunk_by(|a, b| a.1 == b.1 && b.0.saturating_sub(a.0) < BREAK);
    let sitting = |turns: &[(i64, usize, usize)]| {
        let (time, at, first) = turns[0];
        let (chat, range) = (&chats[at], first..first + turns.len());
        let is_timed = !chat.times.is_empty();
        Chat {
            title: chat.title.clone(),
            date: if first == 0 { chat.date.clone() } else { date_like(&chat.date, time) },
            turns: chat.turns[range.clone()].to_vec(),
            times: if is_timed { times[at][range].to_vec() } else { Vec::new() },
        }
    };
    sittings.map(sitting).collect()
}

/// Said to be in UTC only if the conversation's own date is.
fn date_like(date: &str, seconds: i64) -> String {
    Moment::from_seconds(seconds).iso() + if date.ends_with(" UTC") { " UTC" } else { "" }
}
