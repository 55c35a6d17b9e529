//! The way to `web/runtime/model/embedder.ts`.

mod panel;

use leptos::prelude::*;
pub use panel::{EmbedderPanel, Progress};
use wasm_bindgen::prelude::*;

use crate::status::Watcher;
use crate::{Phase, Status};

#[wasm_bindgen(raw_module = "./embedder.js")]
extern "C" {
    fn watch(watcher: &Watcher);
    fn unwatch(watcher: &Watcher);
    fn load();
    fn unload();
    pub fn forget();
    fn playground() -> String;
    /// A `Float32Array`, or undefined without the model.
    pub async fn embed(text: &str) -> JsValue;
}

#[derive(Clone, Copy)]
pub struct Embedder {
    pub status: RwSignal<Status>,
    pub is_ready: Memo<bool>,
}

impl Embedder {
    /// Loads nothing. It only follows whatever the page has.
    pub fn watch() -> Self {
        let status = Status::follow(watch, unwatch);
        Self { status, is_ready: Memo::new(move |_| status.read().phase == Phase::Ready) }
    }
}
