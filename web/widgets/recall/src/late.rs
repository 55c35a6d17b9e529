//! Calls into `web/lazy/chat-reader`. A table of notes does not need it.

use std::cell::OnceCell;

use palimpsest_chats::Lead;
use palimpsest_chats_view::TurnsRead;
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type ChatReader;

    #[wasm_bindgen(method, js_name = readTurns)]
    fn read_turns(this: &ChatReader, bytes: &[u8], lead: JsValue, lang: &str) -> JsValue;
}

thread_local! {
    static LOADED: OnceCell<ChatReader> = const { OnceCell::new() };
}

pub async fn load(lang: Language) -> Result<(), String> {
    let reader = load_bundle("palimpsest-chat-reader", lang).await?;
    LOADED.with(|it| _ = it.set(reader));
    Ok(())
}

/// Only once [`load`] has succeeded.
pub fn read_turns(bytes: &[u8], lead: Lead, lang: Language) -> TurnsRead {
    let lead = to_value(&lead).expect("plain data");
    let read =
        LOADED.with(|it| it.get().expect("it was loaded").read_turns(bytes, lead, lang.tag()));
    from_value(read).expect("both bundles have the same types")
}
