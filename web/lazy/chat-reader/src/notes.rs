//! Notes for recall: a table of them, or else conversations.

use js_sys::{Function, Uint8Array};
use palimpsest_chats::{
    Hints, Lead, NoTable, Records, Unreadable, read_records, read_table_records, records_of_chats,
    records_of_table,
};
use palimpsest_chats_view::{Account, Refusal, Request, pack};
use palimpsest_formats::{DateOrder, Progress, Reading, Schema, Table};
use palimpsest_recall::Record;
use palimpsest_text::{Language, Zone};
use palimpsest_ui::{BrowserUnicode, describe_notice, in_slices};
use palimpsest_words::t;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::files::Stop;
use crate::{HANDING_PERCENT, account, causes, collect, goes_on, hand_over};

/// Recall's index takes several times the memory of its text.
const MOST_TEXT_MEGABYTES: usize = 100;
const MOST_NOTES: usize = 2_000_000;

type Read = Result<(Vec<Record>, Account), Refusal>;

/// Gives an `Option<Result<Account, Refusal>>`, and tells of packed notes.
#[wasm_bindgen(js_name = readNotes)]
pub async fn read_notes(
    files: Vec<File>,
    request: JsValue,
    table: Option<Vec<u8>>,
    tell: Function,
    lang: String,
) -> Result<JsValue, Error> {
    let (request, lang): (Request, _) = (from_value(request)?, Language::from_tag(&lang));
    let read = async {
        let as_table = match table {
            Some(bytes) => in_table(&bytes, &request, &tell, lang).await?,
            None => Err(NoTable { problems: Vec::new(), lead: Some(Lead::default()) }),
        };
        let read = match as_table {
            Ok(found) => Ok(found),
            Err(no_table) => in_conversations(&files, no_table, &request, &tell, lang).await?,
        };
        let (notes, account) = match read {
            Ok(found) => found,
            Err(refusal) => return Some(Err(refusal)),
        };
        let send = |batch| Uint8Array::from(&pack(batch)[..]).into();
        hand_over(notes, |note| note.text.len(), send, &tell).await?;
        Some(Ok(account))
    };
    to_value(&read.await)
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
async fn in_table(
    bytes: &[u8],
    request: &Request,
    tell: &Function,
    lang: Language,
) -> Option<Result<(Vec<Record>, Account), NoTable>> {
    let reading = Reading {
        date_order: request.answers.date_order.map(|at| DateOrder::ALL[at]),
        zone: request.answers.zone.as_deref().and_then(Zone::parse),
        ..Reading::default()
    };
    let progress = Progress::default();
    let percent = || progress.percent() * (100 - HANDING_PERCENT) / 100;
    let reader = read_table_records(bytes, &reading, &BrowserUnicode, &progress);
    let read = in_slices(reader, || goes_on(tell, percent(), &JsValue::UNDEFINED)).await?;
    Some(read.map(|Records { records, notices, .. }| {
        let summary = Vec::from_iter(notices.iter().map(|it| describe_notice(it, lang))).join(" ");
        (records, Account { summary, ..Account::default() })
    }))
}

async fn in_conversations(
    files: &[File],
    NoTable { problems, lead }: NoTable,
    request: &Request,
    tell: &Function,
    lang: Language,
) -> Option<Read> {
    let faulty_table = || Some(Err(Refusal::of(&problems, lang)));
    let Some(lead) = lead else { return faulty_table() };
    let collected = match collect(files, request, tell, lang).await {
        Ok(collected) if lead.admits(Ok(&collected)) => collected,
        Ok(_) => return faulty_table(),
        Err(Stop::Fault(it)) if !lead.admits(Err(&it.problem)) => return faulty_table(),
        Err(stop) => return Some(Err(stop.message(lang)?.into())),
    };
    let questions = account::questions(collected.understanding.as_ref(), &request.answers, lang);
    Some(within_limits(records_of_chats(collected), lang).map(
        |Records { records, remarks, .. }| {
            (
                records,
                Account {
                    summary: account::remarks(&remarks, lang),
                    questions,
                    outline: Vec::new(),
                },
            )
        },
    ))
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
