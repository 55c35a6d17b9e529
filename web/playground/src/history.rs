//! What stays with an entry of the browser's history, and is in no link or bookmark.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// In milliseconds. Safari refuses a page that changes its history too often.
const QUIET: u32 = 300;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// The builder's draft that was open.
    pub draft: Option<u32>,
    /// How far down the reader was.
    pub scroll: Option<f64>,
}

impl Visit {
    /// A page that was just followed to has an empty one.
    pub fn present() -> Self {
        let state = window().history().and_then(|history| history.state()).unwrap_or_default();
        serde_wasm_bindgen::from_value(state).unwrap_or_default()
    }

    pub fn keep(self) -> Option<()> {
        let state = serde_wasm_bindgen::to_value(&self).ok()?;
        window().history().ok()?.replace_state(&state, "").ok()
    }
}

/// Takes scrolling over from the browser, which would restore it before the page has been drawn.
pub fn remember_scrolling() {
    if let Ok(history) = window().history() {
        _ = js_sys::Reflect::set(&history, &"scrollRestoration".into(), &"manual".into());
    }
    // Dropping a timeout cancels it.
    let waiting = Rc::new(Cell::new(None));
    EventListener::new(&window(), "scroll", {
        let waiting = waiting.clone();
        move |_| waiting.set(Some(Timeout::new(QUIET, note_scroll)))
    })
    .forget();
    EventListener::new(&window(), "popstate", move |_| waiting.set(None)).forget();
    for leaving in ["click", "pagehide"] {
        EventListener::new(&window(), leaving, |_| note_scroll()).forget();
    }
}

fn note_scroll() {
    let before = Visit::present();
    let now = Visit { scroll: window().scroll_y().ok(), ..before };
    if now != before {
        now.keep();
    }
}
