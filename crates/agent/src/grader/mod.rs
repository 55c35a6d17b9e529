//! The strict grader. It compares values, not spellings, in English and Korean.

mod key;
mod numbers;
mod terms;

use std::ops::Range;

pub use key::Key;
use terms::{Term, terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    /// An old value, given as the present one.
    Stale,
    /// The right value among rivals.
    Hedged,
    /// No answer, or "I don't know".
    Missing,
    Wrong,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Stale => "stale",
            Self::Hedged => "hedged",
            Self::Missing => "missing",
            Self::Wrong => "wrong",
        }
    }
}

/// Like [`grade`], for a gold and old values that are plain text.
pub fn grade_text(question: &str, gold: &str, stale: &[String], answer: &str) -> Verdict {
    let stale: Vec<Key> = stale.iter().map(|value| Key::new([value.as_str()])).collect();
    grade(question, &Key::new([gold]), &stale, answer)
}

/// What a stretch of the answer names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Named {
    Gold,
    Stale,
    Other,
}

const DENIALS: [&str; 7] = ["not", "isnt", "wasnt", "never", "longer", "instead", "than"];
const DENIALS_AFTER: [&str; 5] = ["아니라", "아니고", "아니에", "아님", "말고"];
const PAST: [&str; 9] =
    ["was", "were", "had", "usedto", "formerly", "previously", "originally", "from", "old"];
const PAST_KOREAN: [&str; 5] = ["원래", "예전", "전에", "처음", "이전"];
/// Words after which the present value is given.
const TURNS: [&str; 4] = ["now", "to", "지금", "이제"];
const ALTERNATIVES: [&str; 5] = ["or", "either", "또는", "아니면", "혹은"];
const SHRUGS: [&str; 15] = [
    "know",
    "idea",
    "idk",
    "dunno",
    "unknown",
    "sure",
    "remember",
    "forgot",
    "forgotten",
    "모르",
    "몰라",
    "모름",
    "모릅",
    "기억",
    "까먹",
];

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
    let said = terms(answer);
    let mut named = mentions(&terms(question), gold, stale, &said);
    named.retain(|(_, span)| !is_denied(&said, span));
    // "It was 4" is an answer; "it was 3, now 4" has only one.
    if named.iter().any(|(_, span)| !is_past(&said, span)) {
        named.retain(|(_, span)| !is_past(&said, span));
    }
    let names = |kind| named.iter().any(|(named, _)| *named == kind);
    let offers_choice = said.iter().any(|term| term.is_one_of(&ALTERNATIVES));
    match (names(Named::Gold), names(Named::Stale), names(Named::Other)) {
        (true, false, false) if !offers_choice => Verdict::Correct,
        (true, ..) => Verdict::Hedged,
        (false, true, _) => Verdict::Stale,
        (false, false, false) if is_shrug(&said) => Verdict::Missing,
        (false, false, _) => Verdict::Wrong,
    }
}

fn mentions(
    asked: &[Term],
    gold: &Key,
    stale: &[Key],
    said: &[Term],
) -> Vec<(Named, Range<usize>)> {
    let keys =
        std::iter::once((Named::Gold, gold)).chain(stale.iter().map(|key| (Named::Stale, key)));
    let mut found: Vec<_> =
        keys.flat_map(|(kind, key)| key.spans_in(said).map(move |span| (kind, span))).collect();
    let is_rival = |term: &Term| gold.has_same_kind_as(term) && !asked.contains(term);
    found.extend(
        (0..said.len()).filter(|&at| is_rival(&said[at])).map(|at| (Named::Other, at..at + 1)),
    );
    // The longest reading of a stretch wins, so that "New York" does not also name "York".
    found.sort_by_key(|(_, span)| std::cmp::Reverse(span.len()));
    let mut named: Vec<(Named, Range<usize>)> = Vec::new();
    for (kind, span) in found {
        if named.iter().all(|(_, taken)| span.end <= taken.start || taken.end <= span.start) {
            named.push((kind, span));
        }
    }
    named
}

/// The terms before a stretch within its clause, nearest first.
fn before<'a>(said: &'a [Term], span: &Range<usize>) -> impl Iterator<Item = &'a Term> {
    let ends_clause =
        |term: &Term| matches!(term, Term::Pause | Term::Arrow) || term.is_one_of(&TURNS);
    said[..span.start].iter().rev().take_while(move |term| !ends_clause(term))
}

/// The last term of a stretch and the two after it, within its clause.
fn around_end<'a>(said: &'a [Term], span: &Range<usize>) -> impl Iterator<Item = &'a Term> {
    said[span.end - 1..].iter().take(3).take_while(|term| **term != Term::Pause)
}

fn is_denied(said: &[Term], span: &Range<usize>) -> bool {
    let mut nearby = before(said, span).take(3).take_while(|term| !term.is_one_of(&["sure"]));
    nearby.any(|term| term.is_one_of(&DENIALS))
        || around_end(said, span).any(|term| term.is_one_of(&DENIALS_AFTER))
}

fn is_past(said: &[Term], span: &Range<usize>) -> bool {
    let marks_past = |term: &Term| match term {
        Term::Word(word) => {
            word.contains(['였', '었']) || word.ends_with("에서") || word == "before"
        }
        term => *term == Term::Arrow,
    };
    before(said, span).any(|term| term.is_one_of(&PAST) || term.is_one_of(&PAST_KOREAN))
        || around_end(said, span).take(2).any(marks_past)
}

fn is_shrug(said: &[Term]) -> bool {
    said.iter().all(|term| *term == Term::Pause) || said.iter().any(|term| term.is_one_of(&SHRUGS))
}
