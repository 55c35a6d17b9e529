//! Values that are denied, or only spoken of.

use super::Setting;
use crate::grading::Named;
use crate::grading::question::ABSENCES;
use crate::grading::reading::{Row, Term, Words, korean};
use crate::grading::refusals::declines;
use crate::grading::vocabulary::{POSSESSIVES, RELATIONS, is_negation};

/// What is wished for, or only passed through, is not what is.
const UNREAL: Words = "goal target aim aiming want wants wanted wish- hope hopes hoping dream- \
    consider- thinking visited visiting 목표 희망 싶- 고민 놀러";
const PLANS: Words = "plan plans planning intend-";
/// The number after one of these says where something was found.
const SOURCES: Words = "session conversation chat note memory entry line turn message 대화 세션";

impl Setting<'_> {
    pub fn is_denied(&self) -> bool {
        let (answer, lead, ending) = (self.answer, self.lead(), self.found.ending.as_str());
        let next = self.right.at(0);
        let is_excluded = answer.is_cue(lead.back(1), "except excluding besides not")
            || lead.back(2).is_in("except not") && lead.back(1).is_in("in at on for to")
            || next.is_in("말고 빼고 제외 외에 아니라 아니고")
            || next.is_in("x") && self.first().is_korean()
            || next.is_in("대신") && ["", "을", "를"].contains(&ending);
        if is_excluded || answer.question.asks_absence {
            let mut negated = self.scope().iter().skip_while(|it| !is_negation(it)).take(2);
            return is_excluded
                || negated.any(|it| it.is_in(ABSENCES) && answer.question.has(it))
                || is_negation(next) && next.is_in("아니 아닙 아님");
        }
        let scope = self.scope();
        let negates = |at: usize| match &scope[at + 1..] {
            _ if scope[at].is_korean() || answer.gold.has_word(&scope[at]) => false,
            between if scope[at].is_in("no without none nothing") => {
                between.iter().all(|it| it.is_in("more"))
            }
            between => {
                !between.has("sure certain")
                    && between.iter().filter(|it| answer.is_foreign(it)).count() < 2
            }
        };
        let is_negated_after = if self.is_korean() {
            let is_only = ending.ends_with("밖에") || next.is_in("밖에");
            !is_only && self.right.iter().any(|it| is_negation(it) && !answer.gold.has_word(it))
        } else {
            // "Marcus can't" denies Marcus, and "Marcus not Rosa" does not.
            let is_told = self.predicate().len() < self.right.len();
            let verb = self.predicate().at(0);
            let is_last = self.predicate().len() == 1 && self.beyond().is_mark();
            is_negation(verb)
                && (is_told
                    || !verb.is_in("not no never without neither nothing")
                    || is_last && verb.is_in("not"))
                && !declines(self.right)
        };
        scope.iter().rposition(is_negation).is_some_and(negates) || is_negated_after
    }

    /// Whether it is only spoken of: in a refusal, as a wish, or as someone else's.
    pub fn is_beside_the_point(&self) -> bool {
        let (answer, scope, next) = (self.answer, self.scope(), self.right.at(0));
        let is_doubt = scope.has("sure certain unsure idk dunno") && !scope.has("if whether");
        let is_refused = declines(scope) && !is_doubt
            || self.is_korean() && self.found.ending.contains("지") && declines(self.right);
        let is_unreal = answer.has_cue(self.left, UNREAL)
            || (self.is_korean() || self.predicate().len() < self.right.len())
                && answer.has_cue(self.right, UNREAL)
            || answer.has_cue(self.left, PLANS)
                && answer.question.has_owner
                && !answer.is_on_topic(scope)
            || self
                .right
                .iter()
                .any(|it| korean::is_intention(&it.text) && !answer.question.has(it));
        let is_owner =
            ["s", "의", "네"].contains(&self.found.ending.as_str()) || next.is_in("친구");
        let is_source = self.first().is_value()
            && answer.is_cue(self.left.back(1), SOURCES)
            && self.found.named != Named::Gold;
        is_refused
            || is_unreal && !answer.question.asks_wish
            || is_source
            || is_owner && answer.is_cue(next, RELATIONS)
            || answer
                .is_cue(self.lead().back(1), "near opposite outside unlike over than versus vs")
            || answer.is_cue(next, "근처 옆-")
            || self.found.ending.starts_with("보다")
            || self.is_anothers()
    }

    /// "Her sister lives in Lisbon", and "Tom lives in Lisbon", when asked where Mina lives.
    fn is_anothers(&self) -> bool {
        let (answer, question) = (self.answer, self.answer.question);
        let is_owner =
            |it: &&Term| it.is_in(POSSESSIVES) || it.is_capital && it.text.ends_with('s');
        let words = &self.left[self.left.iter().take_while(is_owner).count()..];
        let [subject, told @ ..] = words else { return false };
        let is_relation = answer.is_cue(subject, RELATIONS);
        let is_told_of = if subject.is_korean() {
            is_relation
                && korean::ends_in(&subject.text, "이 가 은 는")
                && answer.is_on_topic(self.right)
        } else {
            let is_stranger =
                subject.is_capital && answer.is_foreign(subject) && told.at(0).text.ends_with('s');
            is_relation && told.at(0).is_in("is has owns")
                || (is_relation || is_stranger) && question.is_about(told.at(0))
        };
        is_told_of && question.has_owner && !question.asks_person
    }
}
