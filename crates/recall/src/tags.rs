//! Finding tags in a text, and telling when a question mentions one.

use palimpsest_reading::terms::{Script, Word, english, fold, korean, terms, words};

const MOST_EXTRACTED: usize = 12;

/// Hashtags, mentions, names, codes and Korean nouns, as they are written.
pub fn extract(text: &str) -> Vec<String> {
    let mut tags: Vec<String> = Vec::new();
    for tag in words(text).filter_map(|word| as_tag(&word, &text[..word.start])) {
        if !tags.iter().any(|known| known.eq_ignore_ascii_case(tag)) {
            tags.push(tag.into());
        }
        if tags.len() == MOST_EXTRACTED {
            break;
        }
    }
    tags
}

fn as_tag<'a>(word: &Word<'a>, before: &str) -> Option<&'a str> {
    let marked = before.strip_suffix(['#', '@']);
    if marked.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric)) {
        return Some(word.text);
    }
    match word.script {
        Script::Spaced => is_name(word.text, before).then_some(word.text),
        Script::Hangul => korean::noun(word.text),
        Script::Unspaced => None,
    }
}

fn is_name(word: &str, before: &str) -> bool {
    // A capital says nothing at the start of a sentence.
    let opens_sentence =
        !before.trim_end_matches(' ').ends_with(|c: char| c.is_alphanumeric() || c == ',');
    let has_capital = word.chars().skip(usize::from(opens_sentence)).any(char::is_uppercase);
    let is_code =
        word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_digit());
    (has_capital || is_code) && !english::is_stop_word(&fold(word))
}

/// What each distinct tag is indexed under: its terms, or itself if it has none (`IT`, an emoji).
pub fn keys(tags: &[String]) -> Vec<String> {
    let key = |tag: &String| {
        let mut parts = terms(tag);
        // A tag has no particle, so the `회` that `회의` also gives must not be asked of a question.
        parts.retain(|part| {
            part.chars().count() > 1 || words(tag).any(|word| fold(word.text) == *part)
        });
        if parts.is_empty() { fold(tag.trim()) } else { parts.join(" ") }
    };
    let mut keys: Vec<String> = tags.iter().map(key).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// Whether the question's sorted terms include all of the tag's.
pub fn is_mentioned(key: &str, asked: &[String]) -> bool {
    key.split(' ').all(|term| asked.binary_search_by(|other| other.as_str().cmp(term)).is_ok())
}
