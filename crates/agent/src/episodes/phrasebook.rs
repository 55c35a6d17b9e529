//! The written exchanges that stories and episodes are assembled from.

use palimpsest_text::Language;
use serde::Deserialize;

/// What the user says, with `{}` for a value, and what the assistant replies.
pub(crate) type Exchange = (String, String);

#[derive(Deserialize)]
pub(crate) struct Phrasebook {
    pub title: String,
    pub headings: Vec<String>,
    pub small_talk: Vec<Exchange>,
    pub topics: Vec<Topic>,
}

#[derive(Deserialize)]
pub(crate) struct Topic {
    pub question: String,
    pub values: Vec<String>,
    pub openings: Vec<Exchange>,
    /// Each gives a new value in passing.
    pub updates: Vec<Exchange>,
    /// Each gives a value that is somebody else's, or only a plan.
    pub decoys: Vec<Exchange>,
}

impl Phrasebook {
    pub(crate) fn load(language: Language) -> Self {
        let json = match language {
            Language::English => include_str!("../../../../static/stories/en/phrasebook.json"),
            Language::Korean => include_str!("../../../../static/stories/ko/phrasebook.json"),
        };
        serde_json::from_slice(json.as_bytes()).expect("the tests parse both phrasebooks")
    }
}

/// Puts in the value, and the Korean particle that suits it where the text has `{}[이/가]`.
pub(crate) fn fill((user, assistant): Exchange, value: &str) -> Exchange {
    let last_consonant = value
        .chars()
        .last()
        .and_then(|c| (c as u32).checked_sub('가' as u32))
        .map_or(0, |n| n % 28);
    let Some((before, after)) = user.split_once("{}") else { return (user, assistant) };
    let choice = after.strip_prefix('[').and_then(|after| after.split_once(']'));
    let (particle, after) = match choice
        .and_then(|(pair, after)| Some((pair.split_once('/')?, after)))
    {
        // 로 also follows ㄹ, the eighth final consonant.
        Some((("으로", open), after)) if last_consonant == 8 => (open, after),
        Some(((closed, open), after)) => (if last_consonant == 0 { open } else { closed }, after),
        None => ("", after),
    };
    (format!("{before}{value}{particle}{after}"), assistant)
}
