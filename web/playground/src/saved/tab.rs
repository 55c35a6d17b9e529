//! Carries every widget's work, and the builder's, through a reload. It goes in sessionStorage,
//! which needs no consent on a shared computer, since it is gone once the tab is closed.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_storage::{SessionStorage, Storage};
use leptos::prelude::*;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

use super::shelf::WidgetElement;

/// With the format's version.
const PREFIX: &str = "palimpsest-work-1 ";
/// Names the place of an element whose work is kept.
const ATTRIBUTE: &str = "data-place";

/// As the element takes it. In storage the scenario is packed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Work {
    scenario: String,
    is_private: bool,
}

#[derive(Clone, Copy)]
pub struct TabWork {
    /// The places that the reader has touched. An example that merely changes language is not work.
    handled: StoredValue<BTreeSet<String>>,
    /// Those among them that have changed since they were stored.
    changed: StoredValue<BTreeSet<String>>,
}

impl TabWork {
    /// `is_shelved` tells, by an element's id, that its work is safe in the reader's saved work.
    pub fn start(is_shelved: impl Fn(&str) -> bool + Copy + 'static) -> Self {
        let tab = Self { handled: Default::default(), changed: Default::default() };
        for name in ["pointerdown", "click", "keydown", "input", "drop"] {
            listen(name, move |event| tab.handled.write_value().extend(place_of(event)));
        }
        listen("palimpsest-change", move |event| {
            let place = place_of(event).filter(|place| tab.handled.read_value().contains(place));
            tab.changed.write_value().extend(place);
        });
        // A phone may discard a tab that is hidden, with no further event.
        for name in ["visibilitychange", "pagehide"] {
            listen(name, move |_| _ = tab.store(is_shelved));
        }
        listen("beforeunload", move |event| {
            if !tab.store(is_shelved) {
                event.prevent_default();
            }
        });
        tab
    }

    /// The work that was in this place before the page was loaded, for an element's `resumed`.
    pub fn resume(self, place: &str) -> Option<JsValue> {
        let stored: Work = is_allowed().then(|| SessionStorage::get(key(place)).ok())??;
        self.note_handled(place);
        serde_wasm_bindgen::to_value(&Work { scenario: unpack(&stored.scenario)?, ..stored }).ok()
    }

    /// Keeps the work of a page that is no widget. If it cannot, nothing older is left in its place.
    pub fn keep(self, place: &str, work: Option<&str>) {
        if is_allowed() && work.is_none_or(|it| SessionStorage::set(key(place), pack(it)).is_err())
        {
            SessionStorage::delete(key(place));
        }
    }

    pub fn kept(self, place: &str) -> Option<String> {
        unpack(&is_allowed().then(|| SessionStorage::get::<String>(key(place)).ok())??)
    }

    /// For a place that the reader changes from outside its element.
    pub fn note_handled(self, place: &str) {
        self.handled.write_value().insert(place.into());
    }

    pub fn is_handled(self, place: &str) -> bool {
        self.handled.read_value().contains(place)
    }

    pub fn clear(self) {
        self.changed.write_value().clear();
        let Some(storage) = is_allowed().then(SessionStorage::raw) else { return };
        let keys =
            Vec::from_iter((0..SessionStorage::length()).filter_map(|at| storage.key(at).ok()?));
        keys.iter().filter(|key| key.starts_with(PREFIX)).for_each(SessionStorage::delete);
    }

    /// Whether all of it could be stored.
    fn store(self, is_shelved: impl Fn(&str) -> bool) -> bool {
        let mut changed = self.changed.write_value();
        for (place, element) in kept_elements() {
            let is_safe = if is_shelved(&element.id()) {
                is_allowed().then(|| SessionStorage::delete(key(&place)));
                true
            } else {
                !changed.contains(&place) || write(&place, &element)
            };
            if is_safe {
                changed.remove(&place);
            }
        }
        changed.is_empty()
    }
}

fn listen(name: &'static str, listener: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, listener).forget();
}

fn place_of(event: &Event) -> Option<String> {
    event.target()?.dyn_ref::<Element>()?.get_attribute(ATTRIBUTE)
}

fn kept_elements() -> impl Iterator<Item = (String, WidgetElement)> {
    let found = document().query_selector_all(&format!("[{ATTRIBUTE}]")).expect("a valid selector");
    (0..found.length()).filter_map(move |at| {
        let element: WidgetElement = found.get(at)?.unchecked_into();
        Some((element.get_attribute(ATTRIBUTE)?, element))
    })
}

fn write(place: &str, element: &WidgetElement) -> bool {
    let Some(scenario) = element.scenario().as_string() else { return true };
    let work = Work { scenario: pack(&scenario), is_private: element.is_private() };
    is_allowed() && SessionStorage::set(key(place), work).is_ok()
}

fn key(place: &str) -> String {
    format!("{PREFIX}{place}")
}

/// gloo throws where a browser blocks storage.
fn is_allowed() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}

/// A tab has room for about five million characters, and 100,000 rows take twice that unpacked.
fn pack(work: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec(work.as_bytes(), 3))
}

fn unpack(stored: &str) -> Option<String> {
    String::from_utf8(decompress_to_vec(&BASE64_STANDARD.decode(stored).ok()?).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_unpacked_whole_and_damage_is_not_work() {
        let work = r#"{"note": "대전으로 이사 🏠"}"#;
        assert_eq!(unpack(&pack(work)).as_deref(), Some(work));
        assert_eq!(unpack(&pack(work)[..8]), None);
    }
}
