//! Calls into the generator and the policies in `web/lazy`. A recording needs none.

use std::cell::{Cell, OnceCell};

use leptos::prelude::*;
use palimpsest_agent::{Call, Episode, TooLong};
use palimpsest_model_view::Update;
use palimpsest_policies::{Mark, Run};
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::scenario::Recipe;

#[wasm_bindgen]
extern "C" {
    type Generator;

    #[wasm_bindgen(method)]
    fn generate(
        this: &Generator,
        seed: u32,
        written_in: &str,
        difficulty: JsValue,
        lang: &str,
    ) -> JsValue;

    #[derive(Clone)]
    pub type Policies;

    #[wasm_bindgen(method)]
    fn marks(this: &Policies, run: JsValue) -> JsValue;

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

thread_local! {
    static POLICIES: OnceCell<Policies> = const { OnceCell::new() };
    static ARRIVAL: ArcTrigger = ArcTrigger::new();
}

pub async fn load_policies(lang: Language) -> Result<Policies, String> {
    let policies: Policies = load_bundle("palimpsest-policy-runner", lang).await?;
    if POLICIES.with(|it| it.set(policies.clone())).is_ok() {
        ARRIVAL.with(ArcTrigger::notify);
    }
    Ok(policies)
}

/// As [`Run::marks`], or `None` until the bundle has come.
#[cfg_attr(test, expect(dead_code, reason = "tests have no other bundle"))]
pub fn marks(run: &Run) -> Option<Vec<Mark>> {
    let Some(policies) = POLICIES.with(|it| it.get().cloned()) else {
        ARRIVAL.with(ArcTrigger::track);
        // If it fails, the sentence goes on saying so, and the next change tries again.
        wasm_bindgen_futures::spawn_local(async { _ = load_policies(Language::English).await });
        return None;
    };
    let marks = policies.marks(to_value(run).expect("plain data"));
    Some(from_value(marks).expect("both bundles are of one build"))
}

/// A run's policy, at work on a copy of the run in the other bundle.
pub struct Runner {
    copy: RunCopy,
    /// How many steps the copy has.
    shared: Cell<usize>,
}

impl Runner {
    pub async fn open(run: &Run, lang: Language) -> Result<Self, String> {
        let copy = load_policies(lang).await?.open_run(to_value(run).expect("plain data"));
        Ok(Self { copy, shared: Cell::new(run.steps.len()) })
    }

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

pub async fn generate(recipe: &Recipe, lang: Language) -> Result<Episode, String> {
    let generator: Generator = load_bundle("palimpsest-generator", lang).await?;
    let difficulty = to_value(&recipe.difficulty).expect("plain data");
    from_value(generator.generate(recipe.seed, recipe.language.tag(), difficulty, lang.tag()))
        .expect("both bundles are of one build")
}
