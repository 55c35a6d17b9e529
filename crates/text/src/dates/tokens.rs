//! Splits a folded date into numbers, words and marks, dropping what carries no meaning.

use crate::calendar::{KOREAN_WEEKDAYS, WEEKDAYS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    Word(&'a str),
    Mark(char),
}

pub(super) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut after_digits = false;
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(|c| c.is_ascii_digit()),
            '년' | '월' | '일' | '시' | '분' if after_digits => first.len_utf8(),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            _ => first.len_utf8(),
        };
        let (piece, remainder) = rest.split_at(length);
        rest = remainder;
        if first.is_ascii_digit() {
            tokens.push(Token::Digits(piece));
        } else if first.is_alphabetic() {
            tokens.extend((!is_filler(piece, after_digits)).then_some(Token::Word(piece)));
        } else if !first.is_whitespace() && !"(),".contains(first) {
            tokens.push(Token::Mark(first));
        }
        after_digits = first.is_ascii_digit() || (after_digits && first.is_whitespace());
    }
    tokens
}

/// Weekdays and ordinal endings. 월 and 일 are weekdays only when no number precedes them.
fn is_filler(word: &str, after_digits: bool) -> bool {
    let korean_weekday = match word.trim_end_matches("요일") {
        "월" | "일" => !after_digits,
        day => KOREAN_WEEKDAYS.iter().any(|&name| day.chars().eq([name])),
    };
    korean_weekday
        || ["st", "nd", "rd", "th", "of", "at"].contains(&word)
        || (word.len() >= 3 && WEEKDAYS.iter().any(|weekday| weekday.starts_with(word)))
}

/// A number of one or two digits.
pub(super) fn small(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|_| digits.len() <= 2)
}
