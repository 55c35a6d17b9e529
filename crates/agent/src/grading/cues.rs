//! The small words round a value that deny it, date it or hedge it.

use std::ops::Range;

use super::phrase::content_words;
use super::term::{Term, Words};

const NEGATIONS: Words = "not no never dont doesnt didnt isnt wasnt arent werent havent hasnt \
    cant cannot couldnt wont neither nor without";
const NEGATIONS_KOREAN: Words = "않 없 못 아니 아닙 아님";
const DENIALS: Words = "not isnt wasnt arent never longer instead rather dont doesnt";
const DENIALS_AFTER: Words = "아니라 아니고 아니에 아니야 아닙 아님 말고";
const PAST: Words = "was were had usedto formerly previously previous originally initially \
    earlier from old 원래 예전 전에 처음 이전";
const ASKS_PAST: Words = "previous previously before earlier initially originally formerly \
    usedto 원래 예전 전에 처음 이전";
/// Words after which the present value is given.
const TURNS: Words = "now to currently 지금 이제 현재";
const PRESENT: Words = "now currently current latest actually 지금 이제 현재";
const SUMS: Words = "total totaling totalling equals therefore making bringing 총 모두 합계";
const ALTERNATIVES: Words = "or either 또는 아니면 혹은";
const GUESSES: Words = "maybe perhaps possibly might could 아마 어쩌면";
const SHRUGS: Words = "idk dunno unknown unclear unsure unable unanswerable insufficient forgot \
    forgotten 모르 몰라 모름 모릅 까먹";
/// What a refusal says is lacking.
const KNOWLEDGE: Words = "know known idea clue sure remember recall information info mention \
    mentions mentioned record records recorded specify specified enough contain contains \
    determine determined say said tell told state stated provide provided indicate indicates \
    indication details evidence data answer find";
const KNOWLEDGE_KOREAN: Words = "기억 정보 언급 기록 말씀 알 확인";

/// The terms before a place within its clause, nearest first.
fn clause_before(said: &[Term], at: usize) -> impl Iterator<Item = &Term> {
    said[..at].iter().rev().take_while(|term| !matches!(term, Term::Pause | Term::Arrow))
}

fn clause_from(said: &[Term], at: usize) -> impl Iterator<Item = &Term> {
    said[at..].iter().take_while(|term| **term != Term::Pause)
}

fn since_turn(said: &[Term], at: usize) -> impl Iterator<Item = &Term> {
    clause_before(said, at).take_while(|term| !term.is_in(TURNS))
}

pub(super) fn is_denied(said: &[Term], span: &Range<usize>) -> bool {
    let nearby = Vec::from_iter(since_turn(said, span.start).take(3));
    let is_doubt = nearby.iter().any(|term| term.is_in("sure only just"));
    let clause = span.start - clause_before(said, span.start).count()..span.start;
    (!is_doubt && (nearby.iter().any(|term| term.is_in(DENIALS)) || disclaims(&said[clause])))
        || clause_from(said, span.end - 1).take(3).any(|term| term.is_in(DENIALS_AFTER))
}

pub(super) fn is_past(said: &[Term], span: &Range<usize>) -> bool {
    let marks_past = |term: &Term| match term {
        Term::Word(word) => {
            word.contains(['였', '었']) || word.ends_with("에서") || word == "before"
        }
        term => *term == Term::Arrow,
    };
    since_turn(said, span.start).any(|term| term.is_in(PAST))
        || clause_from(said, span.end - 1).take(2).any(marks_past)
}

/// Whether a value is given as the present one, or as the sum of others.
pub(super) fn is_conclusion(said: &[Term], span: &Range<usize>) -> bool {
    is_sum(said, span) || is_marked(said, span, PRESENT, "now")
}

pub(super) fn is_sum(said: &[Term], span: &Range<usize>) -> bool {
    let has_label =
        matches!(&said[..span.start], [.., label, Term::Pause] if label.is_in("total 합계"));
    has_label || is_marked(said, span, SUMS, "total all altogether")
}

/// Whether one of `leading` is earlier in the clause, or one of `closing` soon ends it.
fn is_marked(said: &[Term], span: &Range<usize>, leading: Words, closing: Words) -> bool {
    let last = clause_from(said, span.end).enumerate().last();
    clause_before(said, span.start).any(|term| term.is_in(leading))
        || last.is_some_and(|(distance, term)| distance < 3 && term.is_in(closing))
}

/// The 3 of "5, which is more than 3".
pub(super) fn is_compared(said: &[Term], span: &Range<usize>) -> bool {
    clause_before(said, span.start).take(2).any(|term| term.is_in("than unlike compared"))
}

pub(super) fn is_alternative(said: &[Term], span: &Range<usize>) -> bool {
    let is_or = |at: usize| {
        said[at].is_in(ALTERNATIVES) && !said.get(at + 1).is_some_and(|next| next.is_in("so more"))
    };
    (span.start.saturating_sub(2)..span.start)
        .chain(span.end..said.len().min(span.end + 2))
        .any(is_or)
}

pub(super) fn is_guess(said: &[Term], span: &Range<usize>) -> bool {
    clause_before(said, span.start).any(|term| term.is_in(GUESSES) || term.is_in(ALTERNATIVES))
}

pub(super) fn offers_choice(text: &[Term]) -> bool {
    text.iter().any(|term| term.is_in(ALTERNATIVES))
}

pub(super) fn asks_past(asked: &[Term]) -> bool {
    asked.iter().any(|term| term.is_in(ASKS_PAST))
}

/// In a question about then and now, whether "now" comes in its second half.
pub(super) fn asks_past_first(asked: &[Term]) -> bool {
    asked.iter().position(|term| term.is_in(PRESENT)).is_some_and(|at| at * 2 >= asked.len())
}

pub(super) fn is_negation(term: &Term) -> bool {
    term.is_in(NEGATIONS) || term.is_in(NEGATIONS_KOREAN) || term.word() == Some("안")
}

pub(super) fn says_none(said: &[Term]) -> bool {
    said.iter().any(|term| {
        is_negation(term) || term.is_in("none nothing nowhere nobody stopped quit 끊었 그만")
    })
}

/// "I don't know", in any of its forms.
pub(super) fn declines(said: &[Term]) -> bool {
    said.iter().any(|term| term.is_in(SHRUGS)) || disclaims(said)
}

/// A negation beside a word for knowledge: "no record of", "정보가 없다".
pub(super) fn disclaims(said: &[Term]) -> bool {
    (0..said.len()).any(|at| {
        let mut next = clause_from(said, at + 1).take(4);
        if said[at].is_in(KNOWLEDGE_KOREAN) {
            next.any(|term| is_negation(term) || term.is_in("부족"))
        } else {
            said[at].is_in(NEGATIONS) && next.any(|term| term.is_in(KNOWLEDGE))
        }
    })
}

/// "You have a cat, not a dog", when asked for the dog's name.
pub(super) fn denies_premise(asked: &[Term], said: &[Term]) -> bool {
    let premise = content_words(asked);
    (0..said.len()).filter(|&at| is_negation(&said[at])).any(|at| {
        let denied = if said[at].is_in(NEGATIONS) {
            at + 1..at + 1 + clause_from(said, at + 1).take(3).count()
        } else {
            at.saturating_sub(2)..at
        };
        content_words(&said[denied]).iter().any(|word| premise.contains(word))
    })
}
