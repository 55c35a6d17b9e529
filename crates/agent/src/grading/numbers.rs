//! Numbers and times of day, in digits or in words.

use palimpsest_text::numbers::{
    NATIVE_ONES, NATIVE_ONES_ALONE, NATIVE_TENS, ORDINALS, SINO_DIGITS, SMALL, TENS,
};

use super::term::{Term, word_of};

const COUNTERS: [&str; 17] = [
    "명", "마리", "번", "개", "시", "권", "잔", "살", "장", "알", "곡", "벌", "판", "분", "박",
    "달", "주",
];
pub(super) const SINO_COUNTERS: [&str; 7] = ["층", "호", "원", "일", "분", "번", "명"];

/// One piece of text as a number, with what is attached to it.
pub(super) fn read(piece: &str) -> Option<Vec<Term>> {
    if let Some((hour, minute)) = piece.split_once(':') {
        // 3:1 and 27:45 are no times of day, but pairs of numbers.
        let time =
            || clock(hour.parse().ok()?, minute.parse().ok().filter(|_| minute.len() == 2)?, None);
        let parts = || piece.split(':').map(|part| part.parse().ok().map(Term::Number)).collect();
        return time().map(|time| vec![time]).or_else(parts);
    }
    if let Some(count) = ["once", "twice", "thrice"].iter().position(|word| *word == piece) {
        return Some(vec![Term::Number(count as f64 + 1.0), Term::Word("times".into())]);
    }
    if piece.starts_with(|c: char| c.is_ascii_digit()) {
        return Some(vec![Term::Number(piece.replace(',', "").parse().ok()?)]);
    }
    let (number, rest) =
        english(piece).map(|n| (n, "")).or_else(|| native(piece)).or_else(|| sino(piece))?;
    let term = if TENS.contains(&piece) { Term::Round } else { Term::Number };
    Some(std::iter::once(term(number.into())).chain(word_of(rest)).collect())
}

fn english(word: &str) -> Option<u32> {
    let place = |names: &[&str]| {
        (0..).zip(names).find(|(_, name)| **name == word.trim_end_matches("th")).map(|(n, _)| n)
    };
    let irregular = match word {
        // More often a unit of time.
        "second" => None,
        "dozen" => Some(12),
        "twentieth" => Some(20),
        _ => ORDINALS.into_iter().zip(1..).find_map(|(name, n)| (name == word).then_some(n)),
    };
    irregular.or_else(|| place(&SMALL)).or_else(|| place(&TENS).map(|tens: u32| 20 + 10 * tens))
}

/// 세 and 열두 are numbers on their own or before a counter, but not in 세탁소 or 열쇠.
fn native(word: &str) -> Option<(u32, &str)> {
    fn take(word: &str, mut names: impl Iterator<Item = (&'static str, u32)>) -> (u32, &str) {
        names
            .find_map(|(name, number)| Some((number, word.strip_prefix(name)?)))
            .unwrap_or((0, word))
    }
    let (tens, rest) = take(word, NATIVE_TENS.into_iter());
    let ones = NATIVE_ONES.into_iter().zip(1..).chain(NATIVE_ONES_ALONE.into_iter().zip(1..));
    let (ones, rest) = take(rest, ones);
    let is_counted = ["", "이요", "이에요", "입니다"].contains(&rest)
        || COUNTERS.iter().any(|c| rest.starts_with(c));
    (tens + ones > 0 && is_counted).then_some((tens + ones, rest))
}

/// 삼층, 십오만, 이십일일. A lone digit counts only before 층 or 호, since 이번 and 사원 are words.
fn sino(word: &str) -> Option<(u32, &str)> {
    let (mut total, mut group, mut digit, mut length) = (0u32, 0u32, 0, 0);
    for syllable in word.chars().take(8) {
        match (syllable, SINO_DIGITS.into_iter().position(|digit| digit == syllable)) {
            (_, Some(below)) if digit == 0 => digit = below as u32 + 1,
            ('십', _) => group += std::mem::take(&mut digit).max(1) * 10,
            ('백', _) => group += std::mem::take(&mut digit).max(1) * 100,
            ('천', _) => group += std::mem::take(&mut digit).max(1) * 1000,
            ('만', _) => {
                total += (std::mem::take(&mut group) + std::mem::take(&mut digit)).max(1) * 10_000
            }
            _ => break,
        }
        length += syllable.len_utf8();
    }
    let rest = &word[length..];
    let is_number = match word[..length].chars().count() {
        0 => false,
        1 => rest.starts_with(['층', '호']),
        _ => {
            total + group > 0
                && (rest.is_empty() || SINO_COUNTERS.iter().any(|c| rest.starts_with(c)))
        }
    };
    is_number.then_some((total + group + digit, rest))
}

pub(super) fn clock(hour: u32, minute: u32, afternoon: Option<bool>) -> Option<Term> {
    let afternoon = afternoon.or((hour > 12).then_some(true));
    (hour <= 24 && minute < 60).then_some(Term::Clock(hour % 12 * 60 + minute, afternoon))
}
