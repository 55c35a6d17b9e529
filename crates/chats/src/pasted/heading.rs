//! The ways in which a line may begin a conversation.

use palimpsest_text::fold;
use palimpsest_text::numbers::{ORDINALS, SMALL};

use super::stamp::{self, Stamp};
use crate::text::{ends_sentence, is_blank};

const RULES: [char; 9] = ['-', '—', '─', '━', '*', '_', '=', '~', '#'];
/// These only ever count conversations.
const CONVERSATIONS: &str = "conversation convo chat session dialogue dialog thread 대화 세션 채팅";
/// These also count the parts of a plan, in a reply.
const PERIODS: &str = "day week month part episode entry 일차 주차 회차 날";
const SPANS: &str = "day days week weeks month months year years morning evening";

pub struct Heading<'a> {
    pub kind: Kind,
    pub title: &'a str,
    pub stamp: Option<Stamp<'a>>,
    /// What follows on the line: a title, or the first thing said.
    pub words: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A line of dashes.
    Rule,
    /// `# Moving`, `=== Moving ===`
    Marked,
    /// `Conversation 2`
    Conversation,
    /// `Day 2`
    Period,
    /// `1 June 2024`, `Monday`, `Two weeks later`
    Date,
}

pub fn read(line: &str) -> Option<Heading<'_>> {
    let line = line.trim_matches(is_blank);
    let bare = |kind, title| Heading { kind, title, stamp: None, words: "" };
    if line.len() >= 3 && RULES.into_iter().any(|mark| line.trim_matches([mark, ' ']).is_empty()) {
        return Some(bare(Kind::Rule, ""));
    }
    let frames =
        |mark: char| mark != '*' && mark != '_' && line.starts_with(mark) && line.ends_with(mark);
    let is_marked = line.starts_with('#') && line.trim_start_matches('#').starts_with(is_blank)
        || RULES.into_iter().any(frames);
    if !is_marked && line.strip_prefix('#').is_some_and(|number| number.parse::<u8>().is_ok()) {
        return Some(bare(Kind::Period, line));
    }
    if !is_marked {
        return unmarked(line);
    }
    Some(marked(line))
}

/// A line that is known to be a heading.
pub fn marked(line: &str) -> Heading<'_> {
    let inner = line.trim_matches(|c| is_blank(c) || RULES.contains(&c));
    let (title, stamp) = match (unmarked(inner), stamp::within(inner)) {
        (Some(Heading { kind: Kind::Date, stamp, words, .. }), _) => (words, stamp),
        (_, Some((before, stamp, _))) => (trim(before), Some(stamp)),
        _ => (inner, None),
    };
    Heading { kind: Kind::Marked, title, stamp, words: "" }
}

fn unmarked(line: &str) -> Option<Heading<'_>> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let named = ["Date:", "Date :", "date:", "날짜:", "날짜 :", "On "]
        .iter()
        .find_map(|name| line.strip_prefix(name));
    let line = named.map_or(line, trim);
    numbered(line).or_else(|| dated(line)).or_else(|| vague(line))
}

/// `1 June 2024`, `June: I have moved.`
fn dated(line: &str) -> Option<Heading<'_>> {
    let (stamp, rest) = stamp::leading(line).filter(|(stamp, _)| !stamp.is_clock())?;
    // "1 June 2024 is my wedding day" is a sentence.
    let starts_afresh =
        rest.starts_with([' ', ',', '.', '\t']) && !trim(rest).starts_with(char::is_lowercase);
    (is_set_apart(rest) || stamp.is_day() && starts_afresh).then(|| Heading {
        kind: Kind::Date,
        title: "",
        stamp: Some(stamp),
        words: after_break(rest),
    })
}

/// `Session 3 (2024-06-01)`, `Second chat`, `Chat on 1 June`, `대화 2`, `2일차`, `두 번째 대화`
fn numbered(line: &str) -> Option<Heading<'_>> {
    let mut parts = runs(line);
    let (first, second) = (parts.next()?, parts.next()?);
    let (kind, last) = match (counted(first.0), counted(second.0)) {
        (Some(kind), _) if is_number(second.0) => (kind, second),
        (_, Some(kind))
            if is_ordinal(first.0) && (kind == Kind::Conversation || !second.0.is_ascii()) =>
        {
            (kind, second)
        }
        (Some(Kind::Conversation), _) => {
            let (before, stamp, after) = stamp::within(line).filter(|_| !ends_sentence(line))?;
            return trim(after).is_empty().then(|| Heading {
                kind: Kind::Conversation,
                title: trim(before),
                stamp: Some(stamp),
                words: "",
            });
        }
        _ if second.0 == "번째" => {
            parts.next().and_then(|third| Some((counted(third.0)?, third)))?
        }
        _ => return None,
    };
    let (title, rest) = line.split_at(last.1);
    let (stamp, rest) = match stamp::within(rest)
        .filter(|(before, ..)| trim(before).is_empty() || !ends_sentence(rest))
    {
        Some((before, stamp, after)) if trim(before).is_empty() => (Some(stamp), after),
        Some((_, stamp, _)) => (Some(stamp), rest),
        None => (None, rest),
    };
    is_set_apart(rest).then(|| Heading { kind, title, stamp, words: after_break(rest) })
}

/// `Monday`, `Two weeks later`, `The next day`, `2주 후`
fn vague(line: &str) -> Option<Heading<'_>> {
    let end = line.find([':', ']', ')', '*', '…']).or(line.find("...")).unwrap_or(line.len());
    let (text, rest) = line.split_at(end);
    let words = Vec::from_iter(runs(text).map(|(word, _)| word).take(6));
    let is_span = |word: &str| is_in(SPANS, word) || is_in("일 주 주일 달 개월 년 며칠", word);
    let is_vague = match words[..] {
        [_, _, _, _, _, _] => false,
        [word] => stamp::is_weekday(word) || is_in("later 다음날", word),
        [.., span, later] if is_in("later 후 뒤", later) => is_span(span),
        [next, span] | ["The" | "the", next, span] => {
            is_in("next 다음", next) && (is_span(span) || span == "날")
        }
        _ => false,
    };
    let stamp = Some(Stamp::vague(text.trim()));
    (is_vague && !ends_sentence(text)).then(|| Heading {
        kind: Kind::Date,
        title: "",
        stamp,
        words: after_break(rest),
    })
}

/// Runs of letters or of digits, each with its end.
fn runs(line: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + line[at..].find(char::is_alphanumeric)?;
        let is_digit = line[start..].starts_with(|c: char| c.is_ascii_digit());
        let ends = |c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_digit;
        at = line[start..].find(ends).map_or(line.len(), |length| start + length);
        Some((&line[start..at], at))
    })
}

fn counted(word: &str) -> Option<Kind> {
    let conversation = is_in(CONVERSATIONS, word).then_some(Kind::Conversation);
    conversation.or(is_in(PERIODS, word).then_some(Kind::Period))
}

fn is_number(word: &str) -> bool {
    let is_letter = word.len() == 1 || is_in("ii iii iv", word);
    is_letter || (word.len() < 4 && word.parse::<u16>().is_ok()) || SMALL.contains(&&*fold(word))
}

fn is_ordinal(word: &str) -> bool {
    word.parse::<u16>().is_ok()
        || ORDINALS.contains(&&*fold(word))
        || is_in("new next another last 새 새로운 다음 첫 첫째 둘째 셋째", word)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether what follows a heading is nothing, or comes after a mark that parts the two.
fn is_set_apart(rest: &str) -> bool {
    !rest.contains(char::is_alphanumeric)
        || rest
            .trim_start_matches(['*', ' '])
            .starts_with([':', '-', '–', '—', '|', '·', ']', ')', '('])
}

fn after_break(rest: &str) -> &str {
    let words = rest.trim_start_matches(|c| is_blank(c) || ":-–—|·])*_,.…".contains(c));
    if words.contains(char::is_alphanumeric) { words } else { "" }
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || ":-–—|·[]()*_,".contains(c))
}
