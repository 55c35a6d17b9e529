//! Calls into the generator and the policies in `web/lazy`. A recording needs none.

use std::cell::OnceCell;
use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::Episode;
use palimpsest_model_view::Policies;
use palimpsest_policies::{Mark, PolicyName, Run};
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
}

thread_local! {
    static POLICIES: OnceCell<Policies> = const { OnceCell::new() };
    static ARRIVAL: ArcTrigger = ArcTrigger::new();
}

pub async fn load_policies(lang: Language) -> Result<Policies, String> {
    let policies = Policies::load(lang).await?;
    if POLICIES.with(|it| it.set(policies.clone())).is_ok() {
        ARRIVAL.with(ArcTrigger::notify);
    }
    Ok(policies)
}

/// As [`Run::marks`], or `None` until the bundle has come.
#[cfg_attr(test, expect(dead_code, reason = "tests have no other bundle"))]
pub fn marks(run: &Run) -> Option<Vec<Mark>> {
    Some(policies()?.marks(run))
}

/// Adds what recall or the rules ledger finds with no model, once the bundle has come.
pub fn let_rules_work(run: &mut Arc<Run>) {
    let policy = run.settings.policy;
    let has_work =
        matches!(policy, PolicyName::Recall | PolicyName::LedgerRules) && !run.is_finished();
    if let Some(policies) = has_work.then(policies).flatten() {
        *run = Arc::new(policies.without_model(run));
    }
}

/// While they are being fetched it is `None`, and whatever asked runs again afterwards.
fn policies() -> Option<Policies> {
    let policies = POLICIES.with(|it| it.get().cloned());
    if policies.is_none() {
        ARRIVAL.with(ArcTrigger::track);
        // If it fails, the sentence goes on saying so, and the next change tries again.
        wasm_bindgen_futures::spawn_local(async { _ = load_policies(Language::English).await });
    }
    policies
}

pub async fn generate(recipe: &Recipe, lang: Language) -> Result<Episode, String> {
    let generator: Generator = load_bundle("palimpsest-generator", lang).await?;
    let difficulty = to_value(&recipe.difficulty).expect("plain data");
    from_value(generator.generate(recipe.seed, recipe.language.tag(), difficulty, lang.tag()))
        .expect("both bundles are of one build")
}
