//! Notes for recall: a table of them, or else conversations.

use js_sys::{Function, Uint8Array};
use palimpsest_chats::{
    Hints, Records, Remark, Unreadable, read_records, records_of_chats, records_of_table,
};
use palimpsest_chats_view::{Account, Refusal, Request, from_bytes, pack, to_bytes};
use palimpsest_formats::{Progress, Reading, Schema, Table};
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, in_slices};
use palimpsest_words::t;
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::files::Stop;
use crate::table::{self, NotNotes};
use crate::{HANDING_PERCENT, account, causes, collect, goes_on, hand_over};

/// Recall's index takes several times the memory of its text.
const MOST_TEXT_MEGABYTES: usize = 100;
const MOST_NOTES: usize = 2_000_000;

type Read = Result<(Vec<Record>, Account), Refusal>;

/// Gives the bytes of an `Option<Result<Account, Refusal>>`, and tells of packed notes.
#[wasm_bindgen(js_name = readNotes)]
pub async fn read_notes(
    files: Vec<File>,
    request: Vec<u8>,
    table: Option<Vec<u8>>,
    tell: Function,
    lang: String,
) -> Uint8Array {
    let (request, lang): (Request, _) = (from_bytes(&request), Language::from_tag(&lang));
    let read = async {
        let (notes, account) = match notes_in(&files, table, &request, &tell, lang).await? {
            Ok(found) => found,
            Err(refusal) => return Some(Err(refusal)),
        };
        let send = |batch| Uint8Array::from(&pack(batch)[..]).into();
        hand_over(notes, |note| note.text.len(), send, &tell).await?;
        Some(Ok(account))
    };
    Uint8Array::from(&to_bytes(&read.await)[..])
}

/// Gives packed notes.
#[wasm_bindgen(js_name = readNotesAtOnce)]
pub fn read_notes_at_once(bytes: &[u8], is_table: bool, lang: &str) -> Result<Vec<u8>, String> {
    let (reading, lang) = (Reading::default(), Language::from_tag(lang));
    let read = if is_table {
        let table = Table::read(bytes, Schema::NOTES, &BrowserUnicode);
        let read = table.and_then(|table| records_of_table(&table, &reading));
        read.map_err(|problems| Refusal::of(&problems, lang))
    } else {
        within_limits(read_records(bytes, &reading, &Hints::default(), &BrowserUnicode), lang)
    };
    read.map(|it| pack(it.records)).map_err(|refusal| refusal.messages.join(" "))
}

/// `None` if the widget lost interest.
async fn notes_in(
    files: &[File],
    table: Option<Vec<u8>>,
    request: &Request,
    tell: &Function,
    lang: Language,
) -> Option<Read> {
    let Some(bytes) = table else {
        return in_conversations(files, NotNotes::default(), request, tell, lang).await;
    };
    let progress = Progress::default();
    let percent = || progress.percent() * (100 - HANDING_PERCENT) / 100;
    let reader = table::read(&bytes, &request.answers, &BrowserUnicode, &progress, lang);
    match in_slices(reader, || goes_on(tell, percent(), &JsValue::UNDEFINED)).await? {
        Ok(found) => Some(Ok(found)),
        Err(not_notes) => in_conversations(files, not_notes, request, tell, lang).await,
    }
}

async fn in_conversations(
    files: &[File],
    NotNotes { refusal, lead, has_dates }: NotNotes,
    request: &Request,
    tell: &Function,
    lang: Language,
) -> Option<Read> {
    let Some(lead) = lead else { return Some(Err(refusal)) };
    // A list of messages may be a table after all, whose dates have a name that we do not know.
    let columns = if has_dates { refusal.questions.clone() } else { Vec::new() };
    let collected = match collect(files, request, tell, lang).await {
        Ok(collected) if lead.admits(Ok(&collected)) => collected,
        Ok(_) => return Some(Err(refusal)),
        Err(Stop::Fault(it)) if !lead.admits(Err(&it.problem)) => return Some(Err(refusal)),
        Err(stop) => {
            return Some(Err(Refusal { questions: columns, ..stop.message(lang)?.into() }));
        }
    };
    let mut questions =
        account::questions(collected.understanding.as_ref(), &request.answers, lang);
    let read = within_limits(records_of_chats(collected), lang);
    Some(read.map(|Records { records, remarks, .. }| {
        if remarks.contains(&Remark::NoDates) {
            questions.extend(columns);
        }
        let summary = account::remarks(&remarks, lang);
        (records, Account { summary, questions, outline: Vec::new() })
    }))
}

fn within_limits(read: Result<Records, Unreadable>, lang: Language) -> Result<Records, Refusal> {
    let read = read.map_err(|fault| match fault {
        Unreadable::OpenDate(open) => Refusal::of(&[open.into_problem()], lang),
        Unreadable::Chats(problem) => causes::explain(&problem, lang).into(),
        Unreadable::Table(problems) => Refusal::of(&problems, lang),
    })?;
    let bytes: usize = read.records.iter().map(|record| record.text.len()).sum();
    if bytes > MOST_TEXT_MEGABYTES * 1_000_000 || read.records.len() > MOST_NOTES {
        let (megabytes, notes) = (MOST_TEXT_MEGABYTES, MOST_NOTES);
        return Err(t!(lang, problem.too_much_text, megabytes, notes).into());
    }
    Ok(read)
}
