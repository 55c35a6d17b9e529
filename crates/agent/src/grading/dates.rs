//! Dates, whose numbers are not counts: "on 6 April 2021 you had 9".

use palimpsest_text::calendar::MONTHS;

use super::term::Term;

/// From 1, for a month's name or for the number in 3월.
pub(super) fn month_at(text: &[Term], at: usize) -> Option<u32> {
    match text.get(at..)? {
        [Term::Number(month), unit, ..] if unit.is_in("월") => Some(*month as u32),
        [Term::Word(word), ..] => {
            let is_named = |name: &str| {
                let name = if word.len() == 3 { &name[..3] } else { name };
                name.eq_ignore_ascii_case(word)
            };
            (1..).zip(MONTHS).find(|(_, name)| is_named(name)).map(|(month, _)| month)
        }
        _ => None,
    }
}

pub(super) fn months(text: &[Term]) -> Vec<u32> {
    (0..text.len()).filter_map(|at| month_at(text, at)).collect()
}

pub(super) fn is_year(term: &Term) -> bool {
    matches!(term, Term::Number(year) if (1900.0..2100.0).contains(year))
}

/// Whether the term at `at` is the day, month or year of a date.
pub(super) fn is_in_date(said: &[Term], at: usize) -> bool {
    use Term::{Number, Pause};
    let Number(number) = said[at] else { return false };
    let month_back = |by: usize| at >= by && month_at(said, at - by).is_some();
    let is_numeric = |start: usize, length: usize| match said.get(start..start + length) {
        Some(
            [year, Number(month), Number(day)] | [year, Pause, Number(month), Pause, Number(day)],
        ) => is_year(year) && *month <= 12.0 && *day <= 31.0,
        _ => false,
    };
    let in_numeric_date = [3, 5]
        .into_iter()
        .any(|length| (at.saturating_sub(length - 1)..=at).any(|start| is_numeric(start, length)));
    if is_year(&said[at]) {
        let is_dated = at > 0 && said[at - 1].is_in("in since");
        return in_numeric_date
            || is_dated
            || (1..=4).any(month_back)
            || month_at(said, at + 2).is_some();
    }
    let suffix = said[at + 1..].iter().take_while(|term| term.is_in("st nd rd th of")).count();
    let is_korean_day = month_back(2) && said[at - 1].is_in("월");
    let by_month = month_back(1) || is_korean_day || month_at(said, at + 1 + suffix).is_some();
    in_numeric_date || month_at(said, at).is_some() || (number <= 31.0 && by_month)
}
