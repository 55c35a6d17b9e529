//! What a gold answer, written as free text, asks for.

use super::phrase::Phrase;
use super::question::Question;
use super::reading::{Term, Words, read, terms};
use super::{Key, refusals, sides};

/// A gold in more pieces than this is one long value.
const MOST_PARTS: usize = 8;
const QUESTION_WORDS: Words = "how what where when who which";
const ENDED: [&str; 2] = ["That no longer holds", "더 이상 해당하지 않습니다"];

pub(super) enum Gold {
    Unanswerable,
    /// The fact has ended, with nothing in its place.
    Ended,
    YesOrNo(bool),
    MoreOrLess(bool),
    /// One value for each thing asked, as in "how many then, and how many now?"
    Parts(Vec<Key>),
    Value(Key),
}

impl Gold {
    pub fn read(question: &Question, gold: &str) -> Self {
        let asked = &question.terms;
        let (text, _) = without_brackets(gold);
        let sentences = sentences(&text);
        let opening = sentences.first().copied().unwrap_or_default();
        let first = terms(opening);
        let first_clause = opening.split(',').next().unwrap_or_default();
        if let [side] = sides::stated(first_clause)[..] {
            return Self::YesOrNo(side);
        }
        if ENDED.iter().any(|opening| first == terms(opening)) {
            return Self::Ended;
        }
        if refusals::is_refusal(&first) {
            return Self::Unanswerable;
        }
        let asks_direction = asked.iter().filter(|term| sides::is_direction(term)).count() > 1;
        if let (true, [side]) = (asks_direction, &sides::more_or_less(&first)[..]) {
            return Self::MoreOrLess(*side);
        }
        let is_second_question =
            |pair: &[Term]| pair[0].is_in("and") && pair[1].is_in(QUESTION_WORDS);
        if question.is_several || asked.windows(2).any(is_second_question) {
            let mut pieces = sentences.clone();
            for seam in [";", " and now ", ", now ", " but "] {
                pieces = pieces.iter().flat_map(|piece| piece.split(seam)).collect();
            }
            if (2..=MOST_PARTS).contains(&pieces.len()) {
                return Self::Parts(pieces.iter().map(|it| read_value(question, it)).collect());
            }
        }
        Self::Value(read_value(question, gold))
    }
}

/// The value in a text, in every spelling that the text allows.
pub(super) fn read_value(question: &Question, gold: &str) -> Key {
    let (text, bracketed) = without_brackets(gold);
    let sentences = sentences(&text);
    let is_allowed = |sentence: &&str| sentence.contains("accept") || sentence.contains("정답");
    let mut spellings = Vec::from_iter(sentences.first().map(|first| conclusion(first)));
    spellings.extend(sentences.iter().skip(1).copied().filter(is_allowed));
    for remark in bracketed {
        let remark = remark.split(", ").next().unwrap_or_default();
        spellings.extend(remark.strip_prefix("or ").or_else(|| remark.strip_prefix("또는 ")));
    }
    let alternatives = spellings.iter().flat_map(|spelling| spelling.split(" or "));
    let mut key = Key::default();
    for spelling in alternatives.flat_map(|spelling| spelling.split(" 또는 ")) {
        let all = read(spelling, question.asks_time);
        let is_new_value = |term: &Term| term.is_value() && !question.has(term);
        // A gold that is a sentence repeats the question's numbers, which an answer need not.
        let repeats = all.iter().any(is_new_value) && all.len() > 5;
        let kept = all.iter().filter(|term| !(repeats && term.is_value() && question.has(term)));
        key.allow(&Vec::from_iter(kept.cloned()));
        // An address such as mina@example.com has no rewording.
        let is_address = !spelling.contains(' ') && spelling.trim_end_matches('.').contains('.');
        if !all.iter().any(Term::is_value) && !is_address {
            key.allow_phrase(Phrase::read(question, &all));
        }
    }
    key
}

/// The part of a sentence that holds the answer: the total after a sum, the count before a list.
fn conclusion(sentence: &str) -> &str {
    let has_value = |text: &&str| terms(text).iter().any(Term::is_value);
    let total =
        ["total of ", ", now ", "but now "].iter().find_map(|cue| sentence.rsplit_once(cue));
    let count = || sentence.split_once(": ").map(|(count, _)| count).filter(has_value);
    total.map(|(_, total)| total).or_else(count).unwrap_or(sentence)
}

/// The text outside brackets, and what is inside each. A gold that is all in brackets is kept.
fn without_brackets(text: &str) -> (String, Vec<&str>) {
    let (mut outside, mut inside, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, after)) = rest.split_once('(') {
        let (remark, after) = after.split_once(')').unwrap_or((after, ""));
        outside.push_str(before);
        inside.push(remark);
        rest = after;
    }
    outside.push_str(rest);
    (if outside.trim().is_empty() { inside.join(" ") } else { outside }, inside)
}

/// The stop in "Dr. Lee", "J. Smith" or "6 p.m. sharp" ends no sentence.
fn sentences(text: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(". ") {
        let last = text[start..at].rsplit([' ', '.']).next().unwrap_or_default();
        let is_initial = last.len() == 1 && last.starts_with(char::is_alphabetic);
        if !is_initial && !["Dr", "Mr", "Mrs", "Ms", "St", "Mt", "Prof", "vs"].contains(&last) {
            found.push(&text[start..at]);
            start = at + 2;
        }
    }
    found.push(text[start..].trim_end());
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}
