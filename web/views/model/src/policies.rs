//! Calls into `web/lazy/policy-runner`. A recording needs none.

use std::cell::Cell;

use palimpsest_agent::{Call, TooLong};
use palimpsest_policies::{Mark, Run};
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::Update;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Policies;

    #[wasm_bindgen(method, js_name = marks)]
    fn marks_as_js(this: &Policies, run: JsValue) -> JsValue;

    #[wasm_bindgen(method, js_name = openRun)]
    fn open_run(this: &Policies, run: JsValue) -> RunCopy;

    type RunCopy;

    #[wasm_bindgen(method, js_name = textsToEmbed)]
    fn texts_to_embed(this: &RunCopy) -> Vec<String>;

    #[wasm_bindgen(method, js_name = addVector)]
    fn add_vector(this: &RunCopy, text: &str, vector: &[f32]);

    #[wasm_bindgen(method)]
    fn advance(this: &RunCopy, update: JsValue, context: usize) -> JsValue;

    #[wasm_bindgen(method)]
    fn free(this: &RunCopy);
}

impl Policies {
    pub async fn load(lang: Language) -> Result<Self, String> {
        load_bundle("palimpsest-policy-runner", lang).await
    }

    /// As [`Run::marks`].
    pub fn marks(&self, run: &Run) -> Vec<Mark> {
        let marks = self.marks_as_js(to_value(run).expect("plain data"));
        from_value(marks).expect("both bundles are of one build")
    }

    pub fn runner(&self, run: &Run) -> Runner {
        let copy = self.open_run(to_value(run).expect("plain data"));
        Runner { copy, shared: Cell::new(run.steps.len()) }
    }
}

/// A run's policy, at work on a copy of the run in the other bundle.
pub struct Runner {
    copy: RunCopy,
    /// How many steps the copy has.
    shared: Cell<usize>,
}

impl Runner {
    pub fn texts_to_embed(&self) -> Vec<String> {
        self.copy.texts_to_embed()
    }

    pub fn add_vector(&self, text: &str, vector: &[f32]) {
        self.copy.add_vector(text, vector);
    }

    /// As [`Run::advance`].
    pub fn advance(&self, run: &mut Run, context: usize) -> Result<Option<Call>, TooLong> {
        let sent = to_value(&Update::since(self.shared.get(), run)).expect("plain data");
        let (update, next): (Update, _) =
            from_value(self.copy.advance(sent, context)).expect("both bundles are of one build");
        update.apply(run);
        self.shared.set(run.steps.len());
        next
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.copy.free();
    }
}
