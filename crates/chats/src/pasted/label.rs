//! The ways in which a line may name its speaker.

use super::stamp::{self, Stamp};
use crate::speaker::Speaker;
use crate::text::is_blank;

const LONGEST_NAME: usize = 32;
/// What the pages of ChatGPT, Claude and Gemini put after a name, for screen readers.
const SAID: [&str; 4] = [" said", " responded", "의 말", "의 응답"];

pub struct Label<'a> {
    pub name: &'a str,
    /// What the name says of its speaker.
    pub known: Option<Speaker>,
    pub form: Form,
    pub stamp: Option<Stamp<'a>>,
    /// The rest of the line.
    pub words: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// `Mina: …`, or a messenger's line.
    Prefix,
    /// `You said:`
    Said,
    /// `## Mina` or `**Mina**`
    Marked,
    /// `Mina` or `Mina 10:30` alone on the line, or `You - …`.
    Bare,
}

impl Label<'_> {
    pub fn has_colon(&self) -> bool {
        matches!(self.form, Form::Prefix | Form::Said)
    }

    pub fn has_clock(&self) -> bool {
        self.stamp.is_some_and(|stamp| stamp.has_clock)
    }
}

pub fn read(line: &str) -> Option<Label<'_>> {
    let line = line.trim_matches(is_blank);
    stamped(line)
        .or_else(|| bracketed(line))
        .or_else(|| dashed(line))
        .or_else(|| named(past_odd_stamp(line)))
}

/// `[10:30] Mina: …`, `13/01/2024, 10:30 - Mina: …`, `10:30 <mina> …`, or the three with tabs between.
fn stamped(line: &str) -> Option<Label<'_>> {
    let (stamp, rest) =
        stamp::leading(line).filter(|(it, _)| !it.text.chars().all(char::is_alphabetic))?;
    let rest = rest.trim_start_matches([' ', '-', '–', ',', '|', ':', '.']);
    let label = match (rest.strip_prefix('<'), rest.strip_prefix('\t')) {
        (Some(irc), _) => {
            irc.split_once('>').and_then(|(name, words)| label(name, Form::Prefix, words))
        }
        (_, Some(cells)) if stamp.is_clock() => {
            cells.split_once('\t').and_then(|(name, words)| label(name, Form::Prefix, words))
        }
        _ => named(rest).filter(|label| label.form != Form::Bare),
    };
    label.map(|label| Label { stamp: Some(stamp), ..label })
}

/// Such as `[00:01:75]`, which is no time of day.
fn past_odd_stamp(line: &str) -> &str {
    let stamped = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    stamped.filter(|(stamp, _)| stamp.contains(':')).map_or(line, |(_, rest)| rest)
}

/// KakaoTalk's `[민수] [오후 3:41] …`, or `[User] …`.
fn bracketed(line: &str) -> Option<Label<'_>> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    let rest = rest.trim_start_matches([' ', ':']);
    match stamp::leading(rest).filter(|_| rest.starts_with('[')) {
        Some((stamp, words)) => {
            Some(Label { stamp: Some(stamp), ..label(name, Form::Prefix, words)? })
        }
        None => label(name, Form::Prefix, rest)
            .filter(|it| it.known.is_some() && !rest.starts_with('(')),
    }
}

/// A name with its colon, or alone. Either may have a stamp after it.
fn named(line: &str) -> Option<Label<'_>> {
    let is_in_time = |at: usize| {
        line[..at].ends_with(|c: char| c.is_ascii_digit())
            && line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let colon =
        line.match_indices([':', '：']).find(|&(at, colon)| colon != ":" || !is_in_time(at));
    let (head, form, words) = match colon {
        Some((at, colon)) => (&line[..at], Form::Prefix, &line[at + colon.len()..]),
        None if line.starts_with(['#', '*', '_']) => (line, Form::Marked, ""),
        None => (line, Form::Bare, ""),
    };
    if head.len() > 4 * LONGEST_NAME || words.starts_with("//") {
        return None;
    }
    let is_bold_open = !head.ends_with(['*', '_'])
        && head.trim_start_matches(['-', ' ', '>']).starts_with(['*', '_']);
    let words = if is_bold_open { words.trim_start_matches(['*', '_']) } else { words };
    let is_listed = ["- ", "* ", "• "].iter().any(|bullet| head.starts_with(bullet));
    let (name, stamp) = split_stamp(head.trim_matches(is_markup));
    let said =
        SAID.iter().find_map(|said| name.strip_suffix(said)).filter(|name| known(name).is_some());
    let found = label(said.unwrap_or(name), if said.is_some() { Form::Said } else { form }, words)?;
    let is_one_word =
        name.starts_with(|c: char| !c.is_lowercase()) && name.chars().all(char::is_alphabetic);
    let may_be_alone = is_one_word || stamp.is_some_and(|it| it.has_clock);
    (found.known.is_some() || !is_listed && (form != Form::Bare || may_be_alone))
        .then_some(Label { stamp, ..found })
}

fn dashed(line: &str) -> Option<Label<'_>> {
    let (name, words) =
        [" - ", " – ", " — ", "> "].iter().find_map(|dash| line.split_once(dash))?;
    label(name, Form::Bare, words)
        .filter(|label| label.known.is_some() && stamp::read(words).is_none())
}

/// `Mina (10:30)`, `Mina, [01.06.2024 10:30]`, `Mina — Today at 10:30`
fn split_stamp(head: &str) -> (&str, Option<Stamp<'_>>) {
    let mut spaces = head.match_indices([' ', '(', '[']).map(|(at, _)| at).take(8);
    let found = head.contains(|c: char| c.is_ascii_digit()).then(|| {
        spaces.find_map(|at| {
            let rest = head[at..].trim_start();
            let rest = ["Today at ", "Yesterday at ", "오늘 ", "어제 "]
                .iter()
                .find_map(|day| rest.strip_prefix(day))
                .unwrap_or(rest);
            let (stamp, after) = stamp::leading(rest)?;
            let name = head[..at].trim_end_matches(|c| is_markup(c) || ",-–—·|".contains(c));
            after.is_empty().then_some((name, Some(stamp)))
        })
    });
    found.flatten().unwrap_or((head, None))
}

fn label<'a>(name: &'a str, form: Form, words: &'a str) -> Option<Label<'a>> {
    let name = name.trim_matches(is_markup);
    let aside = name.strip_suffix(')').and_then(|name| name.split_once('('));
    let known = match aside {
        Some((name, aside)) => known(name).or(known(aside)),
        None => known(name),
    };
    let name = if known.is_some() {
        name.trim_start_matches(|c: char| !c.is_alphanumeric())
    } else {
        name
    };
    let is_short = !name.is_empty() && name.chars().count() <= LONGEST_NAME;
    is_short.then_some(Label {
        name,
        known,
        form,
        stamp: None,
        words: words.trim_start_matches(is_blank),
    })
}

/// Also with a picture before it, or a version after it: `🤖 AI Assistant`, `GPT-4o`.
fn known(name: &str) -> Option<Speaker> {
    let mut words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // `Model: Civic` is more often a line of a message than the start of one.
    let first = words.next().filter(|first| !first.eq_ignore_ascii_case("model"))?;
    let speaker = Speaker::named(first).filter(|&speaker| speaker != Speaker::Machinery)?;
    let is_version = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit()) || Speaker::named(word) == Some(speaker)
    };
    let is_sentence = name.ends_with(['?', '!', '.']);
    (!is_sentence && words.all(|word| speaker == Speaker::Assistant && is_version(word)))
        .then_some(speaker)
}

fn is_markup(c: char) -> bool {
    is_blank(c) || matches!(c, '#' | '*' | '_' | '>' | '~')
}
