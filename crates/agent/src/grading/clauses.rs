//! An answer in clauses, each with how it joins the one before.

use std::ops::Range;

use super::reading::{Row, Term, Words, korean};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Link {
    Pause,
    Sentence,
    And,
    But,
    So,
    Then,
    /// It opens a reason, or another clause that hangs on the main one.
    Because,
    Or,
    Arrow,
}

const LINKS: [(Words, Link); 9] = [
    (", ; : - ( )", Link::Pause),
    (".", Link::Sentence),
    ("and nor 그리고 및", Link::And),
    ("but yet however 하지만 그런데 근데 그러나", Link::But),
    ("so therefore hence thus 그래서 따라서 그러니", Link::So),
    ("then 그다음 그러다", Link::Then),
    (
        "because bc cause coz cuz cos since as after although though while whereas when unless \
         which whose 왜냐",
        Link::Because,
    ),
    ("or / ~ 또는 아니면 혹은", Link::Or),
    ("→", Link::Arrow),
];

#[derive(Clone, Debug)]
pub(super) struct Clause {
    /// Never empty, and without the words that link it.
    pub span: Range<usize>,
    pub link: Link,
    pub is_reason: bool,
    pub is_bracketed: bool,
    pub opens_sentence: bool,
}

pub(super) fn clauses(said: &[Term]) -> Vec<Clause> {
    let mut found: Vec<Clause> = Vec::new();
    let (mut pending, mut is_bracketed, mut opens_sentence) = (Some(Link::Sentence), false, true);
    for (at, term) in said.iter().enumerate() {
        if let Some(link) = link_at(said, at) {
            pending = pending.filter(|&other| other > link).or(Some(link));
            is_bracketed = term.is_in("(") || is_bracketed && !term.is_in(")");
            opens_sentence |= link == Link::Sentence;
            continue;
        }
        if let Some(link) = pending.take() {
            let goes_on = matches!(link, Link::And | Link::Or | Link::Then) && !opens_sentence;
            let is_reason =
                link == Link::Because || goes_on && found.last().is_some_and(|it| it.is_reason);
            found.push(Clause { span: at..at, link, is_reason, is_bracketed, opens_sentence });
            opens_sentence = false;
        }
        let Some(clause) = found.last_mut() else { continue };
        clause.span.end = at + 1;
        // Korean links its clauses by the ending of the last word.
        let word = if term.is_korean() { &term.text } else { &term.ending };
        let is_and =
            word.ends_with('고') && korean::ends_in(&said[..at].back(1).text, "에 에서 을 를 로");
        if korean::ends_clause(word) || is_and && !said.at(at + 1).is_in("싶- 있- 계-") {
            clause.is_reason |= korean::gives_reason(word);
            pending = Some(if korean::ends_in(word, "데 지만 다가") {
                Link::But
            } else {
                Link::Pause
            });
        }
    }
    found
}

fn link_at(said: &[Term], at: usize) -> Option<Link> {
    let (term, previous, next) = (&said[at], said[..at].back(1), said.at(at + 1));
    let &(_, link) = LINKS.iter().find(|(words, _)| term.is_in(words))?;
    let is_other_sense = match term.text.as_str() {
        "as" => {
            next.is_in("of per")
                || next.is_value()
                || previous.is_in("such known listed noted recorded it")
        }
        "so" => next.is_in("far") || previous.is_in("or think"),
        "or" => next.is_in("so thereabouts"),
        "then" => previous.is_in("back since by until"),
        "yet" => next.is_mark() || previous.is_in("not"),
        "when" | "which" => {
            previous.is_in("know say sure remember recall mention specify tell about")
        }
        _ => false,
    };
    (!is_other_sense).then_some(link)
}
