//! Tells the items of a JSON file apart by their fields.

use std::io::Read;

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::Unicode;

use super::messages::{self, Wording};
use super::pieces::{Pieces, Step};
use super::value::{Object, Source, Value};
use super::{exports, longmemeval};
use crate::text::decode;
use crate::turns::Timed;
use crate::{Cause, Problem, Shape};

pub enum Item {
    Episode(Episode),
    /// With the id that its app gave it, or an empty one.
    Chat(Chat, String),
}

/// A file's items, a few at each step. A step is short, and may have none.
pub struct Items<'a> {
    pieces: Pieces<'a>,
    unicode: &'a dyn Unicode,
    found: Found,
    has_ended: bool,
}

#[derive(Default)]
struct Found {
    items: Vec<Item>,
    count: usize,
    /// Messages that stand outside any conversation, and together make one.
    loose: Vec<Timed>,
    has_chats: bool,
    has_episodes: bool,
}

/// The episodes of a JSON file in LongMemEval's format, holding one at a time. It ends at a problem.
pub fn stream_episodes<'a>(
    reader: impl Read + 'a,
    unicode: &'a dyn Unicode,
) -> impl Iterator<Item = Result<Episode, Problem>> + 'a {
    let episode = |item| match item {
        Item::Episode(episode) => Ok(episode),
        Item::Chat(..) => Err(Cause::NoQuestions.at(1)),
    };
    Items::new(Box::new(reader), unicode).flat_map(move |step| match step {
        Ok(items) => items.into_iter().map(episode).collect(),
        Err(problem) => vec![Err(problem)],
    })
}

impl<'a> Items<'a> {
    pub fn new(reader: Box<dyn Read + 'a>, unicode: &'a dyn Unicode) -> Self {
        Self { pieces: Pieces::new(reader), unicode, found: Found::default(), has_ended: false }
    }

    pub fn bytes_read(&self) -> u64 {
        self.pieces.bytes_read
    }

    fn step(&mut self) -> Result<(), Problem> {
        match self.pieces.step()? {
            Step::Wait => {}
            Step::EndOfList => self.found.end_loose(),
            Step::End => {
                self.found.end_loose();
                self.has_ended = true;
            }
            Step::Value { bytes, line, is_listed } => {
                let added = decode(bytes, self.unicode).and_then(|text| {
                    let source = Source { text: &text, unicode: self.unicode };
                    let value = source.value();
                    let items = if is_listed { vec![value] } else { unwrapped(value)? };
                    items.into_iter().try_for_each(|item| self.found.add(item))
                });
                added.map_err(|problem| problem.cause.at(line + problem.line - 1))?;
            }
        }
        Ok(())
    }
}

impl Iterator for Items<'_> {
    type Item = Result<Vec<Item>, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let stepped = (!self.has_ended).then(|| self.step())?;
        self.has_ended |= stepped.is_err();
        Some(stepped.map(|()| std::mem::take(&mut self.found.items)))
    }
}

impl Found {
    fn add(&mut self, value: Value) -> Result<(), Problem> {
        self.count += 1;
        let added = match value.shape() {
            Shape::Object => self.add_object(&value.object()?),
            Shape::List => messages::turns(value, Wording::AsShown).map(|turns| {
                self.push(Item::Chat(exports::dated(turns, None), String::new()));
            }),
            Shape::Text => Err(value.problem(Cause::UnknownItem)),
        };
        let is_mixed = self.has_episodes && (self.has_chats || !self.loose.is_empty());
        match added.and_then(|()| if is_mixed { Err(value.problem(Cause::Mixed)) } else { Ok(()) })
        {
            Err(Problem { line, cause }) if !matches!(cause, Cause::Manifest(_)) => {
                Err(Cause::InItem(self.count, Box::new(cause)).at(line))
            }
            other => other,
        }
    }

    fn add_object(&mut self, item: &Object) -> Result<(), Problem> {
        if item.first_of(&["haystack_sessions", "question_id", "question"]).is_some() {
            self.push(Item::Episode(longmemeval::episode(item, self.count)?));
        } else if let Some((chat, id)) = exports::chat(item)? {
            self.push(Item::Chat(chat, id));
        } else if item.first_of(&["role", "sender"]).is_some() {
            self.loose.extend(messages::turn(item, Wording::AsShown)?);
        } else {
            let cause = exports::listed_files(item)?.map_or(Cause::UnknownItem, Cause::Manifest);
            return Err(item.value.problem(cause));
        }
        Ok(())
    }

    fn push(&mut self, item: Item) {
        match item {
            Item::Episode(_) => self.has_episodes = true,
            Item::Chat(..) => self.has_chats = true,
        }
        self.items.push(item);
    }

    fn end_loose(&mut self) {
        if !self.loose.is_empty() {
            let chat = exports::dated(std::mem::take(&mut self.loose), None);
            self.push(Item::Chat(chat, String::new()));
        }
    }
}

/// The list inside `{"conversations": […]}` and its like, or else the value alone.
fn unwrapped(value: Value) -> Result<Vec<Value>, Problem> {
    if value.shape() != Shape::Object {
        return Ok(vec![value]);
    }
    let inner = value.object()?.first_of(&["conversations", "data", "items"]);
    inner.filter(|inner| inner.shape() == Shape::List).map_or(Ok(vec![value]), Value::list)
}
