//! What a question asks for, as far as its wording shows.

use std::collections::BTreeSet;

use super::reading::{Row, Term, Units, Words, korean, terms};
use super::vocabulary::{self, is_negation, root};

const ASKS_PAST: Words = "previous previously before earlier initially originally formerly \
    usedto former original 원래 예전 전에 처음 이전";
const ASKS_PLACE: Words = "where city town country state village 어디 도시 지역 여행지";
const ASKS_TIME: Words = "when date day month time birthday deadline anniversary 언제 날짜 며칠 요일 생일 시에 시인- 시간";
/// These ask what someone does not do, so "can't eat nuts" denies nothing.
pub(super) const ABSENCES: Words = "avoid- allerg- afraid fear- scared dislike- hate- closed shut off \
    missing 무서 싫어 알레르기 쉬는 휴무 피해";
/// Their numbers are labels, so 3.10 is not 3.1.
const ASKS_LABEL: Words = "version release firmware code pin password section 버전 비밀번호 코드";
const ASKS_WISH: Words = "goal target aim- want- wish- hop- dream- plan- intend- consider- need- will \
    going next trip travel- vacation holiday visit- go 목표 계획 예정 싶- 여행";
const PRESENT: Words = "now currently current 지금 이제 현재";

pub(super) struct Question {
    pub terms: Vec<Term>,
    roots: BTreeSet<String>,
    /// Each value, and each again with the word after it.
    values: BTreeSet<String>,
    korean_verb: Option<[u32; 2]>,
    /// It asks for an earlier value.
    pub asks_past: bool,
    pub is_past_tense: bool,
    /// "Where do I live?", which "you lived in…" does not answer.
    pub is_habit: bool,
    pub asks_person: bool,
    pub asks_place: bool,
    pub asks_time: bool,
    pub asks_absence: bool,
    pub asks_label: bool,
    /// It is about a wish or a plan.
    pub asks_wish: bool,
    /// The unit after "how many": none for a plain count, and `None` for any other question.
    pub counts: Option<Units>,
    /// The seconds in the "monthly" of "monthly rent".
    pub per: Option<f64>,
    /// It is about someone, so what a relation does is no answer.
    pub has_owner: bool,
    pub offers_choice: bool,
    pub is_several: bool,
    /// In a question about then and now, "now" comes in its second half.
    pub asks_past_first: bool,
}

impl Question {
    pub fn read(text: &str) -> Self {
        let terms = terms(text);
        let (mut roots, mut values) = (BTreeSet::new(), BTreeSet::new());
        for (at, term) in terms.iter().enumerate() {
            if term.is_value() {
                values.extend([term.text.clone(), with_next(&terms, at)]);
            } else {
                roots.insert(root(term).to_owned());
            }
        }
        let last = terms.iter().rfind(|term| term.is_word()).filter(|term| term.is_korean());
        let counted = terms.iter().position(|term| term.is_in("many 몇"));
        let counts = counted
            .map(|at| terms.at(at + 1))
            .filter(|next| !next.is_in("시 시에 시인- 시부터 월-"));
        let now = terms.iter().position(|term| term.is_in(PRESENT));
        Self {
            roots,
            values,
            korean_verb: last.and_then(|term| korean::verb_start(&term.text)),
            asks_past: terms.has(ASKS_PAST),
            is_past_tense: terms.has("did was were had")
                || last.is_some_and(|term| korean::is_past(&term.text)),
            is_habit: terms.has("do does") && !terms.iter().any(|term| term.text.ends_with("ed")),
            asks_person: terms.has("who whom whose name called 누가 누구 이름"),
            asks_place: terms.has(ASKS_PLACE),
            asks_time: counts.is_none() && terms.has(ASKS_TIME) && !terms.at(0).is_in("how"),
            asks_absence: terms.has(ABSENCES) || terms.iter().any(is_negation),
            asks_label: terms.has(ASKS_LABEL),
            asks_wish: terms.has(ASKS_WISH),
            counts: counts.map(Units::named_by),
            per: terms.iter().find_map(|term| term.amount().filter(|it| it.is_period())?.per),
            has_owner: last.is_some() || terms.has("i my user users do does did"),
            is_several: text.matches('?').count() > 1,
            offers_choice: terms.has("or 또는 아니면 혹은"),
            asks_past_first: now.is_some_and(|at| at * 2 >= terms.len()),
            terms,
        }
    }

    /// Whether the question has this word or value, in any form.
    pub fn has(&self, term: &Term) -> bool {
        if term.is_value() {
            return self.values.contains(&term.text);
        }
        self.roots.contains(root(term))
            || term.is_korean()
                && (korean::is_verb(&term.text) || term.text.ends_with('고'))
                && korean::verb_start(&term.text) == self.korean_verb
    }

    /// Whether a word is one of those that say what the question is about.
    pub fn is_about(&self, term: &Term) -> bool {
        term.is_word() && self.has(term) && !vocabulary::is_filler(term)
    }

    /// "In the past 2 years" may only repeat the question, unless that offers a choice.
    pub fn is_echoed(&self, said: &[Term], at: usize) -> bool {
        let is_repeated = match said[at].amount() {
            Some(amount) if !amount.units.is_none() => self.has(&said[at]),
            Some(_) => said.at(at + 1).is_word() && self.values.contains(&with_next(said, at)),
            None => false,
        };
        is_repeated && !self.offers_choice
    }
}

fn with_next(text: &[Term], at: usize) -> String {
    format!("{} {}", text[at].text, text.at(at + 1).text)
}
