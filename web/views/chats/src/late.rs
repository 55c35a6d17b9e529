//! Calls into `web/lazy/chat-reader`.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use palimpsest_agent::Chat;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::load_bundle;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::protocol::{from_bytes, to_bytes, unpack};
use crate::{Account, Conversations, Refusal, Request};

/// Is told the percentage done, with a batch of what was found or nothing, and says whether to go on.
type Tell = Closure<dyn FnMut(usize, JsValue) -> bool>;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type ChatReader;

    #[wasm_bindgen(method, js_name = readConversations)]
    async fn read_conversations(
        this: &ChatReader,
        files: Array,
        request: JsValue,
        tell: &Tell,
        lang: &str,
    ) -> JsValue;

    #[wasm_bindgen(method, js_name = readNotes)]
    async fn read_notes(
        this: &ChatReader,
        files: Array,
        request: Uint8Array,
        table: Option<Uint8Array>,
        tell: &Tell,
        lang: &str,
    ) -> JsValue;

    #[wasm_bindgen(method, catch, js_name = readNotesAtOnce)]
    fn read_notes_at_once(
        this: &ChatReader,
        bytes: &[u8],
        is_table: bool,
        lang: &str,
    ) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(method, js_name = inSittings)]
    fn in_sittings(this: &ChatReader, chats: JsValue) -> JsValue;
}

impl ChatReader {
    pub async fn load(lang: Language) -> Result<Self, String> {
        load_bundle("palimpsest-chat-reader", lang).await
    }

    /// `None` if `goes_on`, which is told the percentage done, says no.
    pub async fn conversations(
        &self,
        files: &[File],
        request: &Request,
        goes_on: impl Fn(usize) -> bool + 'static,
        lang: Language,
    ) -> Option<Result<(Conversations, Account), String>> {
        let (found, tell) =
            gather(Conversations::Chats(Vec::new()), goes_on, |all, batch| {
                match (all, receive(batch)) {
                    (Conversations::Chats(all), Conversations::Chats(more)) => all.extend(more),
                    (Conversations::Episodes(all), Conversations::Episodes(more)) => {
                        all.extend(more)
                    }
                    (all, first) => *all = first,
                }
            });
        let read =
            self.read_conversations(files.iter().collect(), send(request), &tell, lang.tag()).await;
        let account = receive::<Option<Result<Account, String>>>(read)?;
        Some(account.map(|account| (found.replace(Conversations::Chats(Vec::new())), account)))
    }

    /// As [`Self::conversations`], for recall. `table` is the text of a file that may be one.
    pub async fn notes(
        &self,
        files: &[File],
        request: &Request,
        table: Option<Vec<u8>>,
        goes_on: impl Fn(usize) -> bool + 'static,
        lang: Language,
    ) -> Option<Result<(Vec<Record>, Account), Refusal>> {
        let (notes, tell) = gather(Vec::new(), goes_on, |all, batch| {
            all.extend(unpack(&batch.unchecked_into::<Uint8Array>().to_vec()));
        });
        let table = table.map(|bytes| Uint8Array::from(&bytes[..]));
        let request = Uint8Array::from(&to_bytes(request)[..]);
        let read = self.read_notes(files.iter().collect(), request, table, &tell, lang.tag()).await;
        let read: Option<Result<_, _>> = from_bytes(&read.unchecked_into::<Uint8Array>().to_vec());
        Some(read?.map(|account| (notes.take(), account)))
    }

    /// For an element's scenario, which cannot wait. Unless it `is_table`, it may hold conversations.
    pub fn notes_at_once(
        &self,
        bytes: &[u8],
        is_table: bool,
        lang: Language,
    ) -> Result<Vec<Record>, String> {
        let read = self.read_notes_at_once(bytes, is_table, lang.tag());
        read.map(|notes| unpack(&notes)).map_err(|why| why.as_string().unwrap_or_default())
    }

    /// As [`palimpsest_agent::in_sittings`], whose reader of dates a widget can do without.
    pub fn sittings(&self, chats: &[Chat]) -> Vec<Chat> {
        receive(self.in_sittings(send(&chats)))
    }
}

fn gather<T: 'static>(
    empty: T,
    goes_on: impl Fn(usize) -> bool + 'static,
    join: fn(&mut T, JsValue),
) -> (Rc<RefCell<T>>, Tell) {
    let all = Rc::new(RefCell::new(empty));
    let gathered = all.clone();
    let tell = Tell::new(move |percent, batch: JsValue| {
        if !batch.is_undefined() {
            join(&mut gathered.borrow_mut(), batch);
        }
        goes_on(percent)
    });
    (all, tell)
}

fn send(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("plain data")
}

fn receive<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("both bundles are of one build")
}
