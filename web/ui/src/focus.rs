//! Keeps a keyboard user's place when the control that they have just used goes away.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

const EVENTS: [&str; 3] = ["click", "change", "keydown"];
const CONTROLS: &str = "button, input, select, textarea, summary, [tabindex='0']";

/// Listens until it is dropped.
pub struct FocusKeeper {
    container: HtmlElement,
    listener: Closure<dyn Fn(Event)>,
}

impl FocusKeeper {
    pub fn new(container: HtmlElement) -> Self {
        let listener = Closure::<dyn Fn(Event)>::new(|event| _ = watch(&event));
        for name in EVENTS {
            // Capturing, since the view may be rebuilt before the event has bubbled.
            let listener = listener.as_ref().unchecked_ref();
            _ = container.add_event_listener_with_callback_and_bool(name, listener, true);
        }
        Self { container, listener }
    }
}

impl Drop for FocusKeeper {
    fn drop(&mut self) {
        for name in EVENTS {
            let listener = self.listener.as_ref().unchecked_ref();
            _ = self.container.remove_event_listener_with_callback_and_bool(name, listener, true);
        }
    }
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
