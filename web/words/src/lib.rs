//! Keeps words out of the code. Each crate has an `en.toml` and a `ko.toml` beside its `Cargo.toml`:
//!
//! ```toml
//! [controls]
//! reset = "Reset"
//! exits = ["Off", "On"]
//!
//! [sentence]
//! stops = "GRU-Mem stops after {read} of {all} chunks, for {share:.0}% of the tokens."
//! rows = { one = "{count} row", other = "{count} rows" }
//! ```
//!
//! They are read when the crate is compiled, so a missing translation fails the build.

mod call;
mod expand;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use call::Call;
use expand::File;
use proc_macro::TokenStream;
use quote::quote;
use toml::Table;

/// The words under a key, in a language.
///
/// | Call | Gives |
/// |---|---|
/// | `t!(lang, controls.reset)` | `&'static str` |
/// | `t!(lang, controls.exits)` | `[&'static str; 2]` |
/// | `t!(lang, sentence.stops, read, share, all = chunks.len())` | `String`, filled in as by `format!` |
/// | `t!(lang, sentence.rows, count)` | the same, from `one` if `count` is 1 and else from `other` |
#[proc_macro]
pub fn t(input: TokenStream) -> TokenStream {
    let (language, call) = syn::parse_macro_input!(input with Call::after_language);
    from_files(&call, ["en.toml", "ko.toml"], |files| expand::either(&language, &call, files))
}

/// As [`t!`], from `ko.toml` alone. It is for an engine's error, whose English is its `Display`.
#[proc_macro]
pub fn ko(input: TokenStream) -> TokenStream {
    let call = syn::parse_macro_input!(input as Call);
    from_files(&call, ["ko.toml"], |files| expand::choose(&quote!(()), &[quote!(())], &call, files))
}

fn from_files<const N: usize>(
    call: &Call,
    names: [&'static str; N],
    expand: impl Fn(&[File]) -> Result<proc_macro2::TokenStream, String>,
) -> TokenStream {
    let folder = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    let paths = names.map(|name| Path::new(&folder).join(name).display().to_string());
    let files = names.iter().zip(&paths).map(|(name, path)| Ok(File { name, table: read(path)? }));
    match files.collect::<Result<Vec<_>, String>>().and_then(|files| expand(&files)) {
        // Including the files makes Cargo rebuild the crate when they change.
        Ok(words) => quote!({ #(const _: &[u8] = include_bytes!(#paths);)* #words }),
        Err(message) => syn::Error::new_spanned(&call.key, message).into_compile_error(),
    }
    .into()
}

fn read(path: &str) -> Result<Arc<Table>, String> {
    // A crate has hundreds of calls. Keyed by content, since an editor keeps the macro loaded.
    static PARSED: Mutex<BTreeMap<String, Arc<Table>>> = Mutex::new(BTreeMap::new());
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(table) = parsed.get(&text) {
        return Ok(table.clone());
    }
    let table = Arc::new(text.parse().map_err(|error| format!("{path}: {error}"))?);
    parsed.insert(text, Arc::clone(&table));
    Ok(table)
}
