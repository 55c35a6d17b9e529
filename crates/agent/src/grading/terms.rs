//! Text as a row of terms, in which every spelling of a value is the same term.

use palimpsest_text::calendar::{KOREAN_WEEKDAYS, WEEKDAYS};

use super::term::{Term, Words, word_of};
use super::{compounds, measures, numbers};

const ARTICLES: [&str; 3] = ["a", "an", "the"];
const RESPELLINGS: [(&str, &str); 8] = [
    ("->", "→"),
    (" = ", ", equals "),
    ("used to", "usedto"),
    ("a.m.", "am"),
    ("p.m.", "pm"),
    ("bi-weekly", "biweekly"),
    ("half an hour", "30 minutes"),
    ("a couple of", "2"),
];
/// After these, "one" counts nothing.
const BEFORE_PRONOUN: Words = "this that which each new old recent last latest other another no";

pub(super) fn terms(text: &str) -> Vec<Term> {
    let text = RESPELLINGS.iter().fold(plain(text), |text, (from, to)| text.replace(from, to));
    let pieces = Vec::from_iter(pieces(&text).filter(|piece| *piece != " "));
    let mut terms: Vec<Term> = Vec::new();
    for (at, &piece) in pieces.iter().enumerate() {
        let word = |piece: &str| Term::Word(piece.into());
        let previous = word(pieces.get(at.wrapping_sub(1)).unwrap_or(&""));
        let next = word(pieces.get(at + 1).unwrap_or(&""));
        let mut clause = terms.iter().rev().take_while(|term| **term != Term::Pause);
        let is_number = |term: &Term| matches!(term, Term::Number(_) | Term::Round(_));
        match piece {
            "→" | ">" => terms.push(Term::Arrow),
            "," | ";" | ":" | "." | "!" | "?" | "/" | "(" | ")" | "\n" | "but" => {
                terms.push(Term::Pause)
            }
            // "An hour" is one hour, except in a rate such as "3 cups a day".
            "a" | "an"
                if measures::seconds(&next).is_some()
                    && !next.is_in("second daily weekly monthly")
                    && !clause.any(|term| is_number(term) || term.is_in("times hours days")) =>
            {
                terms.push(Term::Number(1.0))
            }
            "one" if previous.is_in(BEFORE_PRONOUN) || next.is_in("of") => terms.push(word(piece)),
            "first" if previous.is_in("at i you we") => terms.push(word("initially")),
            // "First, I…" and "…came first." put events in order.
            "first" if pieces.len() > 4 && next.is_in(", . ") => terms.push(word(piece)),
            "dozen" if clause.next().is_some_and(is_number) => terms.push(word(piece)),
            _ if !piece.starts_with(char::is_alphanumeric) || ARTICLES.contains(&piece) => {}
            _ => terms.extend(
                weekday(piece)
                    .or_else(|| numbers::read(piece))
                    .unwrap_or_else(|| vec![word(piece)]),
            ),
        }
    }
    compounds::join(terms)
}

/// Lower case, composed Hangul, narrow forms, and no apostrophes or accents.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.to_lowercase().chars() {
        let previous = plain.chars().last();
        if let Some(syllable) = previous.and_then(|previous| compose(previous, c)) {
            plain.pop();
            plain.push(syllable);
            continue;
        }
        plain.extend(match c {
            '\'' | '’' | '\u{300}'..='\u{36f}' => None,
            '！'..='～' => char::from_u32(c as u32 - 0xFEE0),
            'à'..='ÿ' => {
                "aaaaaaæceeeeiiiiðnooooo÷ouuuuyþy".chars().nth(c as usize - 'à' as usize)
            }
            _ => Some(c),
        });
    }
    plain
}

/// Hangul composes by arithmetic (Unicode, section 3.12), which spares the widget NFC's tables.
fn compose(first: char, second: char) -> Option<char> {
    let (a, b) = (first as u32, second as u32);
    match (a, b) {
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            char::from_u32(0xAC00 + ((a - 0x1100) * 21 + b - 0x1161) * 28)
        }
        (0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (a - 0xAC00) % 28 == 0 => {
            char::from_u32(a + b - 0x11A7)
        }
        _ => None,
    }
}

/// Numerals such as `1,200.5` or `7:30`, runs of letters in one script, and single marks.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let digits_after =
            |at: usize| text[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        let belongs = |at: usize, c: char| match c {
            _ if first.is_alphabetic() => c.is_alphabetic() && c.is_ascii() == first.is_ascii(),
            _ if !first.is_ascii_digit() => false,
            ',' => digits_after(at) == 3,
            '.' | ':' => digits_after(at) > 0,
            _ => c.is_ascii_digit(),
        };
        let end = text.char_indices().skip(1).find(|&(at, c)| !belongs(at, c));
        let (piece, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        text = rest;
        Some(piece)
    })
}

fn weekday(word: &str) -> Option<Vec<Term>> {
    let english = |name: &&str| {
        word.len() >= 3 && (name.starts_with(word) || word.strip_suffix('s') == Some(name))
    };
    if let Some(day) = WEEKDAYS.iter().position(english) {
        return Some(vec![Term::Weekday(day)]);
    }
    let day = KOREAN_WEEKDAYS.iter().position(|&day| word.starts_with(day))?;
    let rest = &word[KOREAN_WEEKDAYS[day].len_utf8()..];
    let ending = rest.strip_prefix("요일").or_else(|| rest.strip_prefix('욜'))?;
    Some(std::iter::once(Term::Weekday(day)).chain(word_of(ending)).collect())
}
