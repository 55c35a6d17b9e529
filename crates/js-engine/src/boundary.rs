//! JavaScript values to Rust types, and back.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use crate::failure::Failure;

/// Plain objects and arrays, with `null` for what is absent.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("text keys, and integers below 2^53")
}

/// A fault is named by the path to its field.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, Failure> {
    typed(untyped(value)?)
}

/// Like [`from_js`], for an argument whose name begins that path.
pub fn argument<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, Failure> {
    let mut named: BTreeMap<String, T> = typed(Value::from_iter([(name, untyped(value)?)]))?;
    Ok(named.remove(name).expect("the only entry"))
}

/// Like [`argument`], and faster, for an object that is known to have no unknown field.
pub fn screened<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value.clone()).or_else(|_| argument(name, value))
}

/// Straight into a struct, serde-wasm-bindgen reads only the fields that it knows, and a misspelt
/// one would pass for absent.
fn untyped(value: JsValue) -> Result<Value, Failure> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Failure::input(error.to_string()))
}

fn typed<T: DeserializeOwned>(value: Value) -> Result<T, Failure> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string();
        Failure::input(format!("{}: {}", path.trim_start_matches("command."), error.inner()))
    })
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure)
    }
}
