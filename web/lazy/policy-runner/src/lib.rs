//! The policies, the memory engine under the ledger, and the grader. They would take the agent widget past its
//! weight, and a recording is shown without them. `web/widgets/agent/src/late.rs` calls this.

use std::collections::BTreeSet;

use js_sys::Date;
use palimpsest_model_view::Update;
use palimpsest_policies::{Run, Tools};
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;

/// Keeps its own copy of a run, so that only what is new crosses over at each step.
#[wasm_bindgen]
pub struct Runner {
    run: Run,
    tools: Tools,
}

#[wasm_bindgen(js_name = openRun)]
pub fn open_run(run: JsValue) -> Result<Runner, Error> {
    Ok(Runner { run: from_value(run)?, tools: Tools::default() })
}

/// As [`Run::marks`].
#[wasm_bindgen]
pub fn marks(run: JsValue) -> Result<JsValue, Error> {
    to_value(&from_value::<Run>(run)?.marks())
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
    pub fn advance(&mut self, update: JsValue, context: usize) -> Result<JsValue, Error> {
        from_value::<Update>(update)?.apply(&mut self.run);
        let shared = self.run.steps.len();
        (self.tools.context, self.tools.now) = (context, (Date::now() / 1000.0).floor() * 1000.0);
        let next = self.run.advance(&self.tools);
        to_value(&(Update::since(shared, &self.run), next))
    }
}
