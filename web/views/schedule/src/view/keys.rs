//! Keys for stepping.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::playing::Playing;

/// Heard while the focus is inside the widget.
pub fn while_reading(playing: Playing, event: &KeyboardEvent) {
    if has_modifier(event) || is_in(event, "textarea, select, .scroll") {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => playing.move_by(-1),
        "ArrowRight" => playing.move_by(1),
        _ => return,
    }
    event.prevent_default();
}

/// A presenter's remote control sends these, and cannot know where the focus is. So they are
/// heard anywhere on the page, and no menu gets them.
pub fn while_presenting(playing: Playing, event: &KeyboardEvent) {
    match event.key().as_str() {
        _ if has_modifier(event) => return,
        "PageUp" | "ArrowUp" | "ArrowLeft" => playing.move_by(-1),
        "PageDown" | "ArrowDown" | "ArrowRight" => playing.move_by(1),
        " " if !is_in(event, "button, select") => playing.move_by(1),
        "Home" => playing.go_to(0),
        "End" => playing.go_to(usize::MAX),
        "Escape" => playing.is_presenting.set(false),
        _ => return,
    }
    event.prevent_default();
    event.stop_propagation();
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

fn is_in(event: &KeyboardEvent, selector: &str) -> bool {
    // Outside the shadow root, the event's own target is the whole widget.
    let target = event.composed_path().get(0).dyn_into::<Element>();
    target.is_ok_and(|target| target.matches(selector) == Ok(true))
}
