//! The way to `web/runtime/loader/shelf.ts`, and to a widget's element.

use js_sys::Date;
use palimpsest_text::Language;
use palimpsest_words::t;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Shelf;

    #[wasm_bindgen(method, catch)]
    pub async fn list(this: &Shelf) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn read(this: &Shelf, id: &str, adopts: bool) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn save(
        this: &Shelf,
        owner: &str,
        widget: &str,
        slot: u32,
        title: &str,
        scenario: &JsValue,
    ) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn remove(this: &Shelf, id: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn clear(this: &Shelf) -> Result<(), JsValue>;

    #[wasm_bindgen(extends = web_sys::Element)]
    pub type WidgetElement;

    #[wasm_bindgen(method, getter)]
    pub fn scenario(this: &WidgetElement) -> JsValue;

    #[wasm_bindgen(method, getter, js_name = isPrivate)]
    pub fn is_private(this: &WidgetElement) -> bool;

    #[wasm_bindgen(method, setter)]
    pub fn set_scenario(this: &WidgetElement, scenario: &JsValue);

    #[wasm_bindgen(method)]
    pub fn update(this: &WidgetElement, fields: &str) -> js_sys::Promise;

    /// The detail of a `palimpsest-work` event.
    pub type Change;

    #[wasm_bindgen(method, getter)]
    pub fn slot(this: &Change) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn title(this: &Change) -> String;
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub id: String,
    /// Empty if the record cannot be read.
    pub widget: String,
    pub title: String,
    pub saved_at: f64,
}

impl Item {
    pub fn time(&self, lang: Language) -> String {
        let date = Date::new(&self.saved_at.into());
        date.to_locale_string(t!(lang, saved.locale), &JsValue::UNDEFINED).into()
    }
}
