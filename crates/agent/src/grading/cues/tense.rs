//! Whether a value is told as left behind, or as arrived at.

use super::Setting;
use crate::grading::clauses::Link;
use crate::grading::reading::{Row, Term, Words, is_listed, korean};

const PAST: Words = "was were had earlier previously previous originally original initially old \
    before 원래 처음 기존";
const FORMER: Words = "usedto formerly former ex 예전 전에 이전 과거 옛 옛날";
/// Their object is given up.
const PARTING: Words = "sold selling left leaving quit quitting replac- swap- trad- switched changed \
    dropped ditched cancel- stopped against rejected abandoned scrapped succeed- avoid- hate hates";
const CHANGES: Words = "mov- chang- switch- swap- went gone up down over away tookover relocat- \
    increas- decreas- dropped rose raised lowered reduced grew upgrad- renamed rescheduled pushed \
    shifted updated different resigned retired fired";
const CHANGES_KOREAN: Words = "바뀌 바뀜 바꿨 바꾸 바꿔 바뀐 변경 옮겼 옮기 옮김 옮겨 이사 이직 늘었 늘어 줄었 줄어 올랐 내렸 갈아 개명";
/// Said of a value that is out of the running.
const ENDED: Words = "cancel- sold gone out quit bailed declined refused rejected scrapped wrong incorrect \
    outdated stale 하차 탈퇴 포기 빠지 빠졌 빠짐 취소 무산 그만 떠났 떠나 떠남 팔았 끊었 관뒀 퇴사";

/// When a value is said to hold.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Tense {
    Plain,
    /// "It was 4", which may still be so.
    Past,
    /// "It used to be 4".
    Former,
    /// "From 4 to 5".
    Replaced,
}

impl Setting<'_> {
    pub fn tense(&self) -> Tense {
        let (answer, lead, scope) = (self.answer, self.lead(), self.scope());
        let (ending, predicate) = (self.found.ending.as_str(), self.predicate());
        let is_value = self.first().is_value();
        let is_from = answer.is_cue(lead.back(1), "from") && {
            let earlier = &self.recent()[..self.recent().len().saturating_sub(1)];
            let follows_arrival = earlier.iter().rev().take(3).any(|it| it.is_in("to"))
                && !answer.question.is_about(earlier.back(1));
            self.right.at(0).is_in("to")
                || self.right.at(1).is_in("to")
                || lead.back(2).is_in(CHANGES)
                || is_value && earlier.back(2).is_in("up down")
                || follows_arrival
        };
        let is_left_behind = ending.starts_with("에서")
            && (self.leads_to_another() || self.right.has(CHANGES_KOREAN));
        let is_succeeded = predicate.at(0).is_in("replaced") && predicate.at(1).is_in("by with")
            || predicate.at(0).is_in(CHANGES)
                && predicate.at(1).is_in("to")
                && !predicate[0].is_in("up down went")
            || predicate.at(0).is_in("became 후임 후속")
            || predicate.at(0).is_in("renamed") && predicate.len() < self.right.len();
        let is_stood_in_for = lead.back(1).is_in("for")
            && lead.back(2).is_in("tookover cover- sub subs subbing substitut- in")
            || ending == "s" && self.right.at(0).is_in("place stead replacement");
        if is_from
            || is_left_behind
            || is_succeeded
            || is_stood_in_for
            || lead.back(1).is_in("insteadof")
            || self.beyond().is_in("→")
        {
            return Tense::Replaced;
        }
        if self.is_arrival() {
            return Tense::Plain;
        }
        let is_parted = !is_value
            && !answer.question.asks_absence
            && (answer.is_cue(lead.back(1), PARTING)
                || answer.is_cue(lead.back(2), "stopped quit") && !lead.back(1).is_in("for"));
        let told = if self.is_korean() { self.right } else { &predicate[..predicate.len().min(1)] };
        let is_ended = answer.has_cue(told, ENDED)
            && !(is_value && told.has("out"))
            && !predicate.at(1).is_in("of in at");
        let told_in_korean =
            || std::iter::once(ending).chain(self.right.iter().map(|it| it.text.as_str()));
        let is_long_past = told_in_korean().any(|word| {
            word.contains("았었")
                || word.contains("었었")
                || word.contains("했었")
                || word.ends_with("다가")
        });
        if is_parted
            || is_long_past
            || self.right.at(0).is_in("is was") && answer.has_cue(self.right, "usedto former old")
            || korean::ends_in(ending, "은 는") && answer.is_cue(self.right.at(0), FORMER)
            || answer.has_cue(scope, FORMER)
            || is_ended
            || told.has("usedto")
            || self.is_history()
        {
            Tense::Former
        } else if scope.has(PAST)
            || self
                .right
                .iter()
                .take(2)
                .any(|it| it.is_in("before originally initially previously"))
            || self.right.at(0).is_in("was were") && !answer.has_foreign(self.right)
            || told_in_korean().any(korean::is_past)
        {
            Tense::Past
        } else {
            Tense::Plain
        }
    }

    /// "You lived in Porto", when asked where you live, "it was Porto until May" and "it was 3 before I sold one".
    fn is_history(&self) -> bool {
        let (question, scope) = (self.answer.question, self.scope());
        let is_asked_verb = |term: &Term| term.text.ends_with("ed") && question.is_about(term);
        let is_was = scope.has("was were") || self.right.at(0).is_in("was were");
        let is_past =
            is_was || scope.iter().any(|term| term.text.ends_with("ed") && !term.is_in(CHANGES));
        let is_before_an_event = self.right.at(0).is_in("before") && self.right.len() > 2;
        is_past && is_before_an_event
            || question.is_habit
                && scope.iter().any(is_asked_verb)
                && !scope.has("have has ive youve hes shes is are")
            || is_was
                && self.answer.has_cue(self.right, "until till ago")
                && !self.first().is_value()
    }

    /// 대전에서 전주로: the next word is where it went.
    fn leads_to_another(&self) -> bool {
        let (said, end) = (self.answer.said, self.found.span.end);
        let is_goal = |term: &Term| {
            korean::ends_in(&term.text, "로 로요") && !term.text.ends_with("기로")
                || korean::ends_in(&term.ending, "로 로요")
        };
        is_goal(said.at(end)) && !self.answer.question.is_about(said.at(end + 1))
    }

    /// Whether something is said to have changed to it.
    pub(super) fn is_arrival(&self) -> bool {
        let (lead, recent) = (self.lead().back(1), self.recent());
        self.clause.link == Link::Arrow && self.left.is_empty()
            || lead.is_in("to upto") && (recent.has(CHANGES) || recent.has("from"))
            || lead.is_in("by with for") && recent.has("replac- swap- trad- left")
            || lead.is_in("became")
            || lead.is_in("before") && !self.first().is_value() && self.right.len() < 2
            || self.predicate().at(0).is_in("tookover replac- instead insteadof")
                && !self.predicate().at(1).is_in("by with")
            || is_listed(&self.found.ending, "로- 으로") && self.right.has(CHANGES_KOREAN)
    }
}
