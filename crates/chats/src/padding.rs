//! Buries an episode's conversations among unrelated ones.

use palimpsest_agent::{Chat, Episode};
use palimpsest_text::Moment;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Adds fillers, none twice, at seeded places until there are `total` conversations, and dates
/// them to fit. An episode that is long enough already stays as it is. `None` if there are too
/// few fillers. A seed gives the same result on every platform.
pub fn pad(episode: &Episode, fillers: &[Chat], total: usize, seed: u64) -> Option<Episode> {
    let own = &episode.chats;
    let mut dice = Pcg32::seed_from_u64(seed);
    // A `u32`, since `usize` differs between platforms.
    let mut below = |count: usize| dice.random_range(0..count as u32) as usize;

    let mut unused: Vec<&Chat> = fillers.iter().collect();
    let mut order: Vec<(&Chat, bool)> = own.iter().map(|chat| (chat, true)).collect();
    while order.len() < total {
        if unused.is_empty() {
            return None;
        }
        let filler = unused.swap_remove(below(unused.len()));
        if !filler.turns.is_empty() && order.iter().all(|(chat, _)| chat.turns != filler.turns) {
            order.insert(below(order.len() + 1), (filler, false));
        }
    }

    // Titles on the fillers alone would give them away.
    let has_titles = own.iter().any(|chat| !chat.title.is_empty());
    let (mut chats, mut passed) = (Vec::new(), 0);
    for run in order.chunk_by(|a, b| !a.1 && !b.1) {
        if let [(chat, true)] = run {
            chats.push((*chat).clone());
            passed += 1;
            continue;
        }
        for (place, (filler, _)) in (1..).zip(run) {
            chats.push(Chat {
                title: if has_titles { filler.title.clone() } else { String::new() },
                date: date_in_gap(episode, passed, place, run.len() as i64),
                turns: filler.turns.clone(),
                times: Vec::new(),
            });
        }
    }
    Some(Episode { chats, ..episode.clone() })
}

/// The date of filler `place` of the `count` that follow `passed` of the episode's conversations.
fn date_in_gap(episode: &Episode, passed: usize, place: i64, count: i64) -> String {
    let before = episode.chats[..passed].last().map(|chat| chat.date.as_str());
    let after = episode.chats.get(passed).map_or(&episode.asked_on, |chat| &chat.date);
    let neighbour = before.unwrap_or(after);
    let span = (count + 1) * Moment::DAY;
    let (start, end) = match (before.map(Moment::parse), Moment::parse(after)) {
        (Some(Some(start)), Some(end)) => (start.0, end.0.max(start.0)),
        (Some(Some(start)), None) => (start.0, start.0 + span),
        (None, Some(end)) => (end.0 - span, end.0),
        // Such as "Two weeks later", which can only be shared.
        _ => return neighbour.into(),
    };
    let moment = Moment(start + (end - start) * place / (count + 1));
    if neighbour.contains('/') { moment.longmemeval() } else { moment.iso() }
}
