//! The way to `web/runtime/loader/state.ts`, which packs text into a fragment as share links do.

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::list::{Class, Unreadable};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Codec;

    #[wasm_bindgen(method, catch, js_name = encodeState)]
    async fn encode(this: &Codec, text: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = decodeState)]
    async fn decode(this: &Codec, state: &str) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy)]
pub struct Links(StoredValue<Codec, LocalStorage>);

impl Links {
    pub fn new(codec: Codec) -> Self {
        Self(StoredValue::new_local(codec))
    }

    /// `None` if it is too large for a link.
    pub async fn pack(self, class: &Class) -> Option<String> {
        self.0.get_value().encode(&class.to_json()).await.ok()?.as_string()
    }

    pub async fn unpack(self, state: &str) -> Result<Vec<u8>, Unreadable> {
        let version = state.split_once('.').and_then(|(version, _)| version.parse::<u32>().ok());
        match self.0.get_value().decode(state).await {
            Ok(bytes) => Ok(bytes.unchecked_into::<Uint8Array>().to_vec()),
            Err(_) if version > Some(1) => Err(Unreadable::Newer),
            Err(_) => Err(Unreadable::Damaged),
        }
    }

    pub async fn open(self, state: &str) -> Result<Class, Unreadable> {
        Class::from_json(&self.unpack(state).await?)
    }
}
