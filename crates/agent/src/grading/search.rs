//! Where a text gives the values that are looked for.
//!
//! Names are looked up in one index, and only a few of the other forms are searched for, so the
//! cost follows the text however many old values there are.

use std::collections::{BTreeMap, BinaryHeap};
use std::ops::{Bound, Range};

use super::key::{Form, Values, letters};
use super::matching::{is_same, is_same_kind};
use super::question::Question;
use super::reading::{Row, Term, Words, korean, read};
use super::vocabulary::{is_filler, stem};
use super::{Key, Named};

/// Numbers and phrases beyond the latest of these are found only as they are written.
const MOST_SEARCHED: usize = 32;
/// A longer gold is found as a phrase.
const LONGEST_NAME: usize = 16;
/// In bytes.
const LONGEST_ENDING: usize = 30;
/// A gold with more values than this is looked for in fewer places.
const FEW_VALUES: usize = 8;
/// On a pad these stand for themselves, and not for the names that they begin.
const EVERYDAY: Words = "air and art bag bar bed bike bill bin boat book box bus cake can car card \
    cat dad day dog eat fee flat for gas gym has her his home house job key kid man mum new not now \
    off old one out park pay pet port rent room run sea shop son tax tea the van vet was win work";

/// A stretch of a text that names a value.
#[derive(Clone)]
pub(super) struct Found {
    pub named: Named,
    pub span: Range<usize>,
    /// The particles on its last word, or the s of a plural or an owner.
    pub ending: String,
    /// It is given as a limit where the value is not, or the other way round.
    pub is_bound: bool,
}

impl Found {
    pub fn new(named: Named, said: &[Term], span: Range<usize>) -> Self {
        Self { named, ending: said[span.end - 1].ending.clone(), span, is_bound: false }
    }
}

/// Each name with whose it is, and the fewest terms in which it counts.
type Index = BTreeMap<String, (Named, usize)>;

/// Stretches may overlap.
pub(super) fn search(question: &Question, gold: &Key, stale: &[Key], said: &[Term]) -> Vec<Found> {
    let old = stale.iter().rev().map(|key| (Named::Stale, key));
    let keys = std::iter::once((Named::Gold, gold)).chain(old);
    let (mut index, mut found, mut searched) = (Index::new(), Vec::new(), 0);
    for (named, form) in keys.flat_map(|(named, key)| key.forms.iter().map(move |it| (named, it))) {
        let mut enter = |name: String, fewest| _ = index.entry(name).or_insert((named, fewest));
        searched += usize::from(!matches!(form, Form::Name(_)));
        match form {
            Form::Name(name) => {
                enter(name.clone(), 1);
                let singular = name.strip_suffix('s').filter(|rest| rest.len() > 2);
                singular.into_iter().for_each(|name| enter(name.to_owned(), 1));
            }
            Form::Values(values) if searched > MOST_SEARCHED => enter(letters(&values.terms), 1),
            Form::Values(values) => {
                found.extend(values_in(question, named, values, said));
                // A long number may be broken up: 010 4417 2290.
                let digits = letters(&values.terms);
                if digits.len() > 2 && digits.bytes().all(|byte| byte.is_ascii_digit()) {
                    enter(digits, if values.terms.len() > 1 { 1 } else { 2 });
                }
            }
            Form::Phrase(phrase) if searched <= MOST_SEARCHED => found
                .extend(phrase.spans_in(said).into_iter().map(|it| Found::new(named, said, it))),
            Form::Phrase(_) => {}
        }
    }
    // A name knows its ending, so it goes before a phrase of the same words.
    let mut names =
        Vec::from_iter((0..said.len()).filter_map(|at| name_at(question, &index, said, at)));
    names.append(&mut found);
    names
}

/// The longest name that starts at a place. Spacing is ignored, and it may take an ending.
fn name_at(question: &Question, index: &Index, said: &[Term], start: usize) -> Option<Found> {
    let (mut joined, mut found) = (String::new(), None);
    for (count, term) in (1..=LONGEST_NAME).zip(&said[start..]) {
        if term.is_mark() {
            if count == 1 || term.is_in(",") && said[start].is_value() {
                break;
            }
            continue;
        }
        let before = joined.len();
        joined.extend(term.text.split(' '));
        let shortest = (before + 1).max(joined.len().saturating_sub(LONGEST_ENDING));
        let reading = |end: usize| {
            let (name, ending) = joined.split_at_checked(end)?;
            let &(named, _) = index.get(name).filter(|(_, fewest)| count >= *fewest)?;
            let is_ending = match term.is_korean() {
                // 연어사료 is salmon, when the question is which 사료.
                true => korean::is_ending(ending) || question.has(&term.becomes(term.kind, ending)),
                false => ending.is_empty() || name.len() > 2 && ["s", "es"].contains(&ending),
            };
            let whole = Found::new(named, said, start..start + count);
            let ending = whole.ending.clone() + ending;
            is_ending.then_some(Found { ending, ..whole })
        };
        found = (shortest..=joined.len()).rev().find_map(reading).or(found);
        let mut later = index.range::<str, _>((Bound::Excluded(joined.as_str()), Bound::Unbounded));
        if !later.next().is_some_and(|(name, _)| name.starts_with(&joined)) {
            break;
        }
    }
    found
}

/// Each run of values, with no other of their kinds between them, that is the one wanted.
fn values_in(question: &Question, named: Named, wanted: &Values, said: &[Term]) -> Vec<Found> {
    let count = wanted.terms.len();
    let is_candidate = |term: &Term| {
        let mut first = wanted.terms.iter().take(FEW_VALUES);
        term.is_value() && first.any(|it| is_same_kind(it, term) || is_same(question, it, term))
    };
    let places = Vec::from_iter((0..said.len()).filter(|&at| is_candidate(&said[at])));
    // A day and a time may come in either order, and so may the items of a list.
    let ordered = |places: &mut dyn Iterator<Item = usize>, text: &[Term]| {
        sorted(places, &|at| text[at].order(wanted.is_list))
    };
    let expected = ordered(&mut (0..count), &wanted.terms);
    let found = |window: &[usize]| {
        let given = ordered(&mut window.iter().copied(), said);
        let pairs = || expected.iter().zip(&given).map(|(&a, &b)| (&wanted.terms[a], &said[b]));
        let span = window[0]..window[count - 1] + 1;
        let neighbours = [said[..span.start].back(1), said.at(span.end)];
        let is_relabelled = wanted.labels.iter().zip(neighbours).any(|(label, term)| {
            let is_other = |label: &String| stem(label) != stem(&term.text);
            label.as_ref().is_some_and(is_other)
                && term.is_word()
                && term.is_capital
                && !is_filler(term)
                && !question.has(term)
        });
        // "More than 40" may be given as 40, but "before Friday" is not Friday.
        let is_bound =
            pairs().any(|(a, b)| a.bound != b.bound && (b.bound.is_some() || a.amount().is_none()));
        (!is_relabelled && pairs().all(|(a, b)| is_same(question, a, b)))
            .then(|| Found { is_bound, ..Found::new(named, said, span) })
    };
    places.windows(count).take(FEW_VALUES * places.len() / count + 1).filter_map(found).collect()
}

/// Places in the order of a key, and then in their own. A heap takes less code than a slice's sort.
pub(super) fn sorted(
    places: &mut dyn Iterator<Item = usize>,
    key: &dyn Fn(usize) -> u64,
) -> Vec<usize> {
    let heap = BinaryHeap::from_iter(places.map(|at| (key(at), at)));
    heap.into_sorted_vec().into_iter().map(|(_, at)| at).collect()
}

impl Key {
    /// Whether a text gives the value in full.
    pub fn is_given_in(&self, text: &str) -> bool {
        !search(&Question::read(""), self, &[], &read(text, self.is_time)).is_empty()
    }

    /// Whether notes hold the value. People shorten their notes, so a name's beginning counts, and
    /// they run words together. A beginning that is an everyday word, or that `is_word` knows, does
    /// not count: "no car" is not Cardiff.
    pub fn is_noted_in(&self, notes: &str, is_word: &dyn Fn(&str) -> bool) -> bool {
        let may_be_short =
            |term: &Term| self.has_word(term) || !(term.is_in(EVERYDAY) || is_word(&term.text));
        let is_start = |name: &str, word: &str| match name.is_ascii() {
            true => word.len() >= 3 && name.starts_with(word),
            false => word.len() > 3 && name.starts_with(word),
        };
        let is_within =
            |name: &str, word: &str| !name.is_ascii() && name.len() > 3 && word.contains(name);
        let is_numeral = |c: char| c.is_ascii_digit() || ".,:".contains(c);
        let mut numerals = notes.split(|c| !is_numeral(c)).flat_map(|run| run.split(", "));
        let noted = read(notes, self.is_time);
        let is_named = |name: &str| {
            noted.iter().any(|term| {
                is_within(name, &term.text) || is_start(name, &term.text) && may_be_short(term)
            })
        };
        self.is_given_in(notes)
            || self.names().any(is_named)
            || self.values().next().is_some() && numerals.any(|it| self.is_given_in(it))
    }
}
