//! Legacy encodings, as `web/runtime/loader/decoding.ts` loads them. Their tables outweigh most widgets.

use palimpsest_formats::{Cause, Encoding, Problem, to_utf8};
use wasm_bindgen::prelude::*;

/// Gives the bytes in UTF-8, the name of the encoding if it was guessed or did not fit, and the
/// line that did not fit, if any.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], chosen: Option<String>, for_korean: bool) -> Vec<JsValue> {
    let (bytes, name, line) =
        match to_utf8(bytes, chosen.as_deref().and_then(Encoding::named), for_korean) {
            Ok(decoded) => (decoded.bytes.into_owned(), decoded.guessed.map(String::from), None),
            Err(Problem { line, cause }) => (
                bytes.to_vec(),
                if let Cause::NotIn(name) = cause { Some(name) } else { None },
                Some(line),
            ),
        };
    vec![bytes.into_boxed_slice().into(), name.into(), line.into()]
}
