//! Keeps a keyboard user's place when the control that they have just used goes away.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

const CONTROLS: &str = "button, input, select, textarea, summary, [tabindex='0']";

/// Listens until the result is dropped.
pub fn keep_focus(container: &HtmlElement) -> [EventListener; 3] {
    // Capturing, since the view may be rebuilt before the event has bubbled.
    let options = EventListenerOptions::run_in_capture_phase();
    ["click", "change", "keydown"].map(|name| {
        EventListener::new_with_options(container, name, options, |event| _ = watch(event))
    })
}

/// The focus goes to whichever control now has the lost one's place, or to the nearest before it.
fn watch(event: &Event) -> Option<()> {
    let container: HtmlElement = event.current_target()?.unchecked_into();
    let used: HtmlElement = container.query_selector(":focus-visible").ok()??.unchecked_into();
    let controls = container.query_selector_all(CONTROLS).ok()?;
    let place = (0..controls.length()).find(|&at| used.is_same_node(controls.get(at).as_ref()))?;
    request_animation_frame(move || {
        let is_lost = || !container.matches(":focus-within").unwrap_or(true);
        let has_gone = used.offset_parent().is_none();
        let Ok(controls) = container.query_selector_all(CONTROLS) else { return };
        let is_nowhere = document().active_element() == document().body().map(Into::into);
        for at in (0..=place).rev().filter(|_| has_gone && is_nowhere && is_lost()) {
            controls.get(at).map(|control| control.unchecked_into::<HtmlElement>().focus());
        }
    });
    Some(())
}
