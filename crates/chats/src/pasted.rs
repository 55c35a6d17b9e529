//! Conversations as people paste or type them.

use palimpsest_agent::{Chat, Turn};
use palimpsest_text::Moment;

use crate::speaker::Speaker;

#[derive(Clone, Copy)]
enum Line<'a> {
    Blank,
    /// A heading's words, or none for a line of dashes.
    Divider(&'a str),
    /// A speaker's name, and what follows it.
    Turn(Speaker, &'a str),
    Text,
}

pub fn read(text: &str) -> Vec<Chat> {
    let lines = classify(text);
    let mut transcript = Transcript::default();
    for (&(line, text), next) in lines.iter().zip(next_speakers(&lines)) {
        match line {
            Line::Turn(speaker, words) => {
                transcript.end_turn();
                transcript.speaker = Some(speaker);
                transcript.add(words);
            }
            Line::Divider(heading) => transcript.divide(heading, text, next),
            Line::Blank | Line::Text => transcript.add(text),
        }
    }
    transcript.end_chat();
    transcript.chats
}

pub fn names_speaker(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| prefix(line).is_some())
}

#[derive(Default)]
struct Transcript {
    chats: Vec<Chat>,
    chat: Chat,
    /// `None` until somebody is named, while the words are taken for the user's.
    speaker: Option<Speaker>,
    words: String,
}

impl Transcript {
    fn add(&mut self, line: &str) {
        self.words.push_str(line);
        self.words.push('\n');
    }

    fn end_turn(&mut self) {
        self.chat.turns.extend(self.speaker.take().unwrap_or(Speaker::User).says(&self.words));
        self.words.clear();
    }

    fn end_chat(&mut self) {
        self.end_turn();
        if !self.chat.turns.is_empty() {
            self.chats.push(std::mem::take(&mut self.chat));
        }
    }

    /// `next` is the speaker who is named straight after the divider, if any is.
    fn divide(&mut self, heading: &str, line: &str, next: Option<Speaker>) {
        let is_date = Moment::parse(heading).is_some();
        // Assistants put headings and rules inside their replies.
        if self.speaker == Some(Speaker::Assistant) && next.is_none() && !is_date {
            return self.add(line);
        }
        self.end_turn();
        // Some exporters rule off every message, and a reply belongs with its question.
        let awaits_reply = matches!(self.chat.turns.last(), Some(Turn::User(_)));
        if heading.is_empty() && awaits_reply && next == Some(Speaker::Assistant) {
            return;
        }
        self.end_chat();
        if is_date {
            self.chat.date = heading.into();
        } else if !heading.is_empty() {
            self.chat.title = heading.into();
        }
    }
}

fn next_speakers(lines: &[(Line, &str)]) -> Vec<Option<Speaker>> {
    let (mut speakers, mut next) = (vec![None; lines.len()], None);
    for (slot, (line, _)) in speakers.iter_mut().zip(lines).rev() {
        *slot = next;
        match line {
            Line::Turn(speaker, _) => next = Some(*speaker),
            Line::Text => next = None,
            Line::Blank | Line::Divider(_) => {}
        }
    }
    speakers
}

/// Nothing in a fenced block of code is a name or a divider.
fn classify(text: &str) -> Vec<(Line<'_>, &str)> {
    let (mut lines, mut fence) = (Vec::new(), None);
    for text in text.lines() {
        let line = kind(text.trim_matches(is_blank));
        let words = if let Line::Turn(_, words) = line { words } else { text.trim_start() };
        lines.push((line, text));
        // A fence counts once it is closed, so a stray one cannot swallow the rest.
        match (words.strip_prefix("```").filter(|rest| !rest.contains('`')), fence) {
            (Some(rest), Some(start)) if rest.trim().is_empty() => {
                lines[start..].iter_mut().for_each(|(line, _)| *line = Line::Text);
                fence = None;
            }
            (Some(_), _) => fence = Some(lines.len()),
            (None, _) => {}
        }
    }
    lines
}

fn kind(line: &str) -> Line<'_> {
    let heading = line.trim_start_matches('#');
    let is_rule = |mark| line.len() >= 3 && line.trim_matches([mark, ' ']).is_empty();
    if line.is_empty() {
        Line::Blank
    } else if let Some((speaker, words)) = prefix(line) {
        Line::Turn(speaker, words)
    } else if ['-', '—', '─', '*', '_', '='].into_iter().any(is_rule) {
        Line::Divider("")
    } else if line.starts_with('#') && heading.starts_with(is_blank) {
        Line::Divider(heading.trim_matches(is_markup))
    } else {
        Line::Text
    }
}

/// `User: …`, `**User:** …`, `[10:30] User: …`, `ChatGPT said:`, or a name alone in a heading.
fn prefix(line: &str) -> Option<(Speaker, &str)> {
    let stamped = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let line = stamped.filter(|(stamp, _)| stamp.contains(':')).map_or(line, |(_, rest)| rest);
    let alone = line.starts_with(['#', '*']).then_some((line, ""));
    let (label, words) = line.split_once([':', '：']).or(alone)?;
    let name = label.trim_matches(is_markup);
    let name = [" said", "의 말"].iter().find_map(|said| name.strip_suffix(said)).unwrap_or(name);
    // `Model: Civic` is more often a line of a message than the start of one.
    let speaker = Speaker::named(name).filter(|_| !name.eq_ignore_ascii_case("model"))?;
    let is_bold_open = label.ends_with(|c| c != '*' && c != '_') && label.contains(['*', '_']);
    let words = if is_bold_open { words.trim_start_matches(['*', '_']) } else { words };
    (speaker != Speaker::Machinery).then_some((speaker, words.trim_start_matches(is_blank)))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

fn is_markup(c: char) -> bool {
    is_blank(c) || matches!(c, '#' | '*' | '_' | '>')
}
