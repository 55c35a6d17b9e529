//! Where sentences end.

/// A longer stretch without a stop is cut, so that any sentence fits in a prompt.
const LONGEST: usize = 480;
const ABBREVIATIONS: &str = "dr mr mrs ms st mt vs jr sr e.g i.e a.m p.m u.s";

/// The sentences of a text, trimmed. A line break ends one too.
pub fn sentences(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let mut last_space = None;
        let end = rest.char_indices().find_map(|(at, c)| {
            if at > LONGEST {
                return Some(last_space.unwrap_or(at));
            }
            last_space = c.is_whitespace().then_some(at).or(last_space);
            (c == '\n' || c.is_whitespace() && is_finished(&rest[..at])).then_some(at)
        });
        let (sentence, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        (!sentence.is_empty()).then(|| sentence.trim_end())
    })
}

fn is_finished(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '”', ')']);
    let last = text.rsplit(' ').next().unwrap_or_default().trim_end_matches('.');
    text.ends_with(['!', '?', '。'])
        || text.ends_with('.')
            && !ABBREVIATIONS.split(' ').any(|short| last.eq_ignore_ascii_case(short))
}
