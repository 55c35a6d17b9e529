//! Text as a row of terms, in which each value is one term whatever its spelling.

mod bounds;
mod clocks;
mod dates;
mod decimals;
mod idioms;
pub mod korean;
mod measures;
mod numbers;
mod pieces;
mod rates;
mod term;
mod units;

pub use pieces::plain;
pub use term::{Amount, Bound, Clock, Date, Kind, Row, Term, Words, is_listed};
pub use units::Units;

/// From the terms before a place and those from it on: how many of the latter make one term.
type Rule<'a> = &'a dyn Fn(&[Term], &[Term]) -> Option<(usize, Term)>;

pub fn terms(text: &str) -> Vec<Term> {
    read(text, false)
}

/// Where a day or a time is expected, 9/22 is a date, "ten to six" a time, and "sat" a weekday.
pub fn read(text: &str, expects_time: bool) -> Vec<Term> {
    let pieces = pieces::pieces(text);
    let expects_time = expects_time || pieces.len() == 1;
    let rules: [Rule; 10] = [
        &idioms::idiom,
        &numbers::compound,
        &numbers::digit_by_digit,
        &|before, rest| dates::date(before, rest, expects_time),
        &|before, rest| clocks::clock(before, rest, expects_time),
        &measures::measure,
        &rates::rate,
        &pieces::code,
        &korean::ending_of_value,
        &bounds::bounded,
    ];
    pieces::tidy(rules.into_iter().fold(numbers::spelt(pieces), merge))
}

fn merge(mut terms: Vec<Term>, rule: Rule) -> Vec<Term> {
    let (mut merged, mut at) = (Vec::with_capacity(terms.len()), 0);
    while at < terms.len() {
        let (used, term) =
            rule(&merged, &terms[at..]).unwrap_or_else(|| (1, std::mem::take(&mut terms[at])));
        merged.push(term);
        at += used;
    }
    merged
}
