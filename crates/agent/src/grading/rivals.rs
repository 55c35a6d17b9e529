//! Names that are neither the gold nor an old value, and are offered all the same.
//!
//! There is no list of all towns or pets. A rival is known by its place: it stands where an answer
//! would, and is written as the gold is.

use std::ops::Range;

use super::Named;
use super::answer::Answer;
use super::clauses::{Clause, Link};
use super::reading::{Row, Term, Words, korean};
use super::regions::is_region;
use super::search::Found;
use super::vocabulary::{GUESSES, POSSESSIVES, SUBJECTS, TITLES, is_verb};

/// These make another name of the one after them.
const NAME_STARTS: Words = "new san santa saint st port fort los las el";
/// So do these, given a capital: "north London" is London, and "North York" is not York.
const QUARTERS: Words = "north south east west northern southern upper lower little great";
const PREPOSITIONS: Words = "in on at to for from with by of about into near";
/// The most words in a rival that has no capitals.
const LONGEST: usize = 3;

/// The longer name that a found one is only a part of.
pub(super) fn longer_name(answer: &Answer, span: &Range<usize>) -> Option<Range<usize>> {
    let Answer { question, gold, said, .. } = answer;
    let (previous, next) = (said[..span.start].back(1), said.at(span.end));
    let is_determined = previous.has_article || said[..span.start].back(2).is_in(POSSESSIVES);
    let is_place = question.asks_place && gold.is_proper;
    let extends = |term: &Term| {
        is_place
            && said[span.start].text.is_ascii()
            && term.is_name()
            && answer.is_foreign(term)
            && !is_region(std::slice::from_ref(term))
    };
    let is_start = answer.is_cue(previous, NAME_STARTS)
        && (previous.is_name()
            || !is_determined && (question.asks_place || previous.is_capital && gold.is_proper))
        || answer.is_cue(previous, QUARTERS) && previous.is_capital && gold.is_proper;
    let (before, after) = (is_start || extends(previous), extends(next));
    (!question.asks_person && !said[span.start].has_article && before || after)
        .then(|| span.start - usize::from(before)..span.end + usize::from(after))
}

/// `known` is in order, and has the gold.
pub(super) fn unknown_names(answer: &Answer, known: &[Found]) -> Vec<Range<usize>> {
    let Some(gold) = known.iter().find(|it| it.named == Named::Gold) else { return Vec::new() };
    let mut is_known = vec![false; answer.said.len()];
    known.iter().for_each(|it| is_known[it.span.clone()].fill(true));
    let model = Model::new(answer, &gold.span);
    let has_known = |clause: &Clause| is_known[clause.span.clone()].contains(&true);
    let offer = |clause: &Clause| model.offered_in(answer, clause).filter(|_| !has_known(clause));
    let offers = Vec::from_iter(answer.clauses.iter().map(offer));
    // The clauses round the gold's that each give a name, or nothing at all.
    let is_item = |at: &usize| {
        let clause = &answer.clauses[*at];
        offers[*at].is_some()
            || has_known(clause)
            || !answer.has_foreign(&answer.said[clause.span.clone()])
    };
    let own = answer.clause_at(gold.span.start).min(offers.len());
    let list = own - (0..own).rev().take_while(is_item).count()
        ..own + (own..offers.len()).take_while(is_item).count();
    // One doubtful item is more likely a remark. Two make a list.
    let least = if offers[list.clone()].iter().flatten().count() > 1 {
        Offer::Doubtful
    } else {
        Offer::Item
    };
    let mut names = Vec::new();
    for (at, offer) in offers.into_iter().enumerate() {
        let least = if list.contains(&at) { least } else { Offer::Statement };
        names.extend(offer.filter(|(_, how)| *how >= least).map(|(span, _)| span));
    }
    for gold in known.iter().filter(|it| it.named == Named::Gold) {
        let (before, after) = neighbours(answer, gold, &is_known).unwrap_or_default();
        names.extend([before, after].into_iter().filter(|span| !span.is_empty()));
        if let Some(places) = series(answer, gold, &is_known) {
            names.extend(places.map(|at| at..at + 1));
        }
    }
    names
}

/// How plainly a clause offers a name.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Offer {
    Doubtful,
    /// It is a rival if it stands beside the gold.
    Item,
    /// It is a rival anywhere.
    Statement,
}

/// How the answer gives the gold, which is how it would give a rival.
struct Model<'a> {
    first: &'a Term,
    previous: &'a Term,
    next: &'a Term,
    length: usize,
    is_region: bool,
    start: usize,
    /// Its clause says something more about it.
    is_sentence: bool,
    /// Its clause is a whole answer, so a lone word before it is a greeting: "Easy! It's Marcus."
    is_statement: bool,
}

impl<'a> Model<'a> {
    fn new(answer: &Answer<'a>, span: &Range<usize>) -> Self {
        let (said, clause) = (answer.said, answer.around(span));
        let is_main = answer
            .clauses
            .get(answer.clause_at(span.start))
            .is_some_and(|it| !it.is_reason && !it.is_bracketed);
        Self {
            first: &said[span.start],
            previous: said[clause.start..span.start].back(1),
            next: said[..clause.end].at(span.end),
            length: span.len(),
            is_region: is_region(&said[span.clone()]),
            start: span.start,
            is_statement: is_main
                && said[clause.start].is_in(SUBJECTS)
                && !said[clause.clone()].has("was were had")
                || is_main && answer.is_on_topic(&said[clause.start..span.start]),
            is_sentence: is_main && answer.has_foreign(&said[clause]),
        }
    }

    /// The name that a clause offers.
    fn offered_in(&self, answer: &Answer, clause: &Clause) -> Option<(Range<usize>, Offer)> {
        let (said, Range { start, end }) = (answer.said, clause.span.clone());
        let is_new = |at: &usize| {
            answer.is_foreign(&said[*at]) || said[*at].is_value() && self.first.is_code()
        };
        let from = (start..end).find(is_new)?;
        let to = (from..end).find(|at| !is_new(at)).unwrap_or(end);
        let (left, name, right) = (&said[start..from], &said[from..to], &said[to..end]);
        let is_choice = clause.link == Link::Or || said.at(end).is_in("or / 또는 아니면 혹은");
        let is_parallel = self.next.is_word()
            && said.at(from + 1).text == self.next.text
            && left.back(1).text == self.previous.text;
        if is_parallel && name[0].is_capital == self.first.is_capital && !is_verb(&name[0]) {
            return Some((
                from..from + 1,
                if self.first.is_capital { Offer::Item } else { Offer::Doubtful },
            ));
        }
        if answer.has_foreign(right) && !is_choice || said.at(end).is_in(":") {
            return None;
        }
        let is_guess = is_choice || left.has(GUESSES) && !left.has("you i we");
        if is_region(name) != self.is_region && !is_guess && !answer.is_on_topic(left) {
            return self.is_region.then_some((from..to, Offer::Doubtful));
        }
        let lead = left.back(1);
        let has_same_lead = lead.is_word() && lead.text == self.previous.text;
        let is_restated = answer.is_on_topic(left) && (has_same_lead || name[0].is_name())
            || answer.is_on_topic(right)
                && (left.is_empty() && !right.at(0).is_in(POSSESSIVES) || name[0].is_korean());
        let is_turn = left.has("now currently 지금 이제 현재")
            || right.has("now")
            || matches!(clause.link, Link::Then | Link::Arrow) && left.is_empty();
        if is_choice {
            return Some((from..to, Offer::Item));
        }
        if name.iter().any(is_verb) || lead.is_in(POSSESSIVES) && !has_same_lead {
            return None;
        }
        if self.first.is_code() || self.first.text.len() == 1 {
            let is_alike = name[0].is_code() == self.first.is_code()
                && (name[0].is_code() || name[0].text.len() <= 2);
            return is_alike.then_some((from..to, Offer::Item));
        }
        let is_elsewhere = lead.is_in(PREPOSITIONS) && !has_same_lead && !is_restated && !is_turn;
        let is_named = self.first.is_capital && answer.gold.is_proper;
        let has_capitals = name.iter().all(|term| term.is_capital);
        let is_unlike = match is_named {
            true => !has_capitals && self.first.is_name() || !name[0].is_capital && name.len() > 1,
            false => name[0].is_name() || name.len() > LONGEST,
        };
        let is_described = answer.gold.is_proper && name[0].has_article && !self.first.has_article;
        if is_elsewhere || is_unlike || is_described && !answer.is_on_topic(left) {
            return None;
        }
        let is_bare = left.iter().all(|it| it.is_in(TITLES) || it.is_in("also then"))
            && right.iter().all(|it| it.is_in("too"));
        let is_echo = has_same_lead && !lead.is_in(SUBJECTS);
        if is_restated || is_guess || is_turn {
            return Some((from..to, Offer::Statement));
        }
        let is_short = name.len() <= self.length || clause.link == Link::And || has_capitals;
        let is_lower = is_named && !name[0].is_capital;
        let is_greeting = self.is_statement && from < self.start && name[0].is_opening;
        let is_gloss = said[..start].back(1).is_in("- :") && !has_capitals;
        let is_item = is_short
            && !(self.is_sentence && from > self.start || is_lower || is_greeting || is_gloss);
        (is_bare || is_echo)
            .then_some((from..to, if is_item { Offer::Item } else { Offer::Doubtful }))
    }
}

/// Rivals in the gold's own clause: "madrid paris lisbon", 전주나 광주.
fn neighbours(
    answer: &Answer,
    gold: &Found,
    is_known: &[bool],
) -> Option<(Range<usize>, Range<usize>)> {
    let (said, span) = (answer.said, &gold.span);
    let clause = answer.around(span);
    let is_noun = |at: &usize| {
        let term = &said[*at];
        let is_told = *at == span.end
            && !term.is_capital
            && term.text.ends_with('s')
            && !said[at - 1].text.ends_with('s');
        let is_like = term.is_capital || !said[span.start].is_name();
        !is_known[*at]
            && answer.is_foreign(term)
            && !is_verb(term)
            && !is_told
            && is_like
            && term.text.chars().count() > 1 + usize::from(!term.is_korean())
            && !is_region(&said[*at..=*at])
    };
    let start = span.start - (clause.start..span.start).rev().take_while(is_noun).count();
    // Words that follow an old value are told of that.
    let start = if start > clause.start && is_known[start - 1] { span.start } else { start };
    let end = span.end + (span.end..clause.end).take_while(is_noun).count();
    let (before, after) = (start..span.start, span.end..end);
    let is_list = if said[span.start].is_korean() {
        let joins = |word: &str, is_last: bool| {
            korean::ends_in(word, "나 든 든지 인지")
                || is_last && korean::ends_in(word, "랑 와 과 하고")
        };
        let is_bare = |at: usize| !korean::ends_in(&said[at].text, "은 는 이 가 을 를 에 의 로 서");
        !after.is_empty() && joins(&gold.ending, end == clause.end && after.len() == 1)
            || !before.is_empty()
                && joins(
                    &said[span.start - 1].text,
                    span.end == clause.end && !answer.question.asks_person,
                )
            || (start..end - 1).all(is_bare) && before.len() + after.len() > 1
    } else {
        let is_determined = said[start].has_article || said[..start].back(1).is_in(POSSESSIVES);
        let is_town = answer.question.asks_place
            && answer.gold.is_proper
            && (start..end) == clause
            && !said[span.start].is_code();
        !is_determined && end == clause.end && before.len() + after.len() > usize::from(!is_town)
    };
    is_list.then_some((before, after))
}

/// Three names with the same word between them, whatever it is: "Leeds vs Bath vs York".
fn series(answer: &Answer, gold: &Found, is_known: &[bool]) -> Option<[usize; 2]> {
    let (said, Range { start, end }) = (answer.said, gold.span.clone());
    let back = |by| start.wrapping_sub(by);
    let is_name = |at: usize| {
        let is_told = said.at(at.wrapping_sub(1)).is_in(SUBJECTS);
        answer.is_foreign(said.at(at))
            && !is_known[at]
            && !is_told
            && said[at].is_capital == said[start].is_capital
    };
    let is_series = |(names, joints): &([usize; 2], [usize; 2])| {
        let [one, other] = joints.map(|at| said.at(at));
        one.is_word() && one.text == other.text && names.iter().all(|&at| is_name(at))
    };
    let places = [
        ([back(4), back(2)], [back(3), back(1)]),
        ([back(2), end + 1], [back(1), end]),
        ([end + 1, end + 3], [end, end + 2]),
    ];
    places.into_iter().find(is_series).map(|(names, _)| names)
}
