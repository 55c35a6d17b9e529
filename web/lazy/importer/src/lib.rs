//! The grid's file reader, fetched with the first file. `web/widgets/grid/src/late.rs` calls it.

use js_sys::Function;
use palimpsest_formats::Progress;
use palimpsest_grid_import::Attempt;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, in_slices};
use serde::Serialize;
use serde_wasm_bindgen::{Error, Serializer, from_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], as_written: bool, lang: &str) -> Result<JsValue, Error> {
    to_value(&palimpsest_grid_import::read_file(
        bytes,
        as_written,
        &BrowserUnicode,
        Language::from_tag(lang),
    ))
}

#[wasm_bindgen(js_name = readCells)]
pub fn read_cells(cells: JsValue, lang: &str) -> Result<JsValue, Error> {
    let cells: Vec<(String, String)> = from_value(cells)?;
    let cells = Vec::from_iter(cells.iter().map(|(name, text)| (&**name, &**text)));
    to_value(&palimpsest_grid_import::read_cells(&cells, &BrowserUnicode, Language::from_tag(lang)))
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

    pub fn take(&mut self, most: usize) -> Result<JsValue, Error> {
        to_value(&self.0.take(most))
    }

    pub fn report(&self, name: &str, lang: &str) -> Result<JsValue, Error> {
        to_value(&self.0.report(name, Language::from_tag(lang)))
    }
}

fn is_wanted(goes_on: &Function, progress: &Progress) -> bool {
    goes_on.call1(&JsValue::NULL, &progress.percent().into()).is_ok_and(|it| it.is_truthy())
}

fn to_value(value: &impl Serialize) -> Result<JsValue, Error> {
    // After the year 2255, an instant's microseconds are too many for a JavaScript number.
    value.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))
}
