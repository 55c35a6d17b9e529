//! Typing that is safe for input methods.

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
