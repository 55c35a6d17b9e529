//! Gathers lines into turns, and turns into conversations.

use super::cast::Cast;
use super::heading::{Heading, Kind};
use super::lines::Line;
use super::stamp::{Stamp, When};
use crate::text::ends_sentence;

/// A line at least this long may have been broken only to fit a page.
const WRAPPED_BYTES: usize = 55;

/// A conversation whose dates are not yet worked out.
#[derive(Default)]
pub struct Draft<'a> {
    pub title: &'a str,
    pub stamp: Option<Stamp<'a>>,
    /// Under a heading that numbers or dates it.
    pub is_headed: bool,
    pub said: Vec<Said<'a>>,
}

pub struct Said<'a> {
    /// A place in the cast.
    pub speaker: Option<usize>,
    pub stamp: Option<Stamp<'a>>,
    pub words: String,
    /// By whoever is not the user, unless a hint says otherwise.
    is_reply: bool,
    blanks_above: usize,
}

struct Divider<'a, 'b> {
    cast: &'b Cast<'a>,
    drafts: Vec<Draft<'a>>,
    draft: Draft<'a>,
    /// Whether the next line may go on with the last turn.
    is_open: bool,
    /// Whether that turn has kept a heading, as a plan does with its days.
    has_list: bool,
    /// The kinds of heading that have begun a conversation.
    seen: Vec<Kind>,
}

pub fn divide<'a>(lines: &[Line<'a>], cast: &Cast<'a>, is_page: bool) -> Vec<Draft<'a>> {
    let speaker = |line: &Line| cast.find(line.label.as_ref()?.name);
    // Whether the first line after any headings begins a reply, if it begins a turn at all.
    let mut below = vec![None; lines.len()];
    for at in (1..lines.len()).rev() {
        below[at - 1] = match speaker(&lines[at]) {
            Some(speaker) => Some(!cast.is_user(Some(speaker), None)),
            None => below[at]
                .filter(|_| lines[at].heading.as_ref().is_some_and(|it| it.words.is_empty())),
        };
    }
    // Above the first message are a page's menus, or the name of a messenger's room.
    let first = lines.iter().position(|line| line.label.is_some());
    let has_preamble =
        |&first: &usize| cast.is_log || is_page && cast.is_user(speaker(&lines[first]), None);
    let preamble = first.filter(has_preamble).unwrap_or(0);

    let mut divider = Divider {
        cast,
        drafts: Vec::new(),
        draft: Draft::default(),
        is_open: false,
        has_list: false,
        seen: Vec::new(),
    };
    for (at, (line, below)) in lines.iter().zip(below).enumerate() {
        match (&line.label, line.heading.as_deref()) {
            (Some(label), _) => divider.begin_turn(speaker(line), label.stamp, label.words, line),
            (_, Some(heading)) if cast.is_log && is_notice(heading) => divider.is_open = false,
            (_, Some(heading)) if divider.divides(heading, line, below) => {
                divider.begin(heading, line, below)
            }
            _ if at < preamble => {}
            _ => divider.add(line),
        }
    }
    divider.end();
    divider.drafts
}

/// A messenger's own line, such as that somebody has joined.
fn is_notice(heading: &Heading) -> bool {
    heading.kind == Kind::Date && heading.stamp.is_some_and(|stamp| stamp.has_clock)
}

impl<'a> Divider<'a, '_> {
    fn begin_turn(
        &mut self,
        speaker: Option<usize>,
        stamp: Option<Stamp<'a>>,
        words: &str,
        line: &Line,
    ) {
        let is_reply = !self.cast.is_user(speaker, None);
        self.draft.said.push(Said {
            speaker,
            stamp,
            words: words.into(),
            is_reply,
            blanks_above: line.blanks_above,
        });
        (self.is_open, self.has_list) = (true, false);
    }

    /// Where nobody is named, each line is a turn.
    fn add(&mut self, line: &Line) {
        let is_wrapped = |said: &Said| {
            let above = said.words.rsplit('\n').next().unwrap_or_default();
            line.blanks_above == 0
                && (line.text.starts_with([' ', '\t'])
                    || above.ends_with([',', ':'])
                    || above.len() >= WRAPPED_BYTES
                        && !ends_sentence(above)
                        && line.text.starts_with(char::is_lowercase))
        };
        match self.draft.said.last_mut().filter(|_| self.is_open) {
            Some(said) if !self.cast.people.is_empty() || line.is_code || is_wrapped(said) => {
                said.words.extend(std::iter::repeat_n('\n', 1 + line.blanks_above));
                said.words.push_str(line.text);
            }
            _ => self.begin_turn(None, None, line.text, line),
        }
        self.has_list |=
            line.heading.as_ref().is_some_and(|it| !matches!(it.kind, Kind::Rule | Kind::Marked));
    }

    /// Replies have headings, dates and days of their own. `below` is as in [`divide`].
    fn divides(&self, heading: &Heading, line: &Line, below: Option<bool>) -> bool {
        let Some(said) =
            self.draft.said.last().filter(|said| self.is_open && said.speaker.is_some())
        else {
            return true;
        };
        let (is_bare, is_seen) = (heading.words.is_empty(), self.seen.contains(&heading.kind));
        let awaits_reply = !said.is_reply && below == Some(true);
        match heading.kind {
            Kind::Rule => !said.is_reply || below.is_some(),
            _ if said.words.trim_end().is_empty() => false,
            Kind::Marked => {
                !said.is_reply
                    || below.is_some()
                    || heading.stamp.is_some_and(|it| it.is_day() && heading.title.is_empty())
            }
            Kind::Conversation => is_bare || below.is_some() && !self.has_list,
            _ if said.words.trim_end().ends_with(':') => false,
            _ if awaits_reply => is_bare && (is_seen || line.blanks_above > 0),
            _ if below.is_some() => is_bare || !self.has_list && (is_seen || line.blanks_above > 0),
            _ => is_bare && !said.is_reply,
        }
    }

    fn begin(&mut self, heading: &Heading<'a>, line: &Line, below: Option<bool>) {
        self.is_open = false;
        // Some exporters rule off every message, and a reply belongs with its question.
        let awaits_reply =
            below == Some(true) && self.draft.said.last().is_some_and(|said| !said.is_reply);
        if heading.kind == Kind::Rule && awaits_reply {
            return;
        }
        self.end();
        if !self.seen.contains(&heading.kind) {
            self.seen.push(heading.kind);
        }
        let is_title = below == Some(false) && !ends_sentence(heading.words);
        let title =
            if is_title && !heading.words.is_empty() { heading.words } else { heading.title };
        let title = title.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(title);
        let draft = &mut self.draft;
        draft.title = if title.is_empty() { draft.title } else { title };
        draft.stamp = heading.stamp.or(draft.stamp);
        draft.is_headed |=
            heading.stamp.is_some() || !matches!(heading.kind, Kind::Rule | Kind::Marked);
        if !is_title && !heading.words.is_empty() {
            self.begin_turn(None, None, heading.words, line);
        }
    }

    /// Headings with nothing between them head the same conversation.
    fn end(&mut self) {
        if !self.draft.said.is_empty() {
            self.drafts.push(std::mem::take(&mut self.draft));
        }
    }
}

/// Where nothing else parts conversations, a gap does if it is wider than that before a reply.
/// Says whether any did, unless none could.
pub fn divide_at_blanks(
    drafts: &mut Vec<Draft>,
    is_page: bool,
    hint: Option<bool>,
) -> Option<bool> {
    let later = || drafts.iter().flat_map(|draft| &draft.said[1..]);
    let mut gaps =
        Vec::from_iter(later().filter(|said| said.is_reply).map(|said| said.blanks_above));
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let is_dated = later().any(|said| said.stamp.is_some_and(|it| matches!(it.when, When::Day(_))));
    let least = match hint {
        None if drafts.len() == 1 && !is_dated => 1 + usual.max(usize::from(is_page)),
        Some(true) => 1,
        _ => usize::MAX,
    };
    // A first reply stays with its question.
    let divides = |draft: &Draft, said: &Said, least| {
        let is_answered = || draft.said.iter().rev().take(2).any(|said| said.is_reply);
        !draft.said.is_empty()
            && said.blanks_above >= least
            && (!said.is_reply || said.blanks_above > usual && is_answered())
    };
    let (mut could, mut did) = (false, false);
    for whole in std::mem::take(drafts) {
        let mut draft = Draft { said: Vec::new(), ..whole };
        for said in whole.said {
            could |= divides(&draft, &said, 1);
            if divides(&draft, &said, least) {
                did = true;
                drafts.push(std::mem::take(&mut draft));
            }
            draft.said.push(said);
        }
        drafts.push(draft);
    }
    could.then_some(did)
}
