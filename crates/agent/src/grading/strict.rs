//! The strict grader's verdict.

use super::answer::Answer;
use super::gold::{Gold, read_value};
use super::mentions::{Mention, mentions, weigh};
use super::question::Question;
use super::reading::{Term, read, terms};
use super::{Key, Named, Reading, Reason, Ruling, Standing, Verdict, sides};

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
    let question = Question::read(question);
    let said = read(answer, question.asks_time || gold.is_time);
    rule_on_value(&Answer::new(&question, gold, &said), stale).reason.verdict()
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
    let (question, text) = (Question::read(question), answer);
    let gold = Gold::read(&question, gold);
    let no_key = Key::default();
    let key = if let Gold::Value(key) = &gold { key } else { &no_key };
    let said = read(text, question.asks_time || key.is_time);
    let answer = Answer::new(&question, key, &said);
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
        (false, false) if answer.declines() => Reason::Declines,
        (false, false) => Reason::LacksValue,
    };
    let old_values = || Vec::from_iter(stale.iter().map(|old| read_value(&question, old)));
    match &gold {
        Gold::Unanswerable
            if (answer.declines() || answer.says_none() || answer.knows_only_others())
                && !answer.ventures_value(false) =>
        {
            Reason::RightlyDeclines.into()
        }
        Gold::Unanswerable => Reason::AnswersUnanswerable.into(),
        Gold::YesOrNo(right) => {
            rule_on_side(*right, sides::yes_or_no(&answer, text), &sides::stated).into()
        }
        Gold::MoreOrLess(right) => {
            let side_of = |text: &str| sides::more_or_less(&terms(text));
            rule_on_side(*right, side_of(text), &side_of).into()
        }
        Gold::Ended => {
            let Ruling { reason, readings } = rule_on_value(&answer, &old_values());
            let is_old_only_past = reason == Reason::GivesOldValue && answer.says_none_now();
            let is_over = (reason == Reason::LacksValue && answer.says_none() || is_old_only_past)
                && !answer.ventures_value(true);
            Ruling { reason: if is_over { Reason::GivesValue } else { reason }, readings }
        }
        Gold::Parts(parts) => rule_on_parts(&answer, parts),
        Gold::Value(_) => rule_on_value(&answer, &old_values()),
    }
}

fn rule_on_value(answer: &Answer, stale: &[Key]) -> Ruling {
    let mut found = mentions(answer, stale);
    weigh(answer, &mut found);
    let claims = |named| found.iter().filter(move |it| it.named == named && it.is_claimed());
    let [right, old, other, longer] = [Named::Gold, Named::Stale, Named::Other, Named::Longer]
        .map(|named| claims(named).next().is_some());
    let gold_is =
        |standing| found.iter().any(|it| it.named == Named::Gold && it.standing == standing);
    // A gold that itself allows "A or B" is not hedged by an answer that repeats both.
    let offers_choice =
        claims(Named::Gold).any(|it| it.is_alternative) && claims(Named::Gold).count() == 1;
    let number = |term: &Term| term.amount().filter(|it| !it.units.is_none()).map(|it| it.number);
    let wanted = answer.gold.values().next().and_then(Term::amount).filter(|it| !it.is_period());
    let has_number = |it: &Mention| {
        wanted.is_some_and(|wanted| number(&answer.said[it.span.start]) == Some(wanted.number))
    };
    let reason = match () {
        _ if answer.gold.is_list() && gold_is(Standing::Denied) => Reason::SetsValueAside,
        _ if right && (old || other || longer || offers_choice) => Reason::OffersRivals,
        _ if right => Reason::GivesValue,
        _ if old => Reason::GivesOldValue,
        _ if longer => Reason::GivesLongerName,
        _ if is_blank(answer.said) => Reason::Empty,
        _ if !other && answer.declines() => Reason::Declines,
        _ if gold_is(Standing::Limit) => Reason::GivesLimit,
        _ if gold_is(Standing::Denied) || gold_is(Standing::Overtaken) => Reason::SetsValueAside,
        _ if gold_is(Standing::Aside) => Reason::MentionsInPassing,
        _ if claims(Named::Other).any(has_number) && answer.gold.values().count() == 1 => {
            Reason::ChangesUnit
        }
        _ if other => Reason::GivesOtherValue,
        _ => Reason::LacksValue,
    };
    Ruling { reason, readings: readings(&found, answer.said) }
}

/// Every part must be given: in the gold's order, unless the answer's tenses say which is which.
fn rule_on_parts(answer: &Answer, parts: &[Key]) -> Ruling {
    let first_claim = |part: &Key| {
        let found = mentions(&Answer::new(answer.question, part, answer.said), &[]);
        found.into_iter().find(|it| it.named == Named::Gold && it.is_claimed())
    };
    let found = Vec::from_iter(parts.iter().filter_map(first_claim));
    let follows = |first: &Mention, next: &Mention| match (first.is_conclusion, next.is_conclusion)
    {
        (true, false) if answer.question.asks_past_first => false,
        (false, true) if answer.question.asks_past_first => true,
        _ => first.span.start <= next.span.start,
    };
    let reason = if found.len() == parts.len() && found.is_sorted_by(follows) {
        Reason::GivesValue
    } else if found.is_empty() && answer.declines() {
        Reason::Declines
    } else {
        Reason::LacksPart
    };
    Ruling { reason, readings: readings(&found, answer.said) }
}

fn readings(found: &[Mention], said: &[Term]) -> Vec<Reading> {
    let reading = |it: &Mention| {
        let shown = said[it.span.clone()].iter().filter(|term| !term.is_mark());
        let text = Vec::from_iter(shown.map(Term::to_string)).join(" ");
        Reading { named: it.named, standing: it.standing, text }
    };
    found.iter().map(reading).collect()
}

fn is_blank(said: &[Term]) -> bool {
    said.iter().all(Term::is_mark)
}
