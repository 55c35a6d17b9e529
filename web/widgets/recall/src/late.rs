//! Keeps the reader of files for an element's scenario, which is read without waiting.

use std::cell::OnceCell;

use palimpsest_chats_view::ChatReader;
use palimpsest_recall::Record;
use palimpsest_text::Language;

thread_local! {
    static LOADED: OnceCell<ChatReader> = const { OnceCell::new() };
}

pub async fn load(lang: Language) -> Result<ChatReader, String> {
    let reader = ChatReader::load(lang).await?;
    Ok(LOADED.with(|it| it.get_or_init(|| reader).clone()))
}

/// Only once [`load`] has succeeded. Unless it `is_table`, it may hold conversations.
#[cfg(not(test))]
pub fn read_notes(bytes: &[u8], is_table: bool, lang: Language) -> Result<Vec<Record>, String> {
    LOADED.with(|it| it.get().expect("it was loaded").notes_at_once(bytes, is_table, lang))
}

/// Tests have no other bundle, and read only tables.
#[cfg(test)]
pub fn read_notes(bytes: &[u8], _: bool, lang: Language) -> Result<Vec<Record>, String> {
    use palimpsest_formats::{Reading, Schema, Table, UnicodeTables, read_notes};

    let table = Table::read(bytes, Schema::NOTES, &UnicodeTables);
    let read = table.and_then(|table| read_notes(&table, &Reading::default()));
    read.map(|(notes, _)| notes).map_err(|it| palimpsest_ui::describe_problems(&it, lang).join(" "))
}
