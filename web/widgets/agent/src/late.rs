//! Calls into the generator, the policies and the form for a reader's conversations in `web/lazy`. A recording needs none.

use std::cell::OnceCell;
use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::{Episode, stories};
use palimpsest_model_view::{Policies, pack, unpack};
use palimpsest_policies::{Mark, PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement};

use crate::scenario::Recipe;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Generator;

    #[wasm_bindgen(method)]
    fn generate(
        this: &Generator,
        seed: u32,
        written_in: &str,
        difficulty: &[u8],
        lang: &str,
    ) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn written(this: &Generator, name: &str, lang: &str) -> Vec<u8>;

    pub type OwnChats;

    #[wasm_bindgen(method, js_name = openForm)]
    pub fn open_form(this: &OwnChats, widget: &Listener) -> Form;

    #[derive(Clone)]
    pub type Form;

    #[wasm_bindgen(method)]
    pub fn show(this: &Form, within: &HtmlElement, lang: &str);

    #[wasm_bindgen(method)]
    pub fn hide(this: &Form);

    #[wasm_bindgen(method, js_name = openFiles)]
    pub fn open_files(this: &Form, files: Vec<File>, lang: &str);

    #[wasm_bindgen(method)]
    pub fn free(this: &Form);
}

/// Hears what the form for the reader's own conversations asks.
pub type Listener = Closure<dyn Fn(String, Vec<u8>) -> JsValue>;

thread_local! {
    static GENERATOR: OnceCell<Generator> = const { OnceCell::new() };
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

pub async fn load_own_chats(lang: Language) -> Result<OwnChats, String> {
    load_bundle("palimpsest-own-chats", lang).await
}

pub async fn load_generator(lang: Language) -> Result<(), String> {
    generator(lang).await.map(drop)
}

async fn generator(lang: Language) -> Result<Generator, String> {
    let generator: Generator = load_bundle("palimpsest-generator", lang).await?;
    Ok(GENERATOR.with(|it| it.get_or_init(|| generator).clone()))
}

/// A story of the notepad's, or `None` until [`load_generator`] has succeeded. Native tests have no other bundle.
pub fn written(name: &str, language: Language) -> Option<Vec<Episode>> {
    if cfg!(test) {
        return stories(language)
            .into_iter()
            .find(|it| it.0 == name)
            .map(|(_, story)| story.episodes(name));
    }
    GENERATOR.with(|it| Some(unpack(&it.get()?.written(name, language.tag()))))
}

pub async fn generate(recipe: &Recipe, lang: Language) -> Result<Episode, String> {
    let Recipe { seed, language, difficulty } = recipe;
    unpack(&generator(lang).await?.generate(*seed, language.tag(), &pack(difficulty), lang.tag()))
}
