use palimpsest_chats::{Contents, Hints, pad, to_longmemeval};
use palimpsest_formats::{
    DateOrder, Field, Problem, Reading, Record, Schema, Table, UnicodeTables, format_instant,
    parse_instant, read_queries, read_records, replay, to_csv, to_json, to_utf8,
};
use palimpsest_memory::Retention;
use palimpsest_recall::{Query, Store};

/// Each line is refused, or is read as an instant that is written back faithfully.
pub fn dates(bytes: &[u8]) -> bool {
    let mut is_read = false;
    for text in String::from_utf8_lossy(bytes).lines() {
        for order in DateOrder::ALL.map(Some).into_iter().chain([None]) {
            let Ok(instant) = parse_instant(Field::Valid, text, order) else { continue };
            assert_eq!(
                parse_instant(Field::Valid, &format_instant(instant), None),
                Ok(instant),
                "{text}"
            );
            is_read = true;
        }
        if let Some(moment) = palimpsest_text::Moment::parse(text) {
            assert!(!moment.iso().is_empty() && !moment.longmemeval().is_empty(), "{text}");
        }
    }
    is_read
}

/// Facts build a store, and are saved as files that read back the same. Notes can be searched.
pub fn tables(bytes: &[u8]) -> bool {
    let Ok(decoded) = to_utf8(bytes, None, false) else { return false };
    let bytes = &*decoded.bytes;
    let queries = Table::read(bytes, Schema::QUERIES, &UnicodeTables)
        .and_then(|table| read_queries(&table, &Reading::default()));
    match facts(bytes) {
        Ok(records) => {
            replay(&records, Retention::Bitemporal).expect("what is read can be written");
            assert_eq!(facts(&to_csv(&records)).as_ref(), Ok(&records));
            assert_eq!(facts(to_json(&records).as_bytes()), Ok(records));
            true
        }
        Err(problems) => {
            assert!(!problems.is_empty() && problems.iter().all(|problem| problem.line > 0));
            notes(bytes) || queries.is_ok()
        }
    }
}

/// What is read is never empty, and episodes can be padded, written and read again.
pub fn chats(bytes: &[u8]) -> bool {
    notes(bytes);
    match palimpsest_chats::read(bytes, &UnicodeTables) {
        Ok(Contents::Chats(chats)) => {
            assert!(!chats.is_empty() && chats.iter().all(|chat| !chat.turns.is_empty()));
        }
        Ok(Contents::Episodes(episodes)) => {
            pad(&episodes[0], &episodes[episodes.len() - 1].chats, episodes[0].chats.len() + 1, 0);
            let again =
                palimpsest_chats::read(to_longmemeval(&episodes).as_bytes(), &UnicodeTables);
            assert_eq!(again, Ok(Contents::Episodes(episodes)));
        }
        Err(problem) => {
            assert!(problem.line > 0 && !problem.to_string().is_empty());
            return false;
        }
    }
    true
}

fn facts(bytes: &[u8]) -> Result<Vec<Record>, Vec<Problem>> {
    let table = Table::read(bytes, Schema::FACTS, &UnicodeTables)?;
    Ok(read_records(&table, &Reading::default())?.0)
}

fn notes(bytes: &[u8]) -> bool {
    let Ok(found) = palimpsest_chats::read_records(
        bytes,
        &Reading::default(),
        &Hints::default(),
        &UnicodeTables,
    ) else {
        return false;
    };
    let (mut store, query) = (Store::default(), found.records[0].text.clone());
    for record in found.records {
        store.append(record).expect("what is read can be kept");
    }
    store.search(&Query::new(&query)).expect("any text can be searched for");
    true
}
