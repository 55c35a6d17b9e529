//! What a step waits for, and which lock raised a false alarm.

use palimpsest_schedule::{Awaited, FalseAlarm, PredicateLock, Run, Session};
use palimpsest_text::Language;
use palimpsest_words::t;

pub fn wait(holder: Session, awaited: Option<&Awaited>, lang: Language) -> String {
    match awaited {
        None => t!(lang, locks.written, holder),
        Some(Awaited::Row { row, mode, through_foreign_key: true }) => {
            t!(lang, locks.foreign_key, row, holder, mode = mode.name())
        }
        Some(Awaited::Row { row, .. }) => t!(lang, locks.row, row, holder),
        Some(Awaited::Key(key)) => t!(lang, locks.key, key, holder),
        Some(Awaited::Table { table, mode }) => {
            t!(lang, locks.table, table, holder, mode = mode.name())
        }
    }
}

/// `None` unless the event is an abort at serializable that was not needed.
pub fn false_alarm(run: &Run, event: usize, lang: Language) -> Option<String> {
    let FalseAlarm { reader, writer, lock, is_too_wide, .. } = run.false_alarm(event)?;
    let lock = match lock {
        PredicateLock::Table(table) => t!(lang, locks.whole_table, table),
        PredicateLock::IndexPage { table, column } => t!(lang, locks.index_page, table, column),
        PredicateLock::TablePage(table) => t!(lang, locks.table_page, table),
        PredicateLock::Row(row) => row,
    };
    Some(match is_too_wide {
        true => t!(lang, locks.too_wide, reader, writer, lock),
        false => t!(lang, locks.too_early, reader, writer, lock),
    })
}
