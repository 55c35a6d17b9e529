//! Answers that take one of two sides: yes or no, more or less.

use super::cues;
use super::phrase::content_words;
use super::term::{Term, Words};
use super::terms::{plain, terms};

const YES: Words = "yes yeah yep true 네 예 응 맞아요 맞습니다";
const NO: Words = "no nope false 아니 아니요 아니오 아뇨 아니에요 아닙니다";
const MORE: Words =
    "more increase increased increasing higher raise raised greater 늘었 늘어 늘렸 증가 많아";
const LESS: Words = "less fewer decrease decreased decreasing lower lowered reduce reduced cut \
    줄었 줄어 줄였 감소 적어 덜";

/// Each yes and no that is a clause of its own, unlike the one in "no bikes" or 네 마리.
pub(super) fn stated(text: &str) -> Vec<bool> {
    let side = |clause: &str| {
        let is_in = |words: Words| words.split(' ').any(|word| word == clause);
        if is_in(YES) || clause.starts_with("yes ") || clause.ends_with(" yes") {
            Some(true)
        } else {
            (is_in(NO) || clause.ends_with(" is no")).then_some(false)
        }
    };
    let text = plain(text).replace(" or ", ",").replace(" and no", ",no");
    text.split(|c: char| !c.is_alphanumeric() && c != ' ').map(str::trim).filter_map(side).collect()
}

/// The sides stated, or else the one implied by restating the question, negated or not.
pub(super) fn yes_or_no(asked: &[Term], answer: &str) -> Vec<bool> {
    let (sides, said) = (stated(answer), terms(answer));
    if !sides.is_empty() || cues::declines(&said) {
        return sides;
    }
    if said.iter().any(cues::is_negation) {
        return vec![false];
    }
    let (premise, words) = (content_words(asked), content_words(&said));
    let restated = premise.iter().filter(|word| words.contains(word)).count();
    Vec::from_iter((restated * 2 > premise.len()).then_some(true))
}

/// The first direction that is not denied, and any that is offered as its alternative.
pub(super) fn more_or_less(said: &[Term]) -> Vec<bool> {
    let mut sides = Vec::new();
    for (at, term) in said.iter().enumerate().filter(|(_, term)| is_direction(term)) {
        let span = at..at + 1;
        if !cues::is_denied(said, &span) && (sides.is_empty() || cues::is_alternative(said, &span))
        {
            sides.push(term.is_in(MORE));
        }
    }
    sides
}

pub(super) fn is_direction(term: &Term) -> bool {
    term.is_in(MORE) || term.is_in(LESS)
}
