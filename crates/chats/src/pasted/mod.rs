//! Conversations as people paste or type them.
//!
//! Each line is first read for what it could be: a [`label`] that names a speaker, or a [`heading`].
//! The whole text then settles which names are speakers ([`cast`]), where conversations part
//! ([`drafts`]) and what its dates mean ([`calendar`]).

mod calendar;
mod cast;
mod drafts;
mod heading;
mod label;
mod lines;
mod page;
mod stamp;

use palimpsest_agent::{Chat, in_sittings};
use palimpsest_formats::DateOrder;

use crate::markers::without_citations;
use crate::speaker::Speaker;
use crate::turns::chat_of;
use calendar::Calendar;
pub use calendar::OpenDate;
use cast::Cast;
use drafts::{Draft, Said};

/// What a reader may say of a text, in place of a guess.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    /// The speaker who is the user, in any case.
    pub user: Option<String>,
    /// Of a date such as 03/04/2024.
    pub date_order: Option<DateOrder>,
    /// Whether a blank line before the user's words starts a conversation.
    pub blank_lines_divide: Option<bool>,
}

/// How a text was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Understanding {
    /// In the order in which they first speak.
    pub speakers: Vec<String>,
    /// The one taken for the user. `None` if nobody is named, and every word is the user's.
    pub user: Option<String>,
    /// Whether another might as well be.
    pub is_user_guessed: bool,
    /// `None` if no blank line could start a conversation.
    pub blank_lines_divide: Option<bool>,
    /// The first date that reads in two ways.
    pub open_date: Option<OpenDate>,
    /// It names speakers, or has headings that number or date its conversations.
    pub(crate) is_transcript: bool,
    /// It has sentences, and no cells.
    pub(crate) is_prose: bool,
}

impl Understanding {
    /// Adds that of another file.
    pub(crate) fn join(&mut self, other: Self, file: &str) {
        let known = std::collections::HashSet::<String>::from_iter(self.speakers.clone());
        self.speakers.extend(other.speakers.into_iter().filter(|name| !known.contains(name)));
        if let Some(user) = other.user.filter(|_| !self.is_user_guessed) {
            (self.user, self.is_user_guessed) = (Some(user), other.is_user_guessed);
        }
        self.blank_lines_divide = self.blank_lines_divide.max(other.blank_lines_divide);
        let open_date = other.open_date.map(|open| OpenDate { file: file.into(), ..open });
        self.open_date = self.open_date.take().or(open_date);
        self.is_transcript |= other.is_transcript;
        self.is_prose |= other.is_prose;
    }
}

pub fn read(text: &str, hints: &Hints) -> (Vec<Chat>, Understanding) {
    let mut lines = lines::read(text);
    let is_page = page::tidy(&mut lines);
    let cast = Cast::settle(&mut lines, is_page);
    if !is_page {
        lines::find_titles(&mut lines);
    }
    let mut drafts = drafts::divide(&lines, &cast, is_page);
    let is_headed = drafts.iter().any(|draft| draft.is_headed);
    let blank_lines_divide =
        drafts::divide_at_blanks(&mut drafts, is_page, hints.blank_lines_divide);
    let mut calendar = Calendar::of(&drafts, hints.date_order);

    let chosen = hints.user.as_deref().and_then(|name| cast.find(name));
    let chat = |draft: Draft| {
        let date = calendar.open(draft.stamp.as_ref());
        let mut turn = |said: Said| {
            let time = calendar.time(said.stamp.as_ref());
            let words = if is_page { page::message(&said.words) } else { &said.words };
            Some((cast.turn(said.speaker, chosen, &without_citations(words))?, time))
        };
        let turns = draft.said.into_iter().filter_map(&mut turn).collect();
        let mut chat = chat_of(turns, date.seconds);
        chat.date = match chat.times.first() {
            Some(&first) if Some(first) != date.seconds => calendar::spell(first),
            _ => date.text,
        };
        Chat { title: draft.title.into(), ..chat }
    };
    let chats = drafts.into_iter().map(chat).filter(|chat| !chat.turns.is_empty()).collect();

    let user = chosen.or(cast.user());
    let is_plain = |at: usize| cast.people[at].known == Some(Speaker::User);
    let humans = cast.people.iter().filter(|person| person.known != Some(Speaker::Assistant));
    let has_cells = lines::has_cells(&lines);
    let understanding = Understanding {
        speakers: cast.people.iter().map(|person| person.name.into()).collect(),
        user: user.map(|at| cast.people[at].name.into()),
        is_user_guessed: chosen.is_none()
            && user.is_some_and(|at| !is_plain(at))
            && humans.count() > 1,
        blank_lines_divide,
        open_date: calendar.open_date,
        is_transcript: cast.is_certain || (!has_cells && (is_headed || !cast.people.is_empty())),
        is_prose: !has_cells && lines::opens_with_sentence(&lines),
    };
    (in_sittings(chats), understanding)
}

pub fn names_speaker(text: &str) -> bool {
    text.lines().filter_map(label::read).any(|label| label.known.is_some() && label.has_colon())
}
