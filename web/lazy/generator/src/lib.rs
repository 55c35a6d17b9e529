//! The generators, with their phrase books, and the written stories. The agent and the notepad call them from their `late.rs`.

use palimpsest_agent::{DifficultyError, generate_episode, stories};
use palimpsest_text::Language;
use palimpsest_words::ko;
use wasm_bindgen::prelude::*;

/// Takes a `Difficulty` and gives a `Result<Episode, String>`, both as JSON. The episode is in
/// `written_in`, and a refusal in `lang`.
#[wasm_bindgen]
pub fn generate(seed: u32, written_in: &str, difficulty: &[u8], lang: &str) -> Vec<u8> {
    let difficulty = serde_json::from_slice(difficulty).expect("both bundles are of one build");
    let episode = generate_episode(seed, Language::from_tag(written_in), &difficulty);
    serde_json::to_vec(&episode.map_err(|error| explain(error, Language::from_tag(lang))))
        .expect("plain data")
}

/// The episodes of one of the notepad's written stories, as JSON.
#[wasm_bindgen]
pub fn written(name: &str, lang: &str) -> Vec<u8> {
    let story = stories(Language::from_tag(lang)).into_iter().find(|(own, _)| *own == name);
    serde_json::to_vec(&story.expect("both bundles are of one build").1.episodes(name))
        .expect("plain data")
}

/// A story for the notepad, as JSON.
#[wasm_bindgen]
pub fn story(seed: u32, lang: &str) -> Vec<u8> {
    serde_json::to_vec(&palimpsest_agent::generate(seed, Language::from_tag(lang)))
        .expect("plain data")
}

fn explain(error: DifficultyError, lang: Language) -> String {
    match (lang, error) {
        (Language::English, error) => format!("The {error}."),
        (_, DifficultyError::OutOfRange { setting, least, most, given }) => {
            ko!(difficulty.out_of_range, setting, least, most, given)
        }
        (_, DifficultyError::TooFewConversations { needed, given }) => {
            ko!(difficulty.too_few, needed, given)
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::Difficulty;

    use super::*;

    #[test]
    fn settings_that_do_not_fit_are_refused_in_the_readers_language() {
        let cramped =
            Difficulty { conversations: Some(4), values: Some(4), ..Difficulty::default() };
        let error = generate_episode(1, Language::English, &cramped).unwrap_err();
        assert!(explain(error.clone(), Language::English).contains("must be at least"));
        assert!(explain(error, Language::Korean).contains("지금은 4개입니다"));
    }
}
