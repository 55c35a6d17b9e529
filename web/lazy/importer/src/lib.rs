//! The grid's file reader and CSV writer, fetched with the first file.
//! `web/widgets/grid/src/late.rs` calls it.

use js_sys::Function;
use palimpsest_formats::{Progress, Record, to_csv};
use palimpsest_grid_import::{Attempt, Fact};
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, in_slices};
use serde::Serialize;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], as_written: bool, lang: &str) -> Vec<u8> {
    pack(&palimpsest_grid_import::read_file(
        bytes,
        as_written,
        &BrowserUnicode,
        Language::from_tag(lang),
    ))
}

#[wasm_bindgen(js_name = readCells)]
pub fn read_cells(cells: JsValue, lang: &str) -> Result<Vec<u8>, Error> {
    let cells: Vec<(String, String)> = from_value(cells)?;
    let cells = Vec::from_iter(cells.iter().map(|(name, text)| (&**name, &**text)));
    Ok(pack(&palimpsest_grid_import::read_cells(&cells, &BrowserUnicode, Language::from_tag(lang))))
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(facts: &[u8]) -> Vec<u8> {
    let facts: Vec<Fact> = postcard::from_bytes(facts).expect("both bundles have the same types");
    to_csv(&Vec::from_iter(facts.into_iter().map(Record::from)))
}

/// Reads between frames. `goes_on` is told the percentage done; once it says no, this gives nothing.
#[wasm_bindgen(js_name = firstAttempt)]
pub async fn first_attempt(
    bytes: Vec<u8>,
    many_valued: Vec<String>,
    goes_on: Function,
) -> Option<FileAttempt> {
    let progress = Progress::default();
    let work = Attempt::first(&bytes, many_valued, &BrowserUnicode, &progress);
    in_slices(work, || is_wanted(&goes_on, &progress)).await.map(FileAttempt)
}

#[wasm_bindgen]
pub struct FileAttempt(Attempt);

#[wasm_bindgen]
impl FileAttempt {
    /// Reads as [`first_attempt`] does.
    pub async fn next(
        &self,
        answer: JsValue,
        many_valued: Vec<String>,
        goes_on: Function,
    ) -> Result<Option<FileAttempt>, Error> {
        let progress = Progress::default();
        let work = self.0.next(from_value(answer)?, many_valued, &progress);
        Ok(in_slices(work, || is_wanted(&goes_on, &progress)).await.flatten().map(FileAttempt))
    }

    pub fn take(&mut self, most: usize) -> Vec<u8> {
        pack(&self.0.take(most))
    }

    pub fn report(&self, name: &str, lang: &str) -> Result<JsValue, Error> {
        to_value(&self.0.report(name, Language::from_tag(lang)))
    }
}

fn is_wanted(goes_on: &Function, progress: &Progress) -> bool {
    goes_on.call1(&JsValue::NULL, &progress.percent().into()).is_ok_and(|it| it.is_truthy())
}

fn pack(facts: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(facts, Vec::new()).expect("each list has a length")
}
