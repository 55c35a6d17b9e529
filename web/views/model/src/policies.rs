//! Calls into `web/lazy/policy-runner`. A recording needs none.

use std::cell::Cell;

use palimpsest_agent::{Call, TooLong};
use palimpsest_policies::{Mark, Run};
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::Update;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Policies;

    #[wasm_bindgen(method, js_name = marks)]
    fn packed_marks(this: &Policies, run: &[u8]) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = withoutModel)]
    fn packed_without_model(this: &Policies, run: &[u8]) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = openRun)]
    fn open_run(this: &Policies, run: &[u8]) -> RunCopy;

    type RunCopy;

    #[wasm_bindgen(method, js_name = textsToEmbed)]
    fn texts_to_embed(this: &RunCopy) -> Vec<String>;

    #[wasm_bindgen(method, js_name = addVector)]
    fn add_vector(this: &RunCopy, text: &str, vector: &[f32]);

    #[wasm_bindgen(method)]
    fn advance(this: &RunCopy, update: &[u8], context: usize) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn free(this: &RunCopy);
}

/// For another bundle. It is JSON, since a widget has the code for that already.
pub fn pack<T: Serialize>(value: &T) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data")
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    serde_json::from_slice(bytes).expect("both bundles are of one build")
}

impl Policies {
    pub async fn load(lang: Language) -> Result<Self, String> {
        load_bundle("palimpsest-policy-runner", lang).await
    }

    /// As [`Run::marks`].
    pub fn marks(&self, run: &Run) -> Vec<Mark> {
        unpack(&self.packed_marks(&pack(run)))
    }

    /// As [`without_model`](crate::without_model).
    pub fn without_model(&self, run: &Run) -> Run {
        unpack(&self.packed_without_model(&pack(run)))
    }

    pub fn runner(&self, run: &Run) -> Runner {
        let copy = self.open_run(&pack(run));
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
        let sent = pack(&Update::since(self.shared.get(), run));
        let (update, next): (Update, _) = unpack(&self.copy.advance(&sent, context));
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
