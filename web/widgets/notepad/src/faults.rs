//! What a game refuses, in the reader's language.

use palimpsest_agent::{GameError, PAD_CHARACTERS, PadError, StoryError};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

pub fn overflow(error: PadError, lang: Language) -> String {
    match error {
        PadError::TooManyCharacters(count) => {
            t!(lang, pad.over, over = count - PAD_CHARACTERS, size = PAD_CHARACTERS)
        }
        PadError::TooManyBytes(_) => t!(lang, pad.stacked_marks).into(),
    }
}

/// `place` is a field of the scenario.
pub fn refused_move(place: &str, error: GameError, lang: Language) -> String {
    match error {
        GameError::Pad(error) => format!("{place}: {}", overflow(error, lang)),
        GameError::OutOfTurn => t!(lang, scenario.out_of_turn, place),
        GameError::NothingToMark => t!(lang, scenario.nothing_to_mark, place),
    }
}

pub fn story(error: &StoryError, lang: Language) -> String {
    let korean = match error {
        StoryError::Empty => ko!(story.empty).into(),
        StoryError::NoValue(question) => ko!(story.no_value, question),
        StoryError::QuoteNotFound { question, quote } => {
            ko!(story.quote_not_found, question, quote)
        }
    };
    t!(lang, scenario.story, error = lang.pick(error.to_string(), korean))
}
