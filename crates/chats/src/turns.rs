//! Gathers a conversation's turns, of which only some may say when they were said.

use palimpsest_agent::{Chat, Turn};

/// With its time, in seconds since 1970.
pub type Timed = (Turn, Option<i64>);

/// A turn with no time takes that of the turn before. The first takes `start`, or else the first
/// time there is.
pub fn chat_of(timed: Vec<Timed>, start: Option<i64>) -> Chat {
    let first = timed.iter().find_map(|(_, time)| *time);
    let times = first.map(|first| {
        let carry = |last: &mut i64, (_, time): &Timed| {
            *last = time.unwrap_or(*last);
            Some(*last)
        };
        timed.iter().scan(start.map_or(first, |start| start.min(first)), carry).collect()
    });
    let turns = timed.into_iter().map(|(turn, _)| turn).collect();
    Chat { turns, times: times.unwrap_or_default(), ..Chat::default() }
}
