//! The memory engine for JavaScript, with no UI. The benchmarks measure the engine through it.
//! It is not part of the site, and its shape is not yet a public promise.

use palimpsest_memory::{Claim, End, Instant};
use wasm_bindgen::prelude::*;

/// Facts on two clocks. Times are milliseconds since 1970, as from `Date.now()`.
#[wasm_bindgen]
#[derive(Default)]
pub struct Memory(palimpsest_memory::Memory);

#[wasm_bindgen]
impl Memory {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Records a change in a serializable transaction. An empty object retracts the period,
    /// and an end of `Infinity` leaves it open.
    pub fn write(
        &mut self,
        subject: &str,
        predicate: &str,
        object: &str,
        valid_from: f64,
        valid_to: f64,
        now: f64,
    ) -> Result<(), JsError> {
        let claim = Claim::new(subject, predicate, object, instant(valid_from)?);
        self.0.write(&Claim { valid_to: End::At(instant(valid_to)?), ..claim }, instant(now)?)?;
        Ok(())
    }

    /// What was true at `valid`, as far as was known at `known`.
    pub fn read(
        &self,
        subject: &str,
        predicate: &str,
        valid: f64,
        known: f64,
    ) -> Result<Option<String>, JsError> {
        Ok(self
            .0
            .read(subject, predicate, instant(valid)?, instant(known)?)
            .object()
            .map(String::from))
    }
}

fn instant(millis: f64) -> Result<Instant, JsError> {
    if millis.is_nan() {
        Err(JsError::new("a time is NaN"))
    } else {
        Ok(Instant::from_millis(millis))
    }
}
