//! Reads conversations, and recall's tables of notes, between frames. `web/views/chats/src/late.rs` calls it.

mod account;
mod causes;
mod files;
mod notes;
mod table;

use js_sys::Function;
use palimpsest_agent::Chat;
use palimpsest_chats::Contents;
use palimpsest_chats_view::{Conversations, Request};
use palimpsest_text::Language;
use palimpsest_ui::next_task;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::File;

use files::Stop;

/// How much text is handed over before the page gets a turn.
const BATCH_BYTES: usize = 500_000;
/// What even the shortest item costs to hand over.
const LEAST_ITEM_BYTES: usize = 100;
/// Reading takes the rest.
const HANDING_PERCENT: usize = 10;

/// Gives an `Option<Result<Account, String>>`, and tells of `Conversations`.
#[wasm_bindgen(js_name = readConversations)]
pub async fn read_conversations(
    files: Vec<File>,
    request: JsValue,
    tell: Function,
    lang: String,
) -> Result<JsValue, Error> {
    let (request, lang): (Request, _) = (from_value(request)?, Language::from_tag(&lang));
    let send = |batch: Conversations| to_value(&batch).expect("plain data");
    let read = async {
        let collected = match collect(&files, &request, &tell, lang).await {
            Ok(collected) => collected,
            Err(stop) => return stop.message(lang).map(Err),
        };
        let account = account::for_agent(&collected, &request.answers, lang);
        match collected.contents {
            Contents::Chats(chats) => {
                hand_over(chats, size, |it| send(Conversations::Chats(it)), &tell).await?
            }
            Contents::Episodes(episodes) => {
                hand_over(
                    episodes,
                    |it| it.chats.iter().map(size).sum(),
                    |it| send(Conversations::Episodes(it)),
                    &tell,
                )
                .await?;
            }
        }
        Some(Ok(account))
    };
    to_value(&read.await)
}

#[wasm_bindgen(js_name = inSittings)]
pub fn in_sittings(chats: JsValue) -> Result<JsValue, Error> {
    to_value(&palimpsest_agent::in_sittings(from_value(chats)?))
}

async fn collect(
    files: &[File],
    request: &Request,
    tell: &Function,
    lang: Language,
) -> Result<palimpsest_chats::Collected, Stop> {
    let goes_on =
        |percent| goes_on(tell, percent * (100 - HANDING_PERCENT) / 100, &JsValue::UNDEFINED);
    files::collect(files, request, &goes_on, lang).await
}

fn size(chat: &Chat) -> usize {
    chat.turns.iter().map(|turn| turn.text().len()).sum()
}

/// `None` if the widget lost interest.
async fn hand_over<T>(
    items: Vec<T>,
    size: impl Fn(&T) -> usize,
    wrap: impl Fn(Vec<T>) -> JsValue,
    tell: &Function,
) -> Option<()> {
    let (total, mut items) = (items.len(), items.into_iter());
    while items.len() > 0 {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(item) = items.next()
        {
            bytes += size(&item).max(LEAST_ITEM_BYTES);
            batch.push(item);
        }
        let percent = 100 - HANDING_PERCENT * items.len() / total;
        goes_on(tell, percent, &wrap(batch)).then_some(())?;
        next_task().await;
    }
    Some(())
}

fn goes_on(tell: &Function, percent: usize, batch: &JsValue) -> bool {
    tell.call2(&JsValue::NULL, &percent.into(), batch).is_ok_and(|it| it.is_truthy())
}
