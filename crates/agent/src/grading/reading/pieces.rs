//! From characters to words, numerals and marks.

use super::decimals::from_digits;
use super::{Amount, Clock, Kind, Row, Term, Words, korean};

const RESPELLINGS: [(&str, &str); 10] = [
    ("->", "→"),
    ("=>", "→"),
    (">=", ">"),
    ("<=", "<"),
    ("--", "—"),
    ("'re ", " are "),
    ("a.m.", "am"),
    ("p.m.", "pm"),
    ("A.M.", "am"),
    ("P.M.", "pm"),
];
/// From À to ž.
const UNACCENTED: &str = "AAAAAAÆCEEEEIIIIÐNOOOOO×OUUUUYÞßaaaaaaæceeeeiiiiðnooooo÷ouuuuyþy\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiĲĳJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoŒœ\
    RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz";
const MARKS: &str = ",;:.!?/()\n-—~→=+#<>&%°$£€¥₩₹";
/// Their stop ends no sentence.
const ABBREVIATIONS: Words = "dr mr mrs ms prof st mt vs approx";
/// These follow the letter A, and never the article.
const AFTER_LETTER: Words = "or and not is was now but because since i then";

/// Composed Hangul, narrow forms, one kind of each mark, and no apostrophes or accents.
pub fn plain(text: &str) -> String {
    let text = RESPELLINGS.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut plain = String::new();
    for c in text.chars() {
        let previous = plain.chars().next_back().unwrap_or(' ');
        if let Some(syllable) = korean::compose(previous, c) {
            plain.pop();
            plain.push(syllable);
            continue;
        }
        match c {
            '\'' | '’' if previous.is_ascii_digit() => plain.push(' '),
            '\'' | '’' | '\u{300}'..='\u{36f}' => {}
            '！'..='～' => plain.extend(char::from_u32(c as u32 - 0xFEE0)),
            'À'..='ž' => plain.extend(UNACCENTED.chars().nth(c as usize - 'À' as usize)),
            '℃' => plain.push_str("°c"),
            '℉' => plain.push_str("°f"),
            _ => plain.push(match c {
                '‐'..='–' | '−' => '-',
                '…' | '。' => '.',
                '·' | '•' | '、' | '|' => ',',
                '[' => '(',
                ']' => ')',
                '≥' => '>',
                '≤' => '<',
                '￦' => '₩',
                // Laughter and tears: ㅋㅋ, ㅠㅠ.
                'ㄱ'..='ㅣ' => ' ',
                _ => c,
            }),
        }
    }
    plain
}

/// Numerals such as `1,200.5` or `7:30`, runs of letters in one script, and single marks.
pub fn pieces(text: &str) -> Vec<Term> {
    let text = without_numbering(&plain(text));
    let (mut rest, mut found) = (text.as_str(), Vec::new());
    let (mut is_glued, mut is_opening) = (false, true);
    while let Some(first) = rest.chars().next() {
        let digits_after =
            |at: usize| rest[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        let is_numeral = first.is_ascii_digit() || first == '.' && !is_glued && digits_after(0) > 0;
        let is_word = first.is_alphabetic();
        let belongs = |at: usize, c: char| match c {
            _ if is_word => {
                c.is_alphabetic() && (c < 'ᄀ') == (first < 'ᄀ') && !korean::is_seam(rest, at)
            }
            _ if !is_numeral => false,
            ',' => digits_after(at) == 3,
            '.' | ':' => digits_after(at) > 0,
            _ => c.is_ascii_digit(),
        };
        let end = rest.char_indices().skip(1).find(|&(at, c)| !belongs(at, c));
        let (piece, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        rest = after;
        if !is_word && !is_numeral && !MARKS.contains(first) {
            is_glued = false;
            continue;
        }
        let is_capital = piece.contains(char::is_uppercase);
        let place = Term { is_capital, is_opening, is_glued, ..Term::default() };
        let term = if is_numeral {
            numeral(&place, piece)
        } else {
            place.becomes(if is_word { Kind::Word } else { Kind::Mark }, piece.to_lowercase())
        };
        is_glued = first != '\n';
        if first == '.' && !is_numeral && found.back(1).is_in(ABBREVIATIONS) {
            continue;
        }
        is_opening = term.is_mark() && (is_opening || term.is_in(". ! ? : \n"));
        found.push(term);
    }
    found
}

/// The numbers of a numbered list count nothing.
fn without_numbering(text: &str) -> String {
    fn item(line: &str) -> Option<&str> {
        let rest = line.trim_start().strip_prefix(|c: char| c.is_ascii_digit())?;
        rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") "))
    }
    let is_list = text.lines().filter_map(item).count() > 1;
    let lines = text.lines().map(|line| item(line).filter(|_| is_list).unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}

/// What is neither a number nor a time, such as 1.2.3, is a word.
fn numeral(place: &Term, piece: &str) -> Term {
    let text = piece.replace(',', "");
    let clock = || {
        let (hour, minute) = text.split_once(':').filter(|(_, minute)| minute.len() == 2)?;
        let is_padded = hour.starts_with('0');
        let (hour, minute) = (hour.parse().ok()?, minute.parse().ok()?);
        let is_afternoon = (is_padded || (13..24).contains(&hour)).then_some(hour > 12);
        (hour < 100 && minute < 60).then_some(Kind::Clock(Clock { hour, minute, is_afternoon }))
    };
    let number = from_digits(&text).map(|number| Kind::Amount(Amount::of(number)));
    place.becomes(number.or_else(clock).unwrap_or(Kind::Word), text)
}

/// Letters with digits or signs, which are compared as written: 12B, BA249, C++, B-.
pub fn code(_: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (first, next) = (rest.at(0), rest.at(1));
    let is_letters = |term: &Term| {
        term.is_word() && term.text.is_ascii() && (term.text.len() <= 2 || term.is_capital)
    };
    let joined = |used: usize| {
        let text: String = rest[..used].iter().map(|term| term.text.as_str()).collect();
        let is_capital = rest[..used].iter().any(|term| term.is_capital);
        Some((used, Term { is_capital, ..first.becomes(Kind::Word, text) }))
    };
    if is_letters(first) && first.text.len() <= 2 {
        let is_sign = |term: &&Term| term.is_glued && term.is_in("+ # -");
        let signs = rest[1..].iter().take(3).take_while(is_sign).count();
        let after = rest.at(1 + signs);
        if signs > 0 && (!after.is_glued || after.is_mark() || after.is_korean()) {
            return joined(1 + signs);
        }
        let spoken = [("plus positive pos", "+"), ("minus negative neg", "-"), ("sharp", "#")];
        if let Some((_, sign)) = spoken.iter().find(|(words, _)| next.is_in(words))
            && first.is_in("a b c d f o ab")
        {
            return Some((2, first.becomes(Kind::Word, first.text.clone() + sign)));
        }
    }
    if first.is_in("v") && next.is_glued && next.text.starts_with(|c: char| c.is_ascii_digit()) {
        return Some((2, first.becomes(next.kind, &next.text)));
    }
    let is_part = |term: &Term| is_letters(term) || term.number().is_some();
    let parts = rest[1..].iter().take(16).take_while(|term| term.is_glued && is_part(term)).count();
    if parts > 0 && is_part(first) { joined(1 + parts) } else { None }
}

/// Drops articles, and leaves only the marks that divide or relate.
pub fn tidy(mut terms: Vec<Term>) -> Vec<Term> {
    let (mut kept, mut has_article) = (Vec::<Term>::new(), false);
    for at in 0..terms.len() {
        let mut term = std::mem::take(&mut terms[at]);
        let (previous, next) = (kept.back(1), terms.at(at + 1));
        let is_letter = term.is_in("a")
            && (next.is_mark() && !next.is_in("$ £ € (")
                || next.is_glued
                || next.is_in(AFTER_LETTER)
                || term.is_name());
        if term.is_in("a an the") && !is_letter {
            has_article = true;
            continue;
        }
        if term.is_mark() {
            let is_between_values = previous.is_value() && next.is_value();
            let (kind, text) = match term.text.as_str() {
                "-" | "~" if is_between_values && term.is_glued == next.is_glued => {
                    (Kind::Mark, "~")
                }
                "-" if term.is_glued && next.is_glued => continue,
                "-" | "—" => (Kind::Mark, "-"),
                "." | "!" | "?" | "\n" => (Kind::Mark, "."),
                ">" | "→" => (Kind::Mark, "→"),
                "&" | "+" => (Kind::Word, "and"),
                "=" => (Kind::Word, "equals"),
                "," | ";" | ":" | "/" | "(" | ")" => (Kind::Mark, term.text.as_str()),
                _ => continue,
            };
            term = term.becomes(kind, text);
        }
        term.has_article = std::mem::take(&mut has_article);
        kept.push(term);
    }
    kept
}
