//! The policies, the memory engine under the ledger, and the grader. They would take the agent widget past its
//! weight, and a recording is shown without them. `web/views/model/src/policies.rs` calls this.

use std::collections::BTreeSet;

use js_sys::Date;
use palimpsest_model_view::{Update, pack, unpack};
use palimpsest_policies::{Run, Tools};
use wasm_bindgen::prelude::*;

/// Keeps its own copy of a run, so that only what is new crosses over at each step.
#[wasm_bindgen]
pub struct Runner {
    run: Run,
    tools: Tools,
}

#[wasm_bindgen(js_name = openRun)]
pub fn open_run(run: &[u8]) -> Runner {
    Runner { run: unpack(run), tools: Tools::default() }
}

/// As [`Run::marks`].
#[wasm_bindgen]
pub fn marks(run: &[u8]) -> Vec<u8> {
    pack(&unpack::<Run>(run).marks())
}

#[wasm_bindgen(js_name = withoutModel)]
pub fn without_model(run: &[u8]) -> Vec<u8> {
    let tools = Tools { now: now(), ..Tools::default() };
    pack(&palimpsest_model_view::without_model(unpack(run), &tools))
}

/// To the second.
fn now() -> f64 {
    (Date::now() / 1000.0).floor() * 1000.0
}

#[wasm_bindgen]
impl Runner {
    /// Each text once.
    #[wasm_bindgen(js_name = textsToEmbed)]
    pub fn texts_to_embed(&self) -> Vec<String> {
        BTreeSet::from_iter(self.run.texts_to_embed()).into_iter().map(String::from).collect()
    }

    #[wasm_bindgen(js_name = addVector)]
    pub fn add_vector(&mut self, text: String, vector: Vec<f32>) {
        self.tools.vectors.insert(text, vector);
    }

    /// Takes an [`Update`], and gives another with what [`Run::advance`] returned.
    pub fn advance(&mut self, update: &[u8], context: usize) -> Vec<u8> {
        unpack::<Update>(update).apply(&mut self.run);
        let shared = self.run.steps.len();
        (self.tools.context, self.tools.now) = (context, now());
        let next = self.run.advance(&self.tools);
        pack(&(Update::since(shared, &self.run), next))
    }
}
