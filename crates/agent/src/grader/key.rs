//! A value, and how to recognise it in a text.

use std::ops::Range;

use super::terms::{KOREAN_WEEKDAYS, Term, terms};

/// What a Korean word of one syllable may be followed by, and still be that word.
const PARTICLES: [char; 16] = [
    '이', '가', '은', '는', '을', '를', '에', '요', '로', '으', '예', '입', '야', '도', '였', '색',
];
/// Each row is one unit. Equal numbers with different units are different values.
const UNITS: [&[&str]; 9] = [
    &["minute", "minutes", "min", "mins"],
    &["hour", "hours", "hourly", "시간"],
    &["day", "days", "daily", "하루", "매일"],
    &["week", "weeks", "weekly", "주", "일주일", "매주"],
    &["month", "months", "monthly", "달", "개월", "매달"],
    &["year", "years", "yearly", "년"],
    &["km", "kilometre", "kilometres", "kilometer", "kilometers", "킬로미터"],
    &["mile", "miles", "마일"],
    &["kg", "kilogram", "kilograms", "킬로그램"],
];

/// One value, in each of its accepted spellings.
#[derive(Clone, Debug, PartialEq)]
pub struct Key(Vec<Form>);

#[derive(Clone, Debug, PartialEq)]
enum Form {
    /// Numbers, times or weekdays. The words around them are optional, but units must not clash.
    Values { values: Vec<Term>, units: Vec<usize> },
    /// The letters of a name, without its spaces.
    Name(String),
}

impl Key {
    pub fn new<'a>(spellings: impl IntoIterator<Item = &'a str>) -> Self {
        let form = |spelling: &str| {
            let terms = terms(spelling);
            let values: Vec<Term> = terms.iter().filter(|term| is_value(term)).cloned().collect();
            if !values.is_empty() {
                return Some(Form::Values { values, units: units(&terms) });
            }
            let name: String = terms.iter().filter_map(word).collect();
            (!name.is_empty()).then_some(Form::Name(name))
        };
        Self(spellings.into_iter().filter_map(form).collect())
    }

    /// Whether no spelling has a letter or a digit.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether notes hold the value. People shorten their notes, so a name's beginning counts.
    pub fn is_noted_in(&self, notes: &str) -> bool {
        let noted = terms(notes);
        let words = || noted.iter().filter_map(word);
        self.0.iter().any(|form| match form {
            Form::Values { values, .. } => values.iter().all(|value| {
                (0..noted.len())
                    .any(|at| is_same(value, &noted[at]) || is_short_weekday(value, &noted, at))
            }),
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
    pub(super) fn spans_in(&self, said: &[Term]) -> impl Iterator<Item = Range<usize>> {
        let given = units(said);
        let end = move |form: &Form, start: usize| match form {
            Form::Name(name) => name_at(name, said, start),
            Form::Values { units, .. }
                if !given.is_empty() && !units.iter().all(|unit| given.contains(unit)) =>
            {
                None
            }
            Form::Values { values, .. } => values_at(values, said, start),
        };
        let starts = self.0.iter().flat_map(|form| (0..said.len()).map(move |start| (form, start)));
        starts.filter_map(move |(form, start)| Some(start..end(form, start)?))
    }

    /// Whether a term could be a rival answer: another number for a number, and so on.
    pub(super) fn has_same_kind_as(&self, term: &Term) -> bool {
        let is_alike = |value: &Term| std::mem::discriminant(value) == std::mem::discriminant(term);
        self.0
            .iter()
            .any(|form| matches!(form, Form::Values { values, .. } if values.iter().any(is_alike)))
    }
}

fn word(term: &Term) -> Option<&str> {
    if let Term::Word(word) = term { Some(word) } else { None }
}

fn is_value(term: &Term) -> bool {
    matches!(term, Term::Number(_) | Term::Clock(..) | Term::Weekday(_))
}

fn units(terms: &[Term]) -> Vec<usize> {
    (0..UNITS.len()).filter(|&unit| terms.iter().any(|term| term.is_one_of(UNITS[unit]))).collect()
}

fn is_same(value: &Term, said: &Term) -> bool {
    match (value, said) {
        (Term::Clock(time, half), Term::Clock(other, other_half)) => {
            time == other && half.zip(*other_half).is_none_or(|(a, b)| a == b)
        }
        // "7" for seven o'clock, and "7.30" or "730" for half past.
        (&Term::Clock(time, _), &Term::Number(number)) => {
            let digits = f64::from((time / 60 + 11) % 12 + 1) * 100.0 + f64::from(time % 60);
            digits == number || digits == (number * 100.0).round()
        }
        _ => value == said,
    }
}

/// 목 for 목요일, unless it is the unit of a number, as in 3월 or 5일.
fn is_short_weekday(value: &Term, said: &[Term], at: usize) -> bool {
    let (&Term::Weekday(day), Some(word)) = (value, word(&said[at])) else { return false };
    let is_unit = matches!(day, 0 | 6) && at > 0 && matches!(said[at - 1], Term::Number(_));
    word.chars().eq([KOREAN_WEEKDAYS[day]]) && !is_unit
}

/// Where the values end, if the first is at `start` and no other value comes between them.
fn values_at(values: &[Term], said: &[Term], start: usize) -> Option<usize> {
    let mut places =
        std::iter::once(start).chain((start + 1..said.len()).filter(|&at| is_value(&said[at])));
    values.iter().try_fold(start, |_, value| {
        let at = places.next()?;
        (is_same(value, &said[at]) || is_short_weekday(value, said, at)).then_some(at + 1)
    })
}

/// Where the name ends, if it starts at `start`. Spacing is ignored, and it may take an ending.
fn name_at(name: &str, said: &[Term], start: usize) -> Option<usize> {
    let mut rest = name;
    for (at, term) in said.iter().enumerate().skip(start) {
        let word = word(term)?;
        if let Some(ending) = word.strip_prefix(rest) {
            let is_ending = match name.chars().count() {
                _ if name.is_ascii() => ["", "s", "es"].contains(&ending),
                1 => ending.is_empty() || ending.starts_with(PARTICLES),
                _ => true,
            };
            return is_ending.then_some(at + 1);
        }
        rest = rest.strip_prefix(word)?;
        if rest == "s" {
            return Some(at + 1);
        }
    }
    None
}
