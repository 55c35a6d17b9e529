use palimpsest_agent::{Chat, Episode};
use palimpsest_chats::Contents;
use palimpsest_formats::Unicode;
use palimpsest_text::Language;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use crate::causes::explain;

/// What a file or a paste holds, as it crosses from the bundle that reads it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Conversations {
    Episodes(Vec<Episode>),
    Chats(Vec<Chat>),
}

impl Conversations {
    pub fn read(bytes: &[u8], unicode: &dyn Unicode, lang: Language) -> Result<Self, String> {
        match palimpsest_chats::read(bytes, unicode) {
            Ok(Contents::Episodes(episodes)) => Ok(Self::Episodes(episodes)),
            Ok(Contents::Chats(chats)) => Ok(Self::Chats(chats)),
            Err(it) => Err(t!(lang, problem.at_line, line = it.line, cause = explain(&it, lang))),
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::UnicodeTables;

    use super::*;

    #[test]
    fn a_paste_gives_its_chats_and_a_broken_file_its_line() {
        let read = |text: &str, lang| Conversations::read(text.as_bytes(), &UnicodeTables, lang);
        let pasted = read("User: Bees.\n---\nUser: Soup.", Language::English);
        assert!(matches!(pasted, Ok(Conversations::Chats(chats)) if chats.len() == 2));
        assert!(read("[\n{\"role\":", Language::English).unwrap_err().starts_with("Line 2: "));
        assert!(read("[\n{\"role\":", Language::Korean).unwrap_err().starts_with("2번째 줄: "));
    }
}
