//! What the model sees of the ledger.

use palimpsest_agent::Message;
use palimpsest_reading::terms::terms;

use super::Line;
use super::passage::plain;

/// A pad of 300 characters holds about this many, and the model was trained on no more.
const MOST_LINES: usize = 12;

/// All the lines, or of too many those that share most words with the text, and then the newest.
pub fn nearest(lines: &[Line], text: &str) -> Vec<Line> {
    let mut places = Vec::from_iter(0..lines.len());
    if lines.len() > MOST_LINES {
        let said = terms(text);
        places.sort_by_cached_key(|&at| {
            let shared = terms(&lines[at].told()).iter().filter(|term| said.contains(term)).count();
            std::cmp::Reverse((shared, at))
        });
        places.truncate(MOST_LINES);
        places.sort_unstable();
    }
    places.into_iter().map(|at| lines[at].clone()).collect()
}

/// The ledger comes first, so that a server need not read it again until it changes.
pub fn messages(lines: &[Line], request: &str) -> Vec<Message> {
    let told = Vec::from_iter(lines.iter().map(|line| plain(&line.told()))).join("\n");
    vec![
        Message::new("system", if lines.is_empty() { "empty" } else { &told }),
        Message::new("user", request),
    ]
}
