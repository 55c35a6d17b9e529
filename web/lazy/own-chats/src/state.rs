use js_sys::{Function, Promise, Uint8Array};
use leptos::prelude::*;
use palimpsest_chats_view::{Account, Conversations, Opened};
use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// What the reader has pasted or opened, and what they have picked from it.
#[derive(Clone, Copy)]
pub struct Import {
    widget: StoredValue<Function, LocalStorage>,
    /// Why the conversations could not be used.
    pub refusal: RwSignal<Option<String>>,
    pub pasted: RwSignal<String>,
    pub opened: Opened,
    /// What was done last, and is done again when a question about it is answered.
    pub task: StoredValue<Task>,
    /// Counts readings, so that a slow one can tell that it was overtaken.
    pub turn: StoredValue<u32>,
    /// While files are being read.
    pub percent: RwSignal<Option<usize>>,
    pub account: RwSignal<Account>,
    pub found: RwSignal<Option<Conversations>>,
    pub episode: RwSignal<usize>,
    pub search: RwSignal<String>,
    /// In order.
    pub picked: RwSignal<Vec<usize>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Task {
    #[default]
    ShowPaste,
    UsePaste,
    OpenFiles,
}

impl Import {
    pub fn new(widget: Function) -> Self {
        Self {
            widget: StoredValue::new_local(widget),
            refusal: RwSignal::default(),
            pasted: RwSignal::default(),
            opened: Opened::default(),
            task: StoredValue::default(),
            turn: StoredValue::default(),
            percent: RwSignal::default(),
            account: RwSignal::default(),
            found: RwSignal::default(),
            episode: RwSignal::default(),
            search: RwSignal::default(),
            picked: RwSignal::default(),
        }
    }

    /// Asks the widget to `open` the form, or whether it `is-open`, or to take `chats`, an `episode`
    /// or `runs`. Those three give the reason for a refusal, and `runs` gives it as a promise.
    pub fn ask(self, deed: &str, bytes: &[u8]) -> JsValue {
        let call = |widget: Function| {
            widget.call2(&JsValue::NULL, &deed.into(), &Uint8Array::from(bytes)).ok()
        };
        self.widget.try_get_value().and_then(call).unwrap_or_default()
    }

    pub fn give(self, deed: &str, what: &impl Serialize) -> Result<(), String> {
        self.ask(deed, &serde_json::to_vec(what).expect("plain data"))
            .as_string()
            .map_or(Ok(()), Err)
    }

    pub async fn give_runs(self, bytes: &[u8]) -> Result<(), String> {
        let refusal = JsFuture::from(Promise::resolve(&self.ask("runs", bytes))).await;
        refusal.ok().and_then(|it| it.as_string()).map_or(Ok(()), Err)
    }
}
