//! Frequencies, and amounts for each period.

use super::units::{DAY, MONTH, TIMES, WEEK};
use super::{Amount, Kind, Row, Term, Units, Words, korean};

/// Words that are a rate by themselves, with the time between repeats.
const PERIODS: [(Words, f64); 7] = [
    ("hourly", 3600.0),
    ("daily nightly everyday 매일 날마다", DAY),
    ("weekly pw 매주", WEEK),
    ("biweekly fortnightly 격주", 2.0 * WEEK),
    ("monthly pcm 매달 매월", MONTH),
    ("quarterly", 3.0 * MONTH),
    ("yearly annually 매년 해마다", 12.0 * MONTH),
];

/// An amount for each period, or a period alone: £820 a month, 일주일에 세 번, every other week.
pub fn rate(_: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (first, next) = (rest.at(0), rest.at(1));
    let once = Amount { units: TIMES, ..Amount::of(1.0) };
    let (used, amount, per, ending) = if let Some(amount) = first.amount() {
        match (length(first), next.amount(), first.ending.strip_prefix("마다")) {
            (Some(per), _, Some(ending)) => (1, once, per, ending),
            (Some(per), Some(count), _) if count.units.shares(TIMES) && !next.text.is_ascii() => {
                (2, count, per, next.ending.as_str())
            }
            _ => {
                let is_linked = next.is_in("a an per /");
                let linked = length(rest.at(2)).filter(|_| is_linked).map(|per| (2, per, ""));
                let (used, per, ending) = linked.or_else(|| period(&rest[1..]))?;
                let is_counted = !matches!(rest.at(used + 1).kind, Kind::Weekday(_));
                (is_counted && first.ending.is_empty()).then_some((
                    used + 1,
                    amount,
                    per,
                    ending,
                ))?
            }
        }
    } else {
        let korean = [("주", WEEK), ("월", MONTH), ("연", 12.0 * MONTH)];
        let short =
            korean.into_iter().find(|(word, _)| first.is_in(word)).map(|(_, per)| (1, per, ""));
        let (used, per, ending) = period(rest).or(short)?;
        match rest.at(used).amount() {
            Some(count) if first.is_korean() => (used + 1, count, per, rest[used].ending.as_str()),
            _ if short.is_some() => return None,
            _ => (used, once, per, ending),
        }
    };
    let text = Vec::from_iter(rest[..used].iter().map(|term| term.text.as_str())).join(" ");
    let amount = Amount { per: Some(per), ..amount };
    Some((used, first.becomes(Kind::Amount(amount), text).with_ending(ending)))
}

/// The seconds in "week" or "2 weeks".
fn length(term: &Term) -> Option<f64> {
    match term.kind {
        Kind::Amount(amount) => Some(amount.units.seconds()? * amount.number),
        _ if term.is_in("morning evening night") => Some(DAY),
        _ => Units::named_by(term).seconds(),
    }
}

/// How many terms say how often, and the time between repeats. A weekday is left to be a value too.
fn period(rest: &[Term]) -> Option<(usize, f64, &str)> {
    let first = rest.at(0);
    if let Some(&(words, per)) = PERIODS.iter().find(|(words, _)| first.is_in(words)) {
        return Some((1, per, korean::after(first, words).unwrap_or_default()));
    }
    if !first.is_in("every each") {
        return None;
    }
    let at = 1 + usize::from(rest.at(1).is_in("other second"));
    match rest.at(at).kind {
        Kind::Weekday(_) => Some((at, WEEK * at as f64, "")),
        _ => Some((
            at + 1,
            length(rest.at(at)).filter(|_| !rest[at].is_in("second"))? * at as f64,
            "",
        )),
    }
}
