//! Slips of one letter, which the game forgives and the grader does not.

use super::reading::{Kind, Term, korean, terms};
use super::regions::is_region;

/// Only so many words of a value, and of an answer, are compared.
const MOST_WORDS: usize = 40;
/// ㅐ and ㅔ, ㅒ and ㅖ, and ㅙ, ㅚ and ㅞ, which sound alike.
const LIKE_VOWELS: [&[u32]; 3] = [&[1, 5], &[3, 7], &[10, 11, 15]];

/// A word as it was typed, and as it was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The word in the answer.
    pub typed: String,
    /// The word of the right value that it is one letter from.
    pub meant: String,
}

/// The first word of `answer` that is a slip for a word of `right`. A word that is as near to one
/// of `others`, or that `is_word` knows, may have been meant as it stands.
pub(crate) fn find_slip(
    answer: &str,
    right: &[&str],
    others: &[&str],
    is_word: &dyn Fn(&str) -> bool,
) -> Option<Slip> {
    let rivals = Vec::from_iter(others.iter().flat_map(|other| words(other)));
    let slip = |word: &str, meant: &str| {
        let typed = near(word, meant)?;
        let [typed_as, meant_as] = [typed, meant].map(|it| terms(it).pop().unwrap_or_default());
        let is_spelling =
            |term: &Term| matches!(term.kind, Kind::Word | Kind::Weekday(_) | Kind::Date(_));
        let is_as_near = |other: &&str| {
            !other.eq_ignore_ascii_case(meant)
                && (typed.eq_ignore_ascii_case(other) || near(word, other).is_some())
        };
        let mut days = palimpsest_text::calendar::WEEKDAYS.iter();
        let is_meant = !typed_as.is_word() || is_region(&[typed_as]) || is_word(typed);
        (is_spelling(&meant_as)
            && !is_meant
            && !rivals.iter().any(is_as_near)
            && !days.any(is_as_near))
        .then(|| Slip { typed: typed.to_owned(), meant: meant.to_owned() })
    };
    let meant = Vec::from_iter(right.iter().flat_map(|value| words(value)).take(MOST_WORDS));
    words(answer).find_map(|word| meant.iter().find_map(|meant| slip(word, meant)))
}

/// Codes are compared as written, so a word with a digit is left out.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)).take(MOST_WORDS)
}

/// `word`, less any Korean ending, if it is one slip from `meant`.
fn near<'a>(word: &'a str, meant: &str) -> Option<&'a str> {
    if korean::verb_start(meant).is_some() {
        let (word, ending) = word.split_at_checked(meant.len())?;
        let pairs = word.chars().zip(meant.chars()).filter(|(a, b)| a != b);
        let [(a, b)] = Vec::from_iter(pairs)[..] else { return None };
        let (a, b) = (korean::letters(a)?, korean::letters(b)?);
        // Two syllables are one letter from too many other names: 전주, 진주, 정주.
        let is_long = meant.chars().count() > 2;
        let is_alike =
            LIKE_VOWELS.iter().any(|it| it.contains(&a[1]) && it.contains(&b[1])) && a[1] != b[1];
        let changes = a.iter().zip(b).filter(|(a, b)| **a != *b).count();
        return (changes == 1 && (is_long || is_alike) && korean::is_ending(ending))
            .then_some(word);
    }
    let [a, b] = [word, meant].map(|it| Vec::from_iter(it.to_lowercase().chars()));
    let same = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let is_slip = match (&a[same..], &b[same..]) {
        // A short word with another first letter is another word: York, Cork.
        _ if b.len() < 4 || b.len() < 6 && same == 0 => false,
        ([x, y, rest @ ..], [z, w, other @ ..]) if (x, y, rest) == (w, z, other) => true,
        (a, b) => {
            a.get(1..).is_some_and(|rest| rest == b || Some(rest) == b.get(1..))
                || b.get(1..) == Some(a)
        }
    };
    is_slip.then_some(word)
}
