//! Answers that give no value: "I don't know", "not in my notes", "none any more".

use std::collections::BTreeSet;

use super::answer::Answer;
use super::clauses::{Clause, Link};
use super::reading::{Row, Term, Words, korean};
use super::vocabulary::{GUESSES, content_words, is_filler, is_negation, is_verb};

const SHRUGS: Words = "idk dunno unknown unclear unsure uncertain unable unanswerable insufficient \
    unspecified unavailable undetermined unrecorded unmentioned abstain- forgot forgotten forget 모르 몰라 \
    모름 모릅 몰루 까먹 잊어 잊었 글쎄 불명 미상";
/// What a refusal says is lacking, or where.
const KNOWLEDGE: Words = "know- idea clue sure certain remember recall information info mention- \
    record- specif- enough contain- determin- say says said tell told state stated provid- indicat- \
    detail- evidence data answer find found see note notes noted pad memory memories context \
    conversation- history write wrote written discuss- shared access aware confirm- available \
    file logged saved stored listed";
const KNOWLEDGE_KOREAN: Words = "자료 근거 기억 정보 언급 기록 말씀 말한 말해 알 알려 알지 확인 확실 메모 내용 적혀 적어 적힌 들은 얘기 이야기 대화 찾을 찾지 답변 답할 나와";
/// These refuse without a negation, beside a word for knowledge.
const LACKING: Words = "lack- missing silent absent impossible hard 부족 어렵 어려 불가";
/// A clause with one of these tells what is known instead.
pub(super) const REPORTS: Words = "only just mention- discuss- talk- 언급 말씀 나와";

/// "I don't know", in any of its forms.
pub(super) fn declines(clause: &[Term]) -> bool {
    let is_knowledge = |term: &Term| term.is_in(KNOWLEDGE) && !term.is_name();
    let mut korean = clause.iter().skip_while(|term| !term.is_in(KNOWLEDGE_KOREAN));
    let mut negated = clause.iter().skip_while(|term| !is_negation(term));
    clause.iter().any(|term| term.is_in(SHRUGS) && !term.is_name())
        || matches!(clause, [only] if only.is_in("pass skip 패스"))
        || clause.back(1).is_in("knew")
        || clause.back(1).is_in("me") && clause.back(2).is_in("tell remind")
        || korean.any(|term| is_negation(term) || term.is_in(LACKING))
        || negated.any(is_knowledge)
        || clause.has(LACKING) && clause.iter().any(is_knowledge)
}

/// Whether a gold says that there is no answer, unlike "Unknown Pleasures" or "I forgot my keys".
pub(super) fn is_refusal(gold: &[Term]) -> bool {
    let is_shrug =
        gold.has(SHRUGS) && gold.iter().all(|term| term.is_in(SHRUGS) || is_filler(term));
    is_shrug || declines(gold) && (gold.iter().any(is_negation) || gold.has(LACKING))
}

impl Answer<'_> {
    fn texts(&self) -> impl Iterator<Item = &[Term]> {
        self.clauses.iter().map(|clause| &self.said[clause.span.clone()])
    }

    pub fn declines(&self) -> bool {
        self.texts().any(declines)
    }

    /// Whether it says that what is asked about is not there: "no canoes", "that never came up".
    pub fn says_none(&self) -> bool {
        self.texts().any(|clause| self.denies(clause))
    }

    /// Whether it ends by saying so, whatever it told of earlier times.
    pub fn says_none_now(&self) -> bool {
        self.texts().last().is_some_and(|clause| {
            let is_present = clause.has("now anymore more currently nolonger 지금 이제 현재 더는");
            is_present && self.denies(clause) && !declines(clause) && !self.has_foreign(clause)
        })
    }

    /// Whether it says that it lacks the very thing that is asked for: "I have no best time".
    pub fn lacks_it(&self) -> bool {
        let is_lacking = |clause: &[Term]| {
            let is_other = |term: &Term| {
                self.is_foreign(term) && !term.is_in(KNOWLEDGE) && !term.is_in(KNOWLEDGE_KOREAN)
            };
            let is_about_it = self.is_on_topic(clause) || clause.has("nothing");
            self.denies(clause)
                && is_about_it
                && !clause.has("sure certain")
                && !clause.iter().any(is_other)
        };
        !self.question.asks_absence && self.texts().any(is_lacking)
    }

    /// "Your notes only mention a dog."
    pub fn knows_only_others(&self) -> bool {
        self.texts()
            .any(|clause| clause.has("only") && clause.has(KNOWLEDGE) && self.has_foreign(clause))
    }

    fn denies(&self, clause: &[Term]) -> bool {
        let is_guess = |term: &Term| {
            !self.question.has(term)
                && (term.is_value() && term.number() != Some(1.0) || term.is_name())
        };
        clause.has("stopped quit 끊었 그만")
            || clause.iter().any(is_negation)
                && !clause.iter().skip_while(|it| !is_negation(it)).any(is_guess)
    }

    /// Whether, for all that it declines or denies, it gives an answer too. What it tells of the
    /// past is no answer if the fact `has_ended`.
    pub fn ventures_value(&self, has_ended: bool) -> bool {
        let is_refusal = |clause: &[Term]| declines(clause) || clause.iter().any(is_negation);
        // What it says is unknown, such as "table tennis": a clause about less is about something else.
        let unknown = self.texts().filter(|it| is_refusal(it)).flatten();
        let unknown = Vec::from_iter(unknown.filter(|term| self.question.is_about(term)).cloned());
        let unknown = content_words(&unknown);
        let has_all = |words: &BTreeSet<String>| unknown.iter().all(|word| words.contains(word));
        let ventures = |(at, clause): (usize, &Clause)| {
            // "…only your cat, Luna."
            let previous =
                self.clauses[..at].last().map_or(&[][..], |it| &self.said[it.span.clone()]);
            if clause.link == Link::Pause
                && clause.span.len() == 1
                && self.is_foreign(previous.back(1))
                && !is_refusal(previous)
            {
                return false;
            }
            let text = &self.said[clause.span.clone()];
            // With no stop between them: "no idea maybe 3".
            let guess = (0..text.len()).find(|&at| {
                text[at].is_in(GUESSES)
                    || text[at].is_in("probably guess")
                    || text[at].is_in("with") && text[..at].back(1).is_in("go going")
            });
            let text = &text[guess.unwrap_or(0)..];
            let is_whole = || !self.is_on_topic(text) || has_all(&content_words(text));
            let is_past =
                text.has("was were had usedto") || text.iter().any(|it| korean::is_past(&it.text));
            let is_main = !(clause.is_reason
                || clause.is_bracketed && guess.is_none()
                || has_ended && is_past);
            !is_refusal(text)
                && is_main
                && !text.has(REPORTS)
                && is_whole()
                && self.gives_value(text, guess.is_some())
        };
        self.clauses.iter().enumerate().any(ventures)
    }

    /// Whether a clause is a value of the kind that is asked for, and nothing else.
    fn gives_value(&self, clause: &[Term], is_guess: bool) -> bool {
        let question = self.question;
        let mut foreign = clause.iter().filter(|term| self.is_foreign(term));
        let is_new = |term: &Term| term.is_value() && !question.has(term);
        if question.counts.is_some() || question.asks_time || clause.iter().any(is_new) {
            return clause.iter().any(is_new)
                && foreign.all(|term| term.is_korean() && is_verb(term));
        }
        let name = Vec::from_iter(foreign);
        let is_stated = is_guess || self.is_on_topic(clause) || clause.has("think its");
        (1..=2).contains(&name.len())
            && !name.iter().any(|term| is_verb(term))
            && (is_stated || name.iter().all(|term| term.is_name()) || clause.len() == 1)
    }
}
