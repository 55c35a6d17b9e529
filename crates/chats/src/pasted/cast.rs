//! Which of the names before colons are speakers, and which of those is the user.
//!
//! `Mina: I have moved.` and `Note: it rains.` look alike, so the evidence is that speakers take turns.

use std::collections::{HashMap, HashSet};

use palimpsest_agent::Turn;

use super::heading::Kind;
use super::label::{Form, Label};
use super::lines::{Line, is_sentence};
use super::stamp;
use crate::speaker::Speaker;

/// What comes before a colon in ordinary writing.
const FIELDS: &str = "note notes nb ps p.s. re subject title topic date time from to cc edit update todo tip hint \
    example step option warning error important summary source sources pros cons system model \
    참고 주의 메모 제목 주제 날짜 예 예시 추신 요약 출처 장점 단점";

pub struct Cast<'a> {
    /// In the order in which they first speak.
    pub people: Vec<Person<'a>>,
    places: HashMap<String, usize>,
    user: Option<usize>,
    /// The speakers are known by their names, or each line has its time.
    pub is_certain: bool,
    /// A messenger's, with a time on each message.
    pub is_log: bool,
    has_several_others: bool,
}

pub struct Person<'a> {
    pub name: &'a str,
    pub known: Option<Speaker>,
}

impl<'a> Cast<'a> {
    /// Leaves a label only on the lines that begin a turn.
    pub fn settle(lines: &mut [Line<'a>], is_page: bool) -> Self {
        drop_unlikely(lines);
        let has_assistant = labels(lines).any(|label| label.known == Some(Speaker::Assistant));
        let timed = labels(lines).filter(|label| label.has_clock()).count();
        let opens_timed =
            labels(lines).any(|it| it.has_clock() && it.known.is_some()) || !has_assistant;
        let is_log = !is_page && timed >= 2 && opens_timed;
        let names = match () {
            () if is_log => labels(lines).filter(|label| label.has_clock()).map(key).collect(),
            () if has_assistant => askers(lines),
            () => talkers(lines),
        };
        let (mut people, mut places) = (Vec::new(), HashMap::new());
        for line in lines.iter_mut() {
            line.label.take_if(|label| label.known.is_none() && !names.contains(&key(label)));
            if let Some(label) = &line.label {
                places.entry(key(label)).or_insert_with(|| {
                    people.push(Person { name: label.name, known: label.known });
                    people.len() - 1
                });
            }
        }
        let first = |known| people.iter().position(|person| person.known == known);
        let user = first(Some(Speaker::User)).or_else(|| {
            let interviewed = interviewed(lines).and_then(|name| places.get(&name).copied());
            interviewed.or(first(None))
        });
        let is_certain = is_log || people.iter().any(|person| person.known.is_some());
        let others = people.iter().filter(|person| person.known != Some(Speaker::User)).count();
        let has_several_others = others > 1 + usize::from(first(Some(Speaker::User)).is_none());
        Self { people, places, user, is_certain, is_log, has_several_others }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.places.get(&name.trim().to_lowercase()).copied()
    }

    /// Whoever goes by a word for the user, or else the first person to speak, unless they only ask.
    pub fn user(&self) -> Option<usize> {
        self.user
    }

    /// Words with no name are the user's, and `User` and `Me` are one person.
    pub fn is_user(&self, speaker: Option<usize>, chosen: Option<usize>) -> bool {
        let (Some(at), user) = (speaker, chosen.or(self.user)) else { return true };
        let is_plain = |at: usize| self.people[at].known == Some(Speaker::User);
        user.is_some_and(|user| at == user || (is_plain(at) && is_plain(user)))
    }

    /// Everybody else takes the assistant's part, and keeps their name if there are several.
    pub fn turn(&self, speaker: Option<usize>, chosen: Option<usize>, words: &str) -> Option<Turn> {
        match speaker.map(|at| &self.people[at]) {
            _ if self.is_user(speaker, chosen) => Speaker::User.says(words),
            Some(Person { name, known: None })
                if self.has_several_others && !words.trim().is_empty() =>
            {
                Speaker::Assistant.says(&format!("{name}: {}", words.trim_start()))
            }
            _ => Speaker::Assistant.says(words),
        }
    }
}

fn labels<'a, 'b>(lines: &'b [Line<'a>]) -> impl Iterator<Item = &'b Label<'a>> {
    lines.iter().filter_map(|line| line.label.as_deref())
}

fn key(label: &Label) -> String {
    label.name.to_lowercase()
}

/// The label of the first line that is no heading.
fn opening<'a, 'b>(lines: &'b [Line<'a>]) -> Option<&'b Label<'a>> {
    lines.iter().find(|line| line.label.is_some() || line.heading.is_none())?.label.as_deref()
}

/// Who first says "I", if the text opens with a question from a person who never does.
fn interviewed(lines: &[Line]) -> Option<String> {
    let asker =
        opening(lines).filter(|it| it.known.is_none() && it.words.ends_with('?')).map(key)?;
    let is_own = |word: &str| ["I", "my", "My", "저는", "제가", "나는", "내가"].contains(&word);
    let speaks_of_self = |it: &&Label| {
        it.known.is_none() && it.words.split(|c: char| !c.is_alphabetic()).any(is_own)
    };
    let tellers = Vec::from_iter(labels(lines).filter(speaks_of_self).map(key));
    (!tellers.contains(&asker)).then(|| tellers.into_iter().next())?
}

fn drop_unlikely(lines: &mut [Line]) {
    let mut counts = HashMap::<String, usize>::new();
    labels(lines).for_each(|label| *counts.entry(key(label)).or_default() += 1);
    // A word alone on its line is a name only if another is too.
    let is_alone = |known| labels(lines).any(|it| it.form == Form::Bare && it.known == Some(known));
    let alone = labels(lines)
        .filter(|it| it.form == Form::Bare && (it.known.is_some() || counts[&key(it)] > 1));
    let several_are_alone = alone.map(key).collect::<HashSet<_>>().len() > 1;
    let names_stand_alone = is_alone(Speaker::User) && is_alone(Speaker::Assistant)
        || opening(lines).is_some_and(|it| it.form == Form::Bare) && several_are_alone;
    // May and June are people only among other people.
    let are_months =
        labels(lines).all(|label| stamp::read(label.name).is_some() || !is_name(label));
    for at in 0..lines.len() {
        let has_text_below = lines.get(at + 1).is_some_and(|next| {
            next.label.as_ref().is_none_or(|it| !it.has_clock() || it.has_colon())
        });
        let Line { label, heading, .. } = &mut lines[at];
        label.take_if(|label| {
            let is_heading = heading.as_ref().is_some_and(|heading| match heading.kind {
                Kind::Rule | Kind::Marked => false,
                Kind::Date => {
                    let is_month = label.name.chars().all(|c| c.is_ascii_alphabetic())
                        && stamp::read(label.name).is_some();
                    heading.words.is_empty() || label.stamp.is_none() && (are_months || !is_month)
                }
                Kind::Conversation | Kind::Period => true,
            });
            match (label.known, label.form) {
                (Some(_), Form::Bare) => !names_stand_alone && !label.has_clock(),
                (Some(_), _) => false,
                (None, _) if is_heading || !is_name(label) => true,
                (None, Form::Marked) => counts[&key(label)] < 2 && !label.has_clock(),
                (None, Form::Bare) if label.has_clock() => !has_text_below,
                (None, Form::Bare) => !names_stand_alone || counts[&key(label)] < 2,
                (None, _) => false,
            }
        });
    }
}

fn is_name(label: &Label) -> bool {
    let words = Vec::from_iter(label.name.split_whitespace());
    let is_field = FIELDS.split_whitespace().any(|field| field.eq_ignore_ascii_case(words[0]));
    // A messenger shows whatever its user calls a contact.
    if label.has_clock() && label.has_colon() {
        return words.len() <= 5;
    }
    let is_capitalised = words.iter().all(|word| !word.starts_with(char::is_lowercase));
    !is_field
        && !stamp::is_weekday(words[0])
        && label.name.starts_with(|c: char| c.is_alphabetic() || c == '@')
        && !label.name.contains([',', '?', '!', '"', '{', '=', '/'])
        && (words.len() == 1
            || is_capitalised && words.len() <= if label.name.is_ascii() { 3 } else { 2 })
}

/// Whether the line's label is followed by speech.
fn speaks(lines: &[Line], at: usize) -> bool {
    match lines[at].label.as_ref().map_or("", |label| label.words) {
        "" => lines.get(at + 1).is_some_and(|next| next.label.is_none() && is_sentence(next.text)),
        words => is_sentence(words),
    }
}

/// With an assistant: the names that stand where a question is missing before its reply.
fn askers(lines: &[Line]) -> HashSet<String> {
    let (mut names, mut has_user) = (HashSet::new(), false);
    let is_reply =
        |line: &Line| line.label.as_ref().is_some_and(|it| it.known == Some(Speaker::Assistant));
    let opens_with_reply = opening(lines).is_some_and(|it| it.known == Some(Speaker::Assistant));
    let stretches = lines.split(is_reply).count();
    for (number, stretch) in lines.split(is_reply).enumerate() {
        let is_last = number + 1 == stretches;
        if labels(stretch).any(|label| label.known.is_some()) {
            has_user = true;
            continue;
        }
        let labelled =
            (0..stretch.len()).filter_map(|at| Some((at, stretch[at].label.as_deref()?)));
        let opens = |at: usize| match at.checked_sub(1) {
            Some(above) => stretch[above].heading.is_some(),
            None => true,
        };
        let is_first_asker =
            |at: usize| at == 0 && opens_with_reply && !has_user && names.is_empty();
        let spoken = labelled.clone().filter(|&(at, _)| speaks(stretch, at) || is_first_asker(at));
        let mut spoken = Vec::from_iter(spoken.map(|(_, label)| key(label))).into_iter();
        if number == 0 {
            names.extend(labelled.filter(|&(at, _)| opens(at)).map(|(_, label)| key(label)));
            // Under a first line with no name, they are parts of the user's message.
            if !names.is_empty() || stretch.first().is_some_and(|it| !is_sentence(it.text)) {
                names.extend(spoken);
            }
        } else if !labels(stretch).any(|label| names.contains(&key(label))) {
            names.extend(match is_last {
                false => spoken.next_back(),
                true => spoken.next().filter(|_| names.is_empty() && !has_user && opens_with_reply),
            });
        }
    }
    names
}

/// With no assistant: every name, if they take turns and have something to say.
fn talkers(lines: &[Line]) -> HashSet<String> {
    let labelled = (0..lines.len()).filter_map(|at| Some((at, lines[at].label.as_deref()?)));
    let mut counts = HashMap::<String, (usize, usize)>::new();
    for (at, label) in labelled {
        let (turns, spoken) = counts.entry(key(label)).or_default();
        *turns += 1;
        *spoken += usize::from(label.known.is_some() || speaks(lines, at));
    }
    let (turns, spoken) = counts.values().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let opens_with_name = opening(lines).is_some();
    let are_speakers = match turns > counts.len() {
        true => 3 * spoken >= turns && (opens_with_name || 2 * turns >= lines.len()),
        false => spoken == turns && opens_with_name,
    };
    let is_speaker =
        |&(turns, spoken): &(usize, usize)| turns > 1 || spoken > 0 || counts.len() == 2;
    let names = counts.iter().filter(|(_, count)| is_speaker(count)).map(|(name, _)| name.clone());
    if are_speakers && counts.len() > 1 { names.collect() } else { HashSet::new() }
}
