//! Typing that is safe for input methods, and the pad's limit in words.

use palimpsest_agent::{PAD_CHARACTERS, PadError};
use palimpsest_text::Language;
use palimpsest_ui::tr;
use web_sys::KeyboardEvent;

/// What Safari reports for the Enter that ends a composition, having already cleared `isComposing`.
const INPUT_METHOD_KEY: u32 = 229;

/// An Enter that means "go on", and not one that finishes a Hangul syllable or is held down.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY;
    let is_enter = event.key() == "Enter" && !event.shift_key() && !is_composing;
    if is_enter {
        event.prevent_default();
    }
    is_enter && !event.repeat()
}

pub fn describe_overflow(error: PadError, lang: Language) -> String {
    match error {
        PadError::TooManyCharacters(count) => {
            let over = count - PAD_CHARACTERS;
            tr!(
                lang,
                "That is {over} over the {PAD_CHARACTERS} characters that fit.",
                "{PAD_CHARACTERS}자를 {over}자 넘었습니다."
            )
        }
        PadError::TooManyBytes(_) => tr!(
            lang,
            "That has too many stacked marks to fit.",
            "겹쳐 쓴 기호가 너무 많아 들어가지 않습니다."
        ),
    }
}
