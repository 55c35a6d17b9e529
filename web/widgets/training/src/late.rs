//! Calls into `web/lazy/recorded-run`, whose `lib.rs` says what each of these is.

use std::cell::OnceCell;

use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type RecordedRun;

    #[wasm_bindgen(method)]
    fn report(this: &RecordedRun, lang: &str) -> Report;

    pub type Report;

    #[wasm_bindgen(method, getter)]
    pub fn outcome(this: &Report) -> Vec<String>;

    #[wasm_bindgen(method, getter)]
    pub fn detail(this: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn source(this: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn warning(this: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn trend(this: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn caveat(this: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn spreads(this: &Report) -> Vec<String>;

    #[wasm_bindgen(method, getter)]
    pub fn questions(this: &Report) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn totals(this: &Report) -> Vec<f64>;

    #[wasm_bindgen(method, getter)]
    pub fn scores(this: &Report) -> Vec<Row>;

    #[wasm_bindgen(method, getter)]
    pub fn steps(this: &Report) -> Vec<Batch>;

    pub type Row;

    #[wasm_bindgen(method, getter)]
    pub fn cells(this: &Row) -> Vec<String>;

    pub type Batch;

    #[wasm_bindgen(method, getter)]
    pub fn reward(this: &Batch) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn groups(this: &Batch) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn silent(this: &Batch) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn question(this: &Batch) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn gold(this: &Batch) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn read(this: &Batch) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn samples(this: &Batch) -> Vec<Sample>;

    pub type Sample;

    #[wasm_bindgen(method, getter)]
    pub fn reply(this: &Sample) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn reward(this: &Sample) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn advantage(this: &Sample) -> f64;
}

thread_local! {
    static LOADED: OnceCell<RecordedRun> = const { OnceCell::new() };
}

pub async fn load(lang: Language) -> Result<(), String> {
    let bundle = load_bundle("palimpsest-recorded-run", lang).await?;
    LOADED.with(|it| _ = it.set(bundle));
    Ok(())
}

/// `None` until [`load`] has succeeded.
pub fn report(lang: Language) -> Option<Report> {
    LOADED.with(|it| Some(it.get()?.report(lang.tag())))
}
