//! Bundles of `web/lazy`, which are fetched when they are first needed.

use palimpsest_text::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./late.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadBundle, catch)]
    async fn load(name: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Failure;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> String;

    #[wasm_bindgen(method, getter)]
    fn korean(this: &Failure) -> String;
}

/// `Exports` is an imported type whose methods are the bundle's functions.
pub async fn load_bundle<Exports: JsCast>(name: &str, lang: Language) -> Result<Exports, String> {
    match load(name).await.map_err(JsCast::unchecked_into::<Failure>) {
        Ok(bundle) => Ok(bundle.unchecked_into()),
        Err(failure) => Err(lang.pick(failure.message(), failure.korean())),
    }
}
