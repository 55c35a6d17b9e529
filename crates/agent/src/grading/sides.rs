//! Answers that take one of two sides: yes or no, more or less.

use super::answer::Answer;
use super::reading::{Row, Term, Words, plain};
use super::vocabulary::{content_words, is_negation};

const YES: Words = "yes yeah yep true 네 예 응 맞아요 맞습니다";
const NO: Words = "no nope false 아니 아니요 아니오 아뇨 아니에요 아닙니다";
/// "More than" is read as "over".
const MORE: Words =
    "more over increase increased increasing higher raise raised greater 늘었 늘어 늘렸 증가 많아";
const LESS: Words = "less under fewer decrease decreased decreasing lower lowered reduce reduced cut \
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
    let text = plain(text).to_lowercase().replace(" or ", ",").replace(" and no", ",no");
    text.split(|c: char| !c.is_alphanumeric() && c != ' ').map(str::trim).filter_map(side).collect()
}

/// The sides stated, or else the one implied by restating the question, negated or not.
pub(super) fn yes_or_no(answer: &Answer, text: &str) -> Vec<bool> {
    let sides = stated(text);
    if !sides.is_empty() || answer.declines() {
        return sides;
    }
    if answer.said.iter().any(is_negation) {
        return vec![false];
    }
    let (premise, words) = (content_words(&answer.question.terms), content_words(answer.said));
    let restated = premise.iter().filter(|word| words.contains(*word)).count();
    Vec::from_iter((restated * 2 > premise.len()).then_some(true))
}

/// The first direction that is not denied, and any that is offered as its alternative.
pub(super) fn more_or_less(said: &[Term]) -> Vec<bool> {
    let mut sides = Vec::new();
    for (at, term) in said.iter().enumerate().filter(|(_, term)| is_direction(term)) {
        let nearby =
            || said[..at].iter().rev().take(3).take_while(|it| !it.is_mark() && !it.is_in("but"));
        let is_preposition = term.is_in("over under")
            && (at == 0 || said.at(at + 1).has_article || said.at(at + 1).is_in("time"));
        let is_denied = nearby().any(is_negation) || said.at(at + 1).is_in("않- 아니라");
        if !is_denied
            && !is_preposition
            && (sides.is_empty() || nearby().any(|it| it.is_in("or 또는 아니면")))
        {
            sides.push(term.is_in(MORE));
        }
    }
    sides
}

pub(super) fn is_direction(term: &Term) -> bool {
    term.is_in(MORE) || term.is_in(LESS)
}
