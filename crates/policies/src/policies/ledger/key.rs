//! The words by which a value may be found again.

use palimpsest_reading::{Kind, Sentence, Value, Word, lexicon};

/// A shorter key leaves room for more lines, and matches fewer questions.
pub const MOST_CHARACTERS: usize = 24;
const MOST_BORROWED: usize = 4;
const MOST_CHOICES: usize = 5;

/// Keys that would do, the rules' own choice first. All of them have the two best words.
pub fn choices(sentence: &Sentence, before: Option<&Sentence>, value: &Value) -> Vec<String> {
    let ranked = ranked(sentence, before, value);
    let spell = |chosen: &[usize]| {
        let mut words = Vec::from_iter(chosen.iter().map(|&rank| ranked[rank]));
        words.sort_by_key(|&(place, _)| place);
        Vec::from_iter(words.into_iter().map(|(_, word)| word.text)).join(" ")
    };
    let fill = |left_out: usize| {
        let mut chosen = Vec::new();
        for rank in (0..ranked.len()).filter(|&rank| rank != left_out) {
            chosen.push(rank);
            chosen.truncate(chosen.len() - usize::from(width(&spell(&chosen)) > MOST_CHARACTERS));
        }
        spell(&chosen)
    };
    let mut keys: Vec<String> = Vec::new();
    for key in [usize::MAX].into_iter().chain(2..MOST_CHOICES).map(fill) {
        if !key.is_empty() && !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// A Korean syllable says as much as two letters.
fn width(key: &str) -> usize {
    key.chars().map(|c| 1 + usize::from(c.len_utf8() > 2)).sum()
}

/// Best first, each with its place in the text.
fn ranked<'a>(
    sentence: &'a Sentence,
    before: Option<&'a Sentence>,
    value: &Value,
) -> Vec<(isize, &'a Word<'a>)> {
    let (words, clause) = (&sentence.words, sentence.clause(value.words.start));
    let counted = sentence.counted(value);
    let is_usable = |sentence: &Sentence, at: usize| {
        let is_a_value = |other: &Value| {
            other.words.contains(&at)
                && (std::ptr::eq(other, value)
                    || other.kind != Kind::Phrase
                        && (other.kind, value.kind) != (Kind::Weekday, Kind::Clock))
        };
        let word = &sentence.words[at];
        word.is_topical()
            && word.text.contains(char::is_alphabetic)
            && !word.is_in(lexicon::PERIODS)
            && !word.is_month()
            && !sentence.values.iter().any(is_a_value)
    };
    let worth = |words: &[Word], at: usize| {
        let ends_a_compound = at > 0
            && words[at - 1].runs_on()
            && words[at - 1].is_topical()
            && !words[at - 1].is_verb();
        5 * isize::from(words[at].is_name())
            + 4 * isize::from(ends_a_compound && !words[at].is_name())
            - 3 * isize::from(words[at].is_verb())
    };
    // What follows "to" or "and" tends to be a purpose or another matter.
    let aside = (value.words.end..clause.end)
        .find(|&at| {
            words[at].is_in("to and so")
                && !words.get(at + 1).is_some_and(|next| next.is_in(lexicon::DETERMINERS))
        })
        .unwrap_or(clause.end);
    let score = |at: usize| {
        let distance =
            value.words.start.saturating_sub(at).max((at + 1).saturating_sub(value.words.end));
        worth(words, at) - distance as isize - 4 * isize::from(at > aside)
            + 8 * isize::from(value.kind == Kind::Count && counted.contains(&at))
    };
    let mut all = Vec::from_iter(
        clause
            .clone()
            .filter(|&at| is_usable(sentence, at))
            .map(|at| (score(at), at as isize, &words[at])),
    );
    // "I've tried four so far" leans on what was said just before it.
    if all.iter().filter(|(.., word)| !word.is_verb() && !word.plain.ends_with("ing")).count() < 2 {
        let earlier = before
            .into_iter()
            .flat_map(|before| before.whole().map(move |at| (before, at)))
            .chain((0..clause.start).map(|at| (sentence, at)));
        let borrowed = Vec::from_iter(earlier)
            .into_iter()
            .rev()
            .zip(1..)
            .filter(|&((from, at), _)| is_usable(from, at))
            .take(MOST_BORROWED);
        all.extend(
            borrowed.map(|((from, at), back)| {
                (worth(&from.words, at) - 4 - back, -back, &from.words[at])
            }),
        );
    }
    all.sort_by_key(|&(score, ..)| -score);
    let mut ranked: Vec<(isize, &Word)> = Vec::new();
    for (_, place, word) in all {
        if ranked.iter().all(|(_, known)| known.terms != word.terms) {
            ranked.push((place, word));
        }
    }
    ranked
}
