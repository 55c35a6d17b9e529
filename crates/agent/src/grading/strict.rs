//! The strict grader's verdict.

use super::gold::{Gold, read_value};
use super::mentions::{Mention, mentions, weigh};
use super::term::Term;
use super::terms::terms;
use super::{Key, Named, Reading, Reason, Ruling, Standing, Verdict, cues, sides};

/// Grades an answer against the present value and the ones that it replaced.
///
/// ```
/// use palimpsest_agent::{Key, Verdict, grade};
///
/// let verdict = |answer| grade("How many bikes?", &Key::new(["4"]), &[Key::new(["3"])], answer);
/// assert_eq!(verdict("It was 3, now it is four"), Verdict::Correct);
/// assert_eq!(verdict("3 or 4"), Verdict::Hedged);
/// assert_eq!(verdict("three"), Verdict::Stale);
/// ```
pub fn grade(question: &str, gold: &Key, stale: &[Key], answer: &str) -> Verdict {
    rule_on_value(&terms(question), gold, stale, &terms(answer)).reason.verdict()
}

/// Like [`grade`], for a gold as benchmarks write it: a sentence, a yes or a no, a value with
/// alternatives in brackets, or a remark that the question has no answer.
///
/// ```
/// use palimpsest_agent::{Verdict, grade_text};
///
/// let verdict = grade_text("How long is my commute?", "It takes 90 minutes.", &[], "1.5 hours");
/// assert_eq!(verdict, Verdict::Correct);
/// ```
pub fn grade_text(question: &str, gold: &str, stale: &[String], answer: &str) -> Verdict {
    explain_strict(question, gold, stale, answer).reason.verdict()
}

/// [`grade_text`], with its grounds.
pub fn explain_strict(question: &str, gold: &str, stale: &[String], answer: &str) -> Ruling {
    let (asked, said) = (terms(question), terms(answer));
    if is_blank(&said) {
        return Reason::Empty.into();
    }
    let rule_on_side = |right: bool, taken: Vec<bool>, side_of: &dyn Fn(&str) -> Vec<bool>| match (
        taken.contains(&right),
        taken.contains(&!right),
    ) {
        (true, false) => Reason::SameSide,
        (true, true) => Reason::OffersRivals,
        (false, true) if stale.iter().any(|old| side_of(old) == [!right]) => Reason::GivesOldValue,
        (false, true) => Reason::OtherSide,
        (false, false) if cues::declines(&said) => Reason::Declines,
        (false, false) => Reason::LacksValue,
    };
    match Gold::read(question, gold) {
        Gold::Unanswerable if cues::declines(&said) || cues::denies_premise(&asked, &said) => {
            Reason::RightlyDeclines.into()
        }
        Gold::Unanswerable => Reason::AnswersUnanswerable.into(),
        Gold::YesOrNo(right) => {
            rule_on_side(right, sides::yes_or_no(&asked, answer), &sides::stated).into()
        }
        Gold::MoreOrLess(right) => {
            let side_of = |text: &str| sides::more_or_less(&terms(text));
            rule_on_side(right, side_of(answer), &side_of).into()
        }
        Gold::Ended => {
            let stale = Vec::from_iter(stale.iter().map(|old| read_value(&asked, old)));
            let Ruling { reason, readings } = rule_on_value(&asked, &Key::new([]), &stale, &said);
            let is_over = reason == Reason::LacksValue && cues::says_none(&said);
            Ruling { reason: if is_over { Reason::GivesValue } else { reason }, readings }
        }
        Gold::Parts(parts) => rule_on_parts(&asked, &parts, &said),
        Gold::Value(key) => {
            let stale = Vec::from_iter(stale.iter().map(|old| read_value(&asked, old)));
            rule_on_value(&asked, &key, &stale, &said)
        }
    }
}

fn rule_on_value(asked: &[Term], gold: &Key, stale: &[Key], said: &[Term]) -> Ruling {
    let mut found = mentions(asked, gold, stale, said);
    weigh(&mut found, asked, gold, said);
    let claims = |named| {
        found.iter().filter(move |it| it.named == named && it.standing == Standing::Claimed)
    };
    let [right, old, other] =
        [Named::Gold, Named::Stale, Named::Other].map(|named| claims(named).next().is_some());
    let is_one_of_several = claims(Named::Gold).any(|it| cues::is_alternative(said, &it.span));
    // A gold that itself allows "A or B" is not hedged by an answer that repeats both.
    let offers_choice = is_one_of_several && claims(Named::Gold).count() == 1;
    let reason = match (right, old, other) {
        (true, false, false) if !offers_choice => Reason::GivesValue,
        (true, ..) => Reason::OffersRivals,
        (false, true, _) => Reason::GivesOldValue,
        (false, false, false) if is_blank(said) => Reason::Empty,
        (false, false, false) if cues::declines(said) => Reason::Declines,
        _ if found.iter().any(|it| it.named == Named::Gold) => Reason::SetsValueAside,
        (false, false, true) => Reason::GivesOtherValue,
        (false, false, false) => Reason::LacksValue,
    };
    Ruling { reason, readings: readings(&found, said) }
}

/// Every part must be given: in the gold's order, unless the answer's tenses say which is which.
fn rule_on_parts(asked: &[Term], parts: &[Key], said: &[Term]) -> Ruling {
    let first_claim = |part: &Key| {
        let is_claim = |it: &Mention| it.named == Named::Gold && it.standing == Standing::Claimed;
        mentions(asked, part, &[], said).into_iter().find(is_claim)
    };
    let found = Vec::from_iter(parts.iter().filter_map(first_claim));
    let follows = |first: &Mention, next: &Mention| {
        let is_present = |it: &Mention| cues::is_conclusion(said, &it.span);
        match (is_present(first), is_present(next)) {
            (true, false) if cues::asks_past_first(asked) => false,
            (false, true) if cues::asks_past_first(asked) => true,
            _ => first.span.start <= next.span.start,
        }
    };
    let reason = if found.len() == parts.len() && found.is_sorted_by(follows) {
        Reason::GivesValue
    } else if found.is_empty() && cues::declines(said) {
        Reason::Declines
    } else {
        Reason::LacksPart
    };
    Ruling { reason, readings: readings(&found, said) }
}

fn readings(found: &[Mention], said: &[Term]) -> Vec<Reading> {
    let reading = |it: &Mention| Reading {
        named: it.named,
        standing: it.standing,
        terms: said[it.span.clone()].to_vec(),
    };
    found.iter().map(reading).collect()
}

fn is_blank(said: &[Term]) -> bool {
    said.iter().all(|term| *term == Term::Pause)
}
