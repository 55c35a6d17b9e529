//! A value, in each of the forms by which it may be recognised.

use std::collections::BTreeSet;

use super::phrase::Phrase;
use super::reading::{Kind, Row, Term, korean, terms};
use super::regions::is_region;
use super::vocabulary::{DESCRIPTIONS, TITLES, is_filler, root};

/// One value, in each of its accepted spellings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    pub(super) forms: Vec<Form>,
    roots: BTreeSet<String>,
    /// It is a day or a time.
    pub(super) is_time: bool,
    /// It is written with a capital, or in Korean, which has none.
    pub(super) is_proper: bool,
    /// It is a word such as "blue" or "uncle", so others of that sort are its rivals.
    pub(super) is_description: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    Values(Values),
    Phrase(Phrase),
    /// The letters of a name or a code, without its spaces.
    Name(String),
}

/// Numbers, times or days. The words round them are optional.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Values {
    pub terms: Vec<Term>,
    /// They may come in any order.
    pub is_list: bool,
    /// The names just before and after, as in "iPhone 15" and "12 Oak Street".
    pub labels: [Option<String>; 2],
}

impl Key {
    /// From spellings that all mean the same value.
    pub fn new<'a>(spellings: impl IntoIterator<Item = &'a str>) -> Self {
        let mut key = Self::default();
        for spelling in spellings {
            key.allow(&terms(spelling));
        }
        key
    }

    /// Whether no spelling has a letter or a digit.
    pub fn is_empty(&self) -> bool {
        self.forms.is_empty()
    }

    pub(super) fn allow(&mut self, spelling: &[Term]) {
        let words = || spelling.iter().filter(|term| term.is_word());
        self.roots.extend(words().map(|term| root(term).to_owned()));
        // Sun Valley is no weekday, and Five Guys no number.
        let is_title = words().any(|term| !is_filler(term))
            && spelling.iter().all(|term| term.is_capital || term.is_mark());
        if spelling.iter().any(Term::is_value) && !is_title {
            return self.allow_values(spelling);
        }
        self.is_proper |= words().any(|term| term.is_capital || term.is_korean());
        self.is_description |=
            matches!(spelling, [only] if only.is_in(DESCRIPTIONS) || only.is_in(TITLES));
        self.allow_name(spelling);
        // What may be left out: a title, a town's country, the label of a code, the 형 of A형.
        let comma = spelling.iter().position(|term| term.is_in(","));
        match spelling {
            [title, name @ ..] if title.is_in(TITLES) => self.allow_name(name),
            [letter, rest] if letter.text.is_ascii() && korean::is_ending(&rest.text) => {
                self.allow_name(&spelling[..1])
            }
            [one, other] if one.is_code() != other.is_code() => {
                self.allow_name(if one.is_code() { &spelling[..1] } else { &spelling[1..] })
            }
            _ => {}
        }
        if let Some(at) = comma.filter(|at| is_region(&spelling[at + 1..])) {
            self.allow_name(&spelling[..at]);
        }
    }

    fn allow_name(&mut self, spelling: &[Term]) {
        let name = letters(spelling);
        self.forms.extend((!name.is_empty()).then_some(Form::Name(name)));
    }

    fn allow_values(&mut self, spelling: &[Term]) {
        let mut terms = Vec::from_iter(spelling.iter().filter(|term| term.is_value()).cloned());
        // "Every Friday" may be given as "Friday", and "Friday 8 April" as "8 April".
        let has_day = |term: &Term| matches!(term.kind, Kind::Date(date) if date.day.is_some() && term.bound.is_none());
        let (is_dated, count) = (terms.iter().any(has_day), terms.len());
        let is_implied = |term: &Term| match term.kind {
            Kind::Amount(amount) => amount.is_weekly() && count > 1,
            Kind::Weekday(_) => is_dated,
            _ => false,
        };
        if !terms.iter().all(is_implied) {
            terms.retain(|term| !is_implied(term));
        }
        self.is_time |= terms.iter().any(|term| term.amount().is_none());
        let first = spelling.iter().position(Term::is_value).unwrap_or_default();
        let last = spelling.iter().rposition(Term::is_value).unwrap_or_default();
        let label = |term: &Term| {
            let is_name = term.is_word() && term.is_capital && !is_filler(term);
            is_name.then(|| term.text.clone())
        };
        let labels = [label(spelling[..first].back(1)), label(spelling.at(last + 1))];
        let is_list = spelling[first..last].has(", and");
        self.forms.push(Form::Values(Values { terms, is_list, labels }));
    }

    pub(super) fn allow_phrase(&mut self, phrase: Option<Phrase>) {
        self.forms.extend(phrase.map(Form::Phrase));
    }

    pub(super) fn is_list(&self) -> bool {
        self.forms.iter().any(|form| matches!(form, Form::Phrase(phrase) if phrase.is_list))
    }

    pub(super) fn has_word(&self, term: &Term) -> bool {
        self.roots.contains(root(term))
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Term> {
        self.forms.iter().flat_map(|form| match form {
            Form::Values(values) => &values.terms[..],
            _ => &[],
        })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().filter_map(|form| match form {
            Form::Name(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

/// A stretch of text without its spaces and marks.
pub(super) fn letters(terms: &[Term]) -> String {
    terms.iter().filter(|term| !term.is_mark()).flat_map(|term| term.text.split(' ')).collect()
}
