//! A merge, as `web/runtime/model/merging.ts` drives it: one matrix at a time.

use palimpsest_weights::Merge;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Merger(Merge);

#[wasm_bindgen]
impl Merger {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &[u8], length: usize, adapter: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Merge::new(start, length, adapter)?))
    }

    pub fn starts(&self) -> Vec<usize> {
        self.0.places().map(|place| place.start).collect()
    }

    pub fn ends(&self) -> Vec<usize> {
        self.0.places().map(|place| place.end).collect()
    }

    pub fn merged(&self, at: usize, bytes: &[u8]) -> Vec<u8> {
        self.0.merged(at, bytes)
    }
}
