//! The conversations of several files together, each counted once.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;

use palimpsest_agent::{Chat, Episode};
use palimpsest_formats::{Progress, Unicode, at_once};

use super::names;
use super::reader::{File, Reader};
use crate::json::Item;
use crate::order::oldest_first;
use crate::pasted::{Hints, Understanding};
use crate::{Cause, Problem, Remark};

/// What files turn out to hold. It is never empty, and its text is trimmed and in NFC.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Conversations that come with their questions.
    Episodes(Vec<Episode>),
    /// Oldest first. One with no date stays behind the one before it.
    Chats(Vec<Chat>),
}

/// Contents, and how they were come by.
#[derive(Clone, Debug, PartialEq)]
pub struct Collected {
    /// What was found.
    pub contents: Contents,
    /// How text was read, if any file was text.
    pub understanding: Option<Understanding>,
    /// What was left out.
    pub remarks: Vec<Remark>,
}

/// A problem, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// `None` if the files are at fault together.
    pub file: Option<String>,
    /// What is wrong with it.
    pub problem: Problem,
}

/// Reads files one after another. Among several, one that holds no conversations is passed over.
pub struct Collection<'a> {
    unicode: &'a dyn Unicode,
    hints: &'a Hints,
    is_alone: bool,
    episodes: Vec<Episode>,
    chats: Vec<Chat>,
    /// The place of each episode or conversation of the parts read so far, by its fingerprint.
    places: HashMap<u64, usize>,
    understanding: Option<Understanding>,
    /// The names of what has been read, in archives too.
    names: Vec<String>,
    passed_over: Vec<(String, Problem)>,
}

/// Reads one file of any of the formats, in UTF-8.
pub fn read(bytes: &[u8], unicode: &dyn Unicode) -> Result<Contents, Problem> {
    Collection::of_one(bytes, &Hints::default(), unicode).map(|collected| collected.contents)
}

impl<'a> Collection<'a> {
    /// For `count` files.
    pub fn new(count: usize, hints: &'a Hints, unicode: &'a dyn Unicode) -> Self {
        let (episodes, chats, places, understanding, names, passed_over) = Default::default();
        let is_alone = count == 1;
        Self {
            unicode,
            hints,
            is_alone,
            episodes,
            chats,
            places,
            understanding,
            names,
            passed_over,
        }
    }

    pub(crate) fn of_one(
        bytes: &[u8],
        hints: &Hints,
        unicode: &dyn Unicode,
    ) -> Result<Collected, Problem> {
        let mut collection = Collection::new(1, hints, unicode);
        at_once(collection.add("", &mut Cursor::new(bytes), &Progress::default()))?;
        collection.finish().map_err(|fault| fault.problem)
    }

    /// Pauses as [`Progress`] describes. A file with a problem adds nothing, so one that is not in
    /// UTF-8 can be given again.
    pub async fn add(
        &mut self,
        name: &str,
        file: &mut dyn File,
        progress: &Progress,
    ) -> Result<(), Problem> {
        let mut reader = Reader::new(self.unicode, progress);
        let read = reader.read(file, self.hints).await.and_then(|()| {
            let is_empty =
                |item: &Item| matches!(item, Item::Chat(chat, _) if chat.turns.is_empty());
            reader.parts.iter_mut().for_each(|part| part.retain(|item| !is_empty(item)));
            let is_stray = reader.understanding.as_ref().is_some_and(|it| !it.is_transcript);
            let holds_none = reader.parts.iter().all(Vec::is_empty) || (is_stray && !self.is_alone);
            if holds_none { Err(Cause::Empty.at(1)) } else { Ok(()) }
        });
        match read {
            Err(problem) if !self.is_alone && problem.cause.means_no_conversations() => {
                self.passed_over.push((name.into(), problem));
                return Ok(());
            }
            read => read?,
        }
        let (mut has_episodes, mut has_chats) = (!self.episodes.is_empty(), !self.chats.is_empty());
        for item in reader.parts.iter().flatten() {
            *if matches!(item, Item::Episode(_)) { &mut has_episodes } else { &mut has_chats } =
                true;
        }
        if has_episodes && has_chats {
            return Err(Cause::Mixed.at(1));
        }
        reader.parts.into_iter().for_each(|part| self.keep(part));
        self.names.extend(reader.names.into_iter().chain([names::bare(name)]));
        if let Some(understanding) = reader.understanding {
            self.understanding.get_or_insert_default().join(understanding, name);
        }
        Ok(())
    }

    /// For a file that is not [worth opening](crate::is_worth_opening).
    pub fn pass_over(&mut self, name: &str) {
        self.passed_over.push((name.into(), Cause::Empty.at(1)));
    }

    /// Within one part nothing is a copy: people do say the same thing twice.
    fn keep(&mut self, part: Vec<Item>) {
        let mut new = Vec::new();
        for item in part {
            let print = fingerprint(&item);
            match (item, self.places.get(&print)) {
                (Item::Episode(_), Some(_)) => {}
                (Item::Chat(chat, _), Some(&at)) => {
                    let length = |chat: &Chat| (chat.times.last().copied(), chat.turns.len());
                    if length(&chat) > length(&self.chats[at]) {
                        self.chats[at] = chat;
                    }
                }
                (Item::Episode(episode), None) => {
                    new.push((print, self.episodes.len()));
                    self.episodes.push(episode);
                }
                (Item::Chat(chat, _), None) => {
                    new.push((print, self.chats.len()));
                    self.chats.push(chat);
                }
            }
        }
        self.places.extend(new);
    }

    /// Fails if no file held a conversation, or the user of the hints never spoke.
    pub fn finish(self) -> Result<Collected, Fault> {
        let (manifests, others): (Vec<_>, Vec<_>) = self
            .passed_over
            .into_iter()
            .partition(|(_, it)| matches!(it.cause, Cause::Manifest(_)));
        let contents = match (self.episodes, self.chats) {
            (episodes, _) if !episodes.is_empty() => Contents::Episodes(episodes),
            (_, chats) if !chats.is_empty() => Contents::Chats(oldest_first(chats)),
            _ => {
                let (file, problem) = manifests.into_iter().next().unzip();
                return Err(Fault { file, problem: problem.unwrap_or(Cause::NoneOfThem.at(1)) });
            }
        };
        let speakers = self.understanding.as_ref().map_or(&[][..], |it| &it.speakers);
        if let Some(user) = self.hints.user.as_ref().filter(|_| !speakers.is_empty())
            && !speakers.iter().any(|name| name.to_lowercase() == user.trim().to_lowercase())
        {
            let problem = Cause::NoSuchSpeaker(user.clone(), speakers.into()).at(1);
            return Err(Fault { file: None, problem });
        }
        let listed = manifests.into_iter().flat_map(|(_, problem)| match problem.cause {
            Cause::Manifest(listed) => listed,
            _ => Vec::new(),
        });
        let missing =
            Vec::from_iter(listed.filter(|name| !self.names.contains(&names::bare(name))));
        let others =
            Vec::from_iter(others.into_iter().map(|(name, _)| names::last(&name).to_owned()));
        let missing = (!missing.is_empty()).then_some(Remark::Missing(missing));
        let others = (!others.is_empty()).then_some(Remark::PassedOver(others));
        let remarks = missing.into_iter().chain(others).collect();
        Ok(Collected { contents, understanding: self.understanding, remarks })
    }
}

/// A conversation with an id is the same one when it has gone on since. Any other must be equal.
fn fingerprint(item: &Item) -> u64 {
    let mut hasher = DefaultHasher::new();
    match item {
        Item::Episode(episode) => {
            (&episode.id, &episode.question, episode.chats.len(), episode.chats.last())
                .hash(&mut hasher)
        }
        Item::Chat(chat, id) if id.is_empty() => (&chat.date, &chat.turns).hash(&mut hasher),
        Item::Chat(chat, id) => (id, &chat.date, chat.turns.first()).hash(&mut hasher),
    }
    hasher.finish()
}
