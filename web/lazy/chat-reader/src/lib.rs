//! Reads files or a paste of conversations, between frames. `web/views/chats/src/late.rs` calls it.

mod account;
mod causes;
mod files;

use js_sys::Function;
use palimpsest_agent::Chat;
use palimpsest_chats::{
    Contents, Hints, Lead, Records, Unreadable, read_conversation_records, records_of_chats,
};
use palimpsest_chats_view::{Account, Conversations, Note, NotesRead, Request};
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, next_task};
use palimpsest_words::t;
use serde::Serialize;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::File;

use files::Stop;

/// How much text is handed over before the page gets a turn.
const BATCH_BYTES: usize = 500_000;
/// What even the shortest item costs to hand over.
const LEAST_ITEM_BYTES: usize = 100;
/// Recall's index takes several times the memory of its text.
const MOST_TEXT_MEGABYTES: usize = 100;
const MOST_NOTES: usize = 2_000_000;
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
    let read = async {
        let collected = match collect(&files, &request, &tell, lang).await {
            Ok(collected) => collected,
            Err(stop) => return stop.message(lang).map(Err),
        };
        let account = account::for_agent(&collected, &request.answers, lang);
        match collected.contents {
            Contents::Chats(chats) => hand_over(chats, size, Conversations::Chats, &tell).await?,
            Contents::Episodes(episodes) => {
                hand_over(
                    episodes,
                    |it| it.chats.iter().map(size).sum(),
                    Conversations::Episodes,
                    &tell,
                )
                .await?;
            }
        }
        Some(Ok(account))
    };
    to_value(&read.await)
}

/// Gives an `Option<NotesRead<Account>>`, and tells of `Vec<Note>`.
#[wasm_bindgen(js_name = readNotes)]
pub async fn read_notes(
    files: Vec<File>,
    request: JsValue,
    lead: JsValue,
    tell: Function,
    lang: String,
) -> Result<JsValue, Error> {
    let (request, lead, lang): (Request, Lead, _) =
        (from_value(request)?, from_value(lead)?, Language::from_tag(&lang));
    let read = async {
        let collected = match collect(&files, &request, &tell, lang).await {
            Ok(collected) if lead.admits(Ok(&collected)) => collected,
            Ok(_) => return Some(NotesRead::NoConversations),
            Err(Stop::Fault(it)) if !lead.admits(Err(&it.problem)) => {
                return Some(NotesRead::NoConversations);
            }
            Err(stop) => return stop.message(lang).map(NotesRead::Refused),
        };
        let questions =
            account::questions(collected.understanding.as_ref(), &request.answers, lang);
        Some(match notes(records_of_chats(collected), lang) {
            Ok((notes, summary)) => {
                hand_over(notes, |(text, ..)| text.len(), |batch| batch, &tell).await?;
                NotesRead::Read(Account { summary, questions, outline: Vec::new() })
            }
            Err(unread) => unread,
        })
    };
    to_value(&read.await)
}

/// Gives a `NotesRead<Vec<Note>>`.
#[wasm_bindgen(js_name = readNotesAtOnce)]
pub fn read_notes_at_once(bytes: &[u8], lead: JsValue, lang: &str) -> Result<JsValue, Error> {
    let read =
        read_conversation_records(bytes, from_value(lead)?, &Hints::default(), &BrowserUnicode);
    to_value(&match read.map(|read| notes(read, Language::from_tag(lang))) {
        Some(Ok((notes, _))) => NotesRead::Read(notes),
        Some(Err(unread)) => unread,
        None => NotesRead::NoConversations,
    })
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

/// With the remarks on them.
fn notes<T>(
    read: Result<Records, Unreadable>,
    lang: Language,
) -> Result<(Vec<Note>, String), NotesRead<T>> {
    let Records { records, remarks, .. } = read.map_err(|fault| match fault {
        Unreadable::OpenDate(open) => NotesRead::OpenDate(open),
        Unreadable::Chats(problem) => NotesRead::Refused(causes::explain(&problem, lang)),
        Unreadable::Table(_) => NotesRead::NoConversations,
    })?;
    let bytes: usize = records.iter().map(|record| record.text.len()).sum();
    if bytes > MOST_TEXT_MEGABYTES * 1_000_000 || records.len() > MOST_NOTES {
        let (megabytes, notes) = (MOST_TEXT_MEGABYTES, MOST_NOTES);
        return Err(NotesRead::Refused(t!(lang, problem.too_much_text, megabytes, notes)));
    }
    let notes =
        records.into_iter().map(|it| (it.text, it.occurred_at.div_euclid(1_000_000), it.author));
    Ok((notes.collect(), account::remarks(&remarks, lang)))
}

fn size(chat: &Chat) -> usize {
    chat.turns.iter().map(|turn| turn.text().len()).sum()
}

/// `None` if the widget lost interest.
async fn hand_over<T, Batch: Serialize>(
    items: Vec<T>,
    size: impl Fn(&T) -> usize,
    wrap: impl Fn(Vec<T>) -> Batch,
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
        goes_on(tell, percent, &to_value(&wrap(batch)).expect("plain data")).then_some(())?;
        next_task().await;
    }
    Some(())
}

fn goes_on(tell: &Function, percent: usize, batch: &JsValue) -> bool {
    tell.call2(&JsValue::NULL, &percent.into(), batch).is_ok_and(|it| it.is_truthy())
}
