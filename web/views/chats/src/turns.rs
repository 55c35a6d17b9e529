use palimpsest_chats::{Lead, Records, read_conversation_records};
use palimpsest_formats::Unicode;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use serde::{Deserialize, Serialize};

use crate::causes::explain;

/// A file's conversations as recall takes them, on their way from the bundle that reads them.
#[derive(Serialize, Deserialize)]
pub struct Turns {
    /// Text, time and author.
    turns: Vec<(String, i64, Option<String>)>,
    undated: usize,
}

/// The line of a fault, and its cause. `None` for a file that holds no conversations.
pub type TurnsRead = Option<Result<Turns, (usize, String)>>;

impl Turns {
    pub fn read(bytes: &[u8], lead: Lead, unicode: &dyn Unicode, lang: Language) -> TurnsRead {
        let turn = |it: Record| (it.text, it.occurred_at, it.author);
        Some(match read_conversation_records(bytes, lead, unicode)? {
            Ok(Records { records, undated, .. }) => {
                Ok(Self { turns: records.into_iter().map(turn).collect(), undated })
            }
            Err(problem) => Err((problem.line, explain(&problem, lang))),
        })
    }

    pub fn into_records(self) -> Records {
        let record =
            |(text, at, author): (String, _, _)| Record { author, ..Record::new(text, at) };
        let records = self.turns.into_iter().map(record).collect();
        Records { records, notices: Vec::new(), undated: self.undated }
    }
}
