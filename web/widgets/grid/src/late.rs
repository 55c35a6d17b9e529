//! Calls into `web/lazy/importer`, which reads files and writes CSV. Most readers need neither.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use palimpsest_formats::Record;
use palimpsest_grid_import::{Answer, Fact, Facts, Report};
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::sheet::Sheet;

/// How many facts cross over in one call.
const BATCH: usize = 1000;

/// Is told the percentage done, and says whether the work is still wanted.
pub type GoesOn = Closure<dyn Fn(usize) -> bool>;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type FileReader;

    #[wasm_bindgen(method, js_name = readFile)]
    fn read_file(this: &FileReader, bytes: &[u8], as_written: bool, lang: &str) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = readCells)]
    fn read_cells(this: &FileReader, cells: JsValue, lang: &str) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = writeCsv)]
    fn write_csv(this: &FileReader, facts: &[u8]) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = firstAttempt)]
    async fn first_attempt(
        this: &FileReader,
        bytes: Uint8Array,
        many_valued: Vec<String>,
        goes_on: &GoesOn,
    ) -> JsValue;

    type FileAttempt;

    #[wasm_bindgen(method)]
    async fn next(
        this: &FileAttempt,
        answer: JsValue,
        many_valued: Vec<String>,
        goes_on: &GoesOn,
    ) -> JsValue;

    #[wasm_bindgen(method)]
    fn take(this: &FileAttempt, most: usize) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn report(this: &FileAttempt, name: &str, lang: &str) -> JsValue;

    #[wasm_bindgen(method)]
    fn free(this: &FileAttempt);
}

thread_local! {
    static LOADED: OnceCell<FileReader> = const { OnceCell::new() };
}

pub async fn load(lang: Language) -> Result<FileReader, String> {
    let reader = load_bundle("palimpsest-importer", lang).await?;
    Ok(LOADED.with(|it| it.get_or_init(|| reader).clone()))
}

/// Only once [`load`] has succeeded.
#[cfg(not(test))]
pub fn read_file(bytes: &[u8], as_written: bool, lang: Language) -> Facts {
    let reader = LOADED.with(|it| it.get().cloned()).expect("the loader calls `prepare` first");
    unpack(&reader.read_file(bytes, as_written, lang.tag()))
}

pub async fn read_cells(cells: &[(&str, &str)], lang: Language) -> Facts {
    let reader = load(lang).await.map_err(|message| vec![message])?;
    unpack(&reader.read_cells(to_value(&cells), lang.tag()))
}

pub async fn write_csv(sheet: &Sheet, lang: Language) -> Result<Vec<u8>, String> {
    let reader = load(lang).await?;
    let facts = Vec::from_iter(sheet.iter().cloned().map(Fact::from));
    Ok(reader.write_csv(&postcard::to_extend(&facts, Vec::new()).expect("each list has a length")))
}

/// A [`palimpsest_grid_import::Attempt`] in the other bundle. `None` stands for one that was stopped.
pub struct Attempt(FileAttempt);

impl Attempt {
    pub async fn first(
        reader: &FileReader,
        bytes: Vec<u8>,
        many_valued: Vec<String>,
        goes_on: &GoesOn,
    ) -> Option<Self> {
        let copy = Uint8Array::from(&bytes[..]);
        drop(bytes);
        Self::of(reader.first_attempt(copy, many_valued, goes_on).await)
    }

    pub async fn next(
        &self,
        answer: Answer,
        many_valued: Vec<String>,
        goes_on: &GoesOn,
    ) -> Option<Self> {
        Self::of(self.0.next(to_value(&answer), many_valued, goes_on).await)
    }

    /// The next few records, and none after the last.
    pub fn take(&self) -> Vec<Record> {
        unpack::<Vec<Fact>>(&self.0.take(BATCH)).into_iter().map(Record::from).collect()
    }

    pub fn report(&self, file_name: &str, lang: Language) -> Report {
        serde_wasm_bindgen::from_value(self.0.report(file_name, lang.tag()))
            .expect("both bundles have the same types")
    }

    fn of(value: JsValue) -> Option<Self> {
        value.is_object().then(|| Self(value.unchecked_into()))
    }
}

/// Its table is large, and the garbage collector cannot see that.
impl Drop for Attempt {
    fn drop(&mut self) {
        self.0.free();
    }
}

fn to_value(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("it holds only text and small numbers")
}

fn unpack<T: DeserializeOwned>(facts: &[u8]) -> T {
    postcard::from_bytes(facts).expect("both bundles have the same types")
}
