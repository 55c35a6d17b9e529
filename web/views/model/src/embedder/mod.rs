//! The way to `web/runtime/model/embedder.ts`.

mod panel;

use leptos::prelude::*;
pub use panel::{progress, view as panel};
use wasm_bindgen::prelude::*;

use crate::{Phase, Status};

#[wasm_bindgen(raw_module = "./embedder.js")]
extern "C" {
    fn watch(watcher: &Closure<dyn Fn(String)>);
    fn unwatch(watcher: &Closure<dyn Fn(String)>);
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

struct Watcher(Closure<dyn Fn(String)>);

impl Embedder {
    /// Loads nothing. It only follows whatever the page has.
    pub fn watch() -> Self {
        let status = RwSignal::new(Status::default());
        let watcher = Watcher(Closure::new(move |json: String| {
            _ = serde_json::from_str(&json).map(|now| status.try_set(now))
        }));
        watch(&watcher.0);
        StoredValue::new_local(watcher);
        Self { status, is_ready: Memo::new(move |_| status.read().phase == Phase::Ready) }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        unwatch(&self.0);
    }
}
