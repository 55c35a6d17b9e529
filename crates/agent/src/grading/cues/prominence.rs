//! Whether a value is put forward as the answer, or comes in a reason or a remark.

use super::Setting;
use crate::grading::clauses::Link;
use crate::grading::reading::{Row, Term, Words};
use crate::grading::refusals::REPORTS;
use crate::grading::vocabulary::{GUESSES, is_verb};

const SETBACKS: Words = "broke broken hurt injur- sick ill busy away flood- closed shut full allergic \
    died unavailable expensive 다쳐 다쳤 다침 아파 아프 바빠 바쁘 알레르기";
/// A number beside one of these is a difference.
const DIFFERENCES: Words =
    "more fewer less extra additional another off by gained lost added plus 더 추가";
const PRESENT: Words = "now currently current latest actually 지금 이제 현재 요즘";
const SEQUELS: Words = "kept chose opted settled finally eventually later 나중 결국 최종 다시";
const SUMS: Words = "total totaling totalling equals making makes bringing altogether 총 모두 합계";
/// A clause of only these takes back what came before it.
const CORRECTIONS: Words = "no wait sorry oops actually i mean correction scratch that 아 아니";

/// How far to the fore a value stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// In a reason or in brackets, or as a difference.
    Background,
    /// Something else is told of it: "the boathouse has no roof".
    Subject,
    /// In a clause that is about something else.
    Remark,
    /// Alone, or in the question's words.
    Direct,
}

impl Setting<'_> {
    pub fn is_sum(&self) -> bool {
        let is_labelled = self.left.is_empty() && self.recent().back(2).is_in("total 합계");
        is_labelled || self.left.has(SUMS) || self.closes_with("total altogether")
    }

    /// Whether it is given as the present value, or as where the others lead.
    pub fn is_conclusion(&self) -> bool {
        let is_told_of =
            !self.first().is_value() && !self.is_korean() && self.answer.has_foreign(self.right);
        let follows = self.clause.link == Link::So || self.is_sequel() || self.left.has(PRESENT);
        if self.clause.is_bracketed {
            return self.left.has(PRESENT) && !is_told_of;
        }
        self.is_sum()
            || self.is_arrival()
            || follows && !is_told_of
            || self.closes_with("now") && !self.answer.has_cue(self.right, SETBACKS)
    }

    /// Whether it is said to come after all the values before it.
    pub fn is_sequel(&self) -> bool {
        self.clause.link == Link::Then
            || self.left.has(SEQUELS)
            || self.is_correction()
            || self.is_arrival()
    }

    fn closes_with(&self, words: Words) -> bool {
        self.right.len() <= 3 && self.right.back(1).is_in(words)
    }

    fn is_correction(&self) -> bool {
        let earlier = self.recent().iter().rev().filter(|term| !term.is_mark());
        let mut earlier = earlier.take_while(|term| term.is_in(CORRECTIONS));
        earlier.any(|term| !term.is_in("i that"))
    }

    /// Whether it is put forward as one possibility.
    pub fn is_guess(&self) -> bool {
        self.left.has(GUESSES) || self.right.has("maybe perhaps possibly too also 수도")
    }

    /// Whether it is offered as all that is known: "only a deposit of $900".
    pub fn is_reported(&self) -> bool {
        self.left.has(REPORTS) || self.right.has(REPORTS)
    }

    /// Whether its clause is about something other than the question.
    pub fn is_off_topic(&self) -> bool {
        let (answer, sides) = (self.answer, [self.left, self.right]);
        sides.iter().any(|side| answer.has_foreign(side))
            && !sides.iter().any(|side| answer.is_on_topic(side))
    }

    pub fn prominence(&self) -> Prominence {
        let (answer, clause, left, right) = (self.answer, self.clause, self.left, self.right);
        // A reason that comes first may run into the main clause with no comma.
        let is_past_reason =
            clause.opens_sentence && self.found.span.start - left.len() > clause.span.start;
        let is_difference = self.first().is_value()
            && (answer.is_cue(left.back(1), DIFFERENCES)
                || answer.is_cue(right.at(0), DIFFERENCES));
        let is_setback = !self.first().is_value() && answer.has_cue(right, SETBACKS);
        if clause.is_reason && !is_past_reason || is_difference || is_setback {
            return Prominence::Background;
        }
        if self.is_guess() || self.is_conclusion() {
            return Prominence::Direct;
        }
        // The "kibble" of "salmon kibble" tells nothing of it.
        let is_noun =
            |term: &Term| !is_verb(term) && (self.found.ending.is_empty() || !term.is_korean());
        let is_compound = right.len() == 1 && is_noun(&right[0])
            || self.first().is_value() && is_noun(right.at(0));
        // Nor does "with a stop in Porto" make a subject of the name before it.
        let is_described = left.is_empty() && right.at(0).is_in("with via in at on by near");
        let told =
            if is_described { &[] } else { &right[usize::from(is_compound).min(right.len())..] };
        let is_last = self.found.span.end + right.len() >= clause.span.end;
        match (answer.has_foreign(left), answer.has_foreign(told)) {
            _ if clause.is_bracketed => Prominence::Background,
            _ if answer.is_on_topic(left) || answer.is_on_topic(right) => Prominence::Direct,
            (false, false) => Prominence::Direct,
            (false, true) if left.is_empty() && is_last && clause.link != Link::But => {
                Prominence::Subject
            }
            _ => Prominence::Remark,
        }
    }
}
