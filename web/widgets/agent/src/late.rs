//! Calls into `web/lazy/chat-reader` and `web/lazy/generator`, which most readers never need.

use palimpsest_agent::Episode;
use palimpsest_chats_view::Conversations;
use palimpsest_text::Language;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::scenario::Recipe;

#[wasm_bindgen(raw_module = "./late.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadBundle, catch)]
    async fn load_bundle(name: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Failure;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;

    #[wasm_bindgen(method, getter)]
    fn korean(this: &Failure) -> String;

    type ChatReader;

    #[wasm_bindgen(method)]
    fn read(this: &ChatReader, bytes: &[u8], lang: &str) -> JsValue;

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

pub async fn read_conversations(bytes: &[u8], lang: Language) -> Result<Conversations, String> {
    let reader: ChatReader = load("palimpsest-chat-reader", lang).await?;
    from_value(reader.read(bytes, lang.tag())).expect("both bundles are of one build")
}

pub async fn generate(recipe: &Recipe, lang: Language) -> Result<Episode, String> {
    let generator: Generator = load("palimpsest-generator", lang).await?;
    let difficulty = to_value(&recipe.difficulty).expect("plain data");
    from_value(generator.generate(recipe.seed, recipe.language.tag(), difficulty, lang.tag()))
        .expect("both bundles are of one build")
}

async fn load<Bundle: JsCast>(name: &str, lang: Language) -> Result<Bundle, String> {
    let explain = |failure: Failure| lang.pick(failure.message(), failure.korean());
    load_bundle(name).await.map(JsCast::unchecked_into).map_err(|it| explain(it.unchecked_into()))
}
