//! Tells the items of a JSON file apart by their fields, and collects them.

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::Unicode;

use crate::json::{File, Object, Value};
use crate::order::oldest_first;
use crate::{Cause, Problem, Shape, exports, longmemeval, messages};

/// What a file turns out to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Conversations that come with their questions.
    Episodes(Vec<Episode>),
    /// Oldest first if all are dated, and otherwise in the file's order.
    Chats(Vec<Chat>),
}

#[derive(Default)]
pub struct Found {
    pub chats: Vec<Chat>,
    episodes: Vec<Episode>,
    /// Messages that stand outside any conversation, and together make one.
    loose: Chat,
}

impl Found {
    pub fn add_json(&mut self, text: &str, unicode: &dyn Unicode) -> Result<(), Problem> {
        let file = File { text, unicode };
        let mut number = 0;
        for value in file.values()? {
            for item in unwrapped(value)?.one_or_many()? {
                number += 1;
                self.add(item, number).map_err(|Problem { line, cause }| {
                    Cause::InItem(number, Box::new(cause)).at(line)
                })?;
            }
        }
        Ok(())
    }

    fn add(&mut self, value: Value, number: usize) -> Result<(), Problem> {
        match value.shape() {
            Shape::Object => self.add_object(&value.object()?, number)?,
            Shape::List => {
                self.chats.push(Chat { turns: messages::turns(value)?, ..Chat::default() })
            }
            Shape::Text => return Err(value.problem(Cause::UnknownItem)),
        }
        let has_chats = !self.chats.is_empty() || !self.loose.turns.is_empty();
        if has_chats && !self.episodes.is_empty() {
            return Err(value.problem(Cause::Mixed));
        }
        Ok(())
    }

    fn add_object(&mut self, item: &Object, number: usize) -> Result<(), Problem> {
        if item.first_of(&["haystack_sessions", "question_id", "question"]).is_some() {
            self.episodes.push(longmemeval::episode(item, number)?);
        } else if let Some(chat) = exports::chat(item)? {
            self.chats.push(chat);
        } else if item.first_of(&["role", "sender"]).is_some() {
            self.loose.turns.extend(messages::turn(item)?);
        } else {
            return Err(item.value.problem(Cause::UnknownItem));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Contents, Problem> {
        if !self.episodes.is_empty() {
            return Ok(Contents::Episodes(self.episodes));
        }
        self.chats.push(self.loose);
        self.chats.retain(|chat| !chat.turns.is_empty());
        if self.chats.is_empty() {
            return Err(Cause::Empty.at(1));
        }
        Ok(Contents::Chats(oldest_first(self.chats)))
    }
}

pub fn has_known_field(text: &str) -> bool {
    let fields = ["\"haystack_sessions\":", "\"current_node\":", "\"chat_messages\":", "\"role\":"];
    fields.iter().any(|field| text.contains(field))
}

/// The list inside `{"conversations": […]}` and its like.
fn unwrapped(value: Value) -> Result<Value, Problem> {
    if value.shape() != Shape::Object {
        return Ok(value);
    }
    let inner = value.object()?.first_of(&["conversations", "data", "items"]);
    Ok(inner.filter(|inner| inner.shape() == Shape::List).unwrap_or(value))
}
