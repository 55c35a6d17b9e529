//! Keeps the chat reader for a scenario's `src`, which is read without waiting.

use std::cell::OnceCell;

use palimpsest_chats::Lead;
use palimpsest_chats_view::{ChatReader, Note, NotesRead};
use palimpsest_text::Language;

thread_local! {
    static LOADED: OnceCell<ChatReader> = const { OnceCell::new() };
}

pub async fn load(lang: Language) -> Result<(), String> {
    let reader = ChatReader::load(lang).await?;
    LOADED.with(|it| _ = it.set(reader));
    Ok(())
}

/// Only once [`load`] has succeeded.
pub fn read_notes(bytes: &[u8], lead: Lead, lang: Language) -> NotesRead<Vec<Note>> {
    LOADED.with(|it| it.get().expect("it was loaded").notes_at_once(bytes, lead, lang))
}
