//! Takes out of a message what its app never showed as words: citations, reasoning and tool calls.

/// ChatGPT frames a citation or a widget with characters of the private-use area.
const OPENS: &str = "\u{e200}";
const CLOSES: &str = "\u{e201}";
const PARTS: char = '\u{e202}';

/// What opens and closes a part of a reply that is folded away.
const FOLDED: [(&str, &str); 8] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<antThinking>", "</antThinking>"),
    ("<details type=\"reasoning\"", "</details>"),
    ("<details type=\"tool_calls\"", "</details>"),
    ("<details type=\"code_interpreter\"", "</details>"),
    ("```\nThis block is not supported on your current device", "```"),
    (":contentReference[", "}"),
];

/// For anybody's words, since users paste replies into their own messages.
pub fn without_citations(text: &str) -> String {
    let text = replace(text, OPENS, CLOSES, |inside| Some(shown_words(inside)));
    // The same brackets are ordinary punctuation in Chinese, Japanese and Korean.
    let cites = |inside: &str| {
        let is_turn = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        inside.contains('†')
            || inside.starts_with("oaicite:")
            || inside.strip_prefix("turn").is_some_and(is_turn)
    };
    let mut text = replace(&text, "【", "】", |inside| cites(inside).then(String::new));
    text.retain(|c| !('\u{e200}'..='\u{e206}').contains(&c));
    text
}

/// For a reply. Code that is about such tags keeps them.
pub fn without_folded(text: String) -> String {
    FOLDED
        .iter()
        .fold(text, |text, (opens, closes)| replace(&text, opens, closes, |_| Some(String::new())))
}

/// `[1]` and `[2, 3]`, in a reply that has a list of sources.
pub fn without_footnotes(text: &str) -> String {
    let is_footnote = |inside: &str| inside.split(',').all(|it| it.trim().parse::<u8>().is_ok());
    replace(text, "[", "]", |inside| is_footnote(inside).then(String::new))
}

/// The name of an entity and the label of a link are part of the sentence.
fn shown_words(inside: &str) -> String {
    let mut parts = inside.split(PARTS);
    let (kind, words) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match kind {
        "entity" | "product_entity" => {
            match serde_json::from_str::<Vec<&serde_json::value::RawValue>>(words) {
                Ok(fields) => {
                    let name = fields.get(1).and_then(|name| serde_json::from_str(name.get()).ok());
                    name.unwrap_or_default()
                }
                Err(_) => words.into(),
            }
        }
        "url" | "link_title" | "video" => words.into(),
        _ => String::new(),
    }
}

/// Puts `shown` of its inside, unless that is `None`, in place of each marker that is not in code.
fn replace(
    text: &str,
    opens: &str,
    closes: &str,
    shown: impl Fn(&str) -> Option<String>,
) -> String {
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    let mut is_code = false;
    while let Some(start) = rest.find(opens) {
        let after = &rest[start + opens.len()..];
        let Some(length) = after.find(closes) else { break };
        // Of two openings before one closing, the first opens nothing.
        let stray = after[..length].rfind(opens).map_or(0, |at| at + opens.len());
        let end = start + opens.len() + length + closes.len();
        let (before, marker) = rest[..end].split_at(start + stray);
        is_code ^= opens.is_ascii() && before.matches('`').count() % 2 == 1;
        kept.push_str(before);
        rest = &rest[end..];
        match shown(&after[stray..length]).filter(|_| !is_code) {
            None => kept.push_str(marker),
            Some(words) if words.is_empty() && !rest.starts_with(char::is_alphanumeric) => {
                kept.truncate(kept.trim_end_matches(' ').len());
            }
            Some(words) => kept.push_str(&words),
        }
    }
    kept + rest
}
