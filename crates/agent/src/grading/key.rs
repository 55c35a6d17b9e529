//! A value, and how to recognise it in a text.

use std::mem::discriminant;
use std::ops::Range;

use super::dates;
use super::matching::{is_same, is_short_weekday, name_at, values_at};
use super::measures::{self, Measure};
use super::phrase::Phrase;
use super::term::Term;
use super::terms::terms;

/// One value, in each of its accepted spellings.
#[derive(Clone, Debug, PartialEq)]
pub struct Key(Vec<Form>);

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// Numbers, times or weekdays. The words around them are optional, but units must not clash.
    Values {
        values: Vec<Term>,
        units: Vec<usize>,
        months: Vec<u32>,
    },
    /// A duration or a frequency, in whatever unit.
    Measure(Measure),
    Phrase(Phrase),
    /// The letters of a name, without its spaces.
    Name(String),
}

impl Key {
    /// From spellings that all mean the same value.
    pub fn new<'a>(spellings: impl IntoIterator<Item = &'a str>) -> Self {
        let mut key = Self(Vec::new());
        for spelling in spellings {
            key.allow(&terms(spelling));
        }
        key
    }

    pub(super) fn allow(&mut self, spelling: &[Term]) {
        let values = Vec::from_iter(spelling.iter().filter(|term| term.is_value()).cloned());
        let name: String = spelling.iter().filter_map(Term::word).collect();
        // A measure stands for the whole only if no value lies outside it.
        let is_whole = |span: &Range<usize>| {
            spelling[span.clone()].iter().filter(|term| term.is_value()).count() == values.len()
        };
        let measure = measures::find(spelling).into_iter().find(|(_, span)| is_whole(span));
        if !values.is_empty() {
            let (units, months) = (measures::units(spelling), dates::months(spelling));
            self.0.push(Form::Values { values, units, months });
        } else if !name.is_empty() {
            self.0.push(Form::Name(name));
        }
        self.0.extend(measure.map(|(measure, _)| Form::Measure(measure)));
    }

    pub(super) fn allow_phrase(&mut self, phrase: Option<Phrase>) {
        self.0.extend(phrase.map(Form::Phrase));
    }

    /// Whether no spelling has a letter or a digit.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a text gives the value in full.
    pub fn is_given_in(&self, text: &str) -> bool {
        !self.spans_in(&terms(text)).is_empty()
    }

    /// Whether notes hold the value. People shorten their notes, so a name's beginning counts.
    pub fn is_noted_in(&self, notes: &str) -> bool {
        let noted = terms(notes);
        let words = || noted.iter().filter_map(Term::word);
        self.0.iter().any(|form| match form {
            Form::Values { values, .. } => values.iter().all(|value| {
                (0..noted.len())
                    .any(|at| is_same(value, &noted[at]) || is_short_weekday(value, &noted, at))
            }),
            Form::Measure(measure) => measures::find(&noted).iter().any(|(it, _)| it == measure),
            Form::Phrase(phrase) => !phrase.spans_in(&noted).is_empty(),
            Form::Name(name) => {
                let shortest = if name.is_ascii() { 3 } else { 2 };
                let is_start =
                    |word: &str| word.chars().count() >= shortest && name.starts_with(word);
                let is_run_together = |word: &str| {
                    !name.is_ascii() && name.chars().count() > 1 && word.contains(name)
                };
                words().any(|word| is_start(word) || is_run_together(word))
                    || (0..noted.len()).any(|at| name_at(name, &noted, at).is_some())
            }
        })
    }

    /// Every stretch of `said` that gives the value.
    pub(super) fn spans_in(&self, said: &[Term]) -> Vec<Range<usize>> {
        let measured = measures::find(said);
        let mut spans = Vec::new();
        for form in &self.0 {
            match form {
                Form::Phrase(phrase) => spans.extend(phrase.spans_in(said)),
                Form::Measure(measure) => spans.extend(
                    measured.iter().filter(|(it, _)| it == measure).map(|(_, span)| span.clone()),
                ),
                _ => {
                    let mut last = None;
                    spans.extend(
                        (0..said.len()).filter_map(|at| Some(at..form.end(said, at, &mut last)?)),
                    )
                }
            }
        }
        spans
    }

    /// Every stretch that could be a rival answer: another number for a number, and so on.
    pub(super) fn rivals_in(&self, said: &[Term]) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for form in &self.0 {
            match form {
                Form::Values { values, months, .. } => {
                    // A date may be told more fully than the gold tells it.
                    let adds_detail = |at: usize| match dates::month_at(said, at) {
                        Some(month) => months.is_empty() || months.contains(&month),
                        None if dates::is_year(&said[at]) => !values.iter().any(dates::is_year),
                        None => values.iter().all(dates::is_year),
                    };
                    let is_rival = |&at: &usize| {
                        values.iter().any(|value| discriminant(value) == discriminant(&said[at]))
                            && form.can_start_at(said, at)
                            && !(dates::is_in_date(said, at) && adds_detail(at))
                    };
                    spans.extend((0..said.len()).filter(is_rival).map(|at| at..at + 1));
                }
                Form::Measure(measure) => {
                    let found = measures::find(said).into_iter();
                    let alike = found.filter(|(it, _)| discriminant(it) == discriminant(measure));
                    spans.extend(alike.map(|(_, span)| span));
                }
                Form::Name(_) | Form::Phrase(_) => {}
            }
        }
        spans
    }

    pub(super) fn has_unit(&self, unit: usize) -> bool {
        self.0
            .iter()
            .any(|form| matches!(form, Form::Values { units, .. } if units.contains(&unit)))
    }
}

impl Form {
    /// Only a date is answered by the numbers of a date.
    fn can_start_at(&self, said: &[Term], at: usize) -> bool {
        let is_date = matches!(self, Self::Values { values, months, .. }
            if !months.is_empty() || values.iter().any(dates::is_year));
        is_date || !dates::is_in_date(said, at)
    }

    /// Where the value ends, if it starts at `start`. `last` keeps the clause that was last looked at and
    /// whether it fits, since a model that loops can repeat a value thousands of times in one.
    fn end(
        &self,
        said: &[Term],
        start: usize,
        last: &mut Option<(Range<usize>, bool)>,
    ) -> Option<usize> {
        match self {
            Self::Name(name) => name_at(name, said, start),
            Self::Values { values, units, months } => {
                let end = values_at(values, said, start)?;
                let is_pause = |term: &Term| *term == Term::Pause;
                let opening = said[..start].iter().rposition(is_pause).map_or(0, |at| at + 1);
                let close = said[end..].iter().position(is_pause).map_or(said.len(), |at| end + at);
                last.take_if(|(clause, _)| *clause != (opening..close));
                let &mut (_, fits) = last.get_or_insert_with(|| {
                    let clause = &said[opening..close];
                    let clashes = clash(units, &measures::units(clause))
                        || clash(months, &dates::months(clause));
                    (opening..close, !clashes)
                });
                (fits && self.can_start_at(said, start)).then_some(end)
            }
            Self::Measure(_) | Self::Phrase(_) => None,
        }
    }
}

/// Leaving a unit or a month out is fine. Putting another in its place is not.
fn clash<T: PartialEq>(wanted: &[T], given: &[T]) -> bool {
    wanted.iter().any(|it| !given.contains(it)) && given.iter().any(|it| !wanted.contains(it))
}
