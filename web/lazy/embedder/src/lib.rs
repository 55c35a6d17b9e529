//! The embedding model as `web/runtime/model/embedder-worker.ts` runs it. It is a bundle of its own, because
//! it needs SIMD and is loaded only on request.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Embedder(palimpsest_embed::Embedder);

#[wasm_bindgen]
impl Embedder {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8], vocabulary: &[u8]) -> Result<Self, JsError> {
        Ok(Self(palimpsest_embed::Embedder::load(weights, vocabulary)?))
    }

    pub fn embed(&self, text: &str) -> Vec<f32> {
        self.0.embed(text)
    }
}
