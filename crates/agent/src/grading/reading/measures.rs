//! Numbers with their signs and units.

use super::decimals::{from_digits, to_digits};
use super::units::{DAY, DAYS, Measure, WEEK};
use super::{Amount, Kind, Row, Term, Units, korean};

/// A number with its sign and its unit: -4 °C, $400, an hour and a half, 1시간 27분.
pub fn measure(before: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (first, next) = (rest.at(0), rest.at(1));
    let is_sign = if first.is_in("-") {
        next.is_glued && (!first.is_glued || before.back(1).is_in("( : = , /"))
    } else {
        first.is_in("minus negative 영하 마이너스")
    };
    let from = usize::from(is_sign && !before.back(1).is_value());
    let (used, mut term) = one_measure(before, &rest[from..])?;
    let (mut used, mut amount) = (from + used, term.amount()?);
    // 1 hour and 30 minutes: each unit must be smaller than the one before.
    while term.ending.is_empty() && !amount.units.is_none() {
        let at = used + usize::from(rest.at(used).is_in("and"));
        let Some((length, part)) = one_measure(&rest[..at], &rest[at..]) else { break };
        let lesser = part.amount()?;
        let in_lesser = |(measure, size): (Measure, f64)| {
            let ratio = size / lesser.units.size(measure).filter(|&it| it > 0.0 && it < size)?;
            (lesser.number < ratio).then_some(amount.number * ratio + lesser.number)
        };
        let Some(number) = amount.units.each().find_map(in_lesser) else { break };
        (used, amount) = (at + length, Amount { number, ..lesser });
        term = Term { text: format!("{} {}", term.text, part.text), ..part };
    }
    let is_below_zero = rest.at(used).is_in("below")
        && rest.at(used + 1).number().map_or(rest.at(used + 1).is_mark(), |it| it == 0.0);
    if from == 1 || is_below_zero {
        (used, amount.number) = (
            used + usize::from(is_below_zero) * (1 + usize::from(rest.at(used + 1).is_value())),
            -amount.number,
        );
        term.text.insert(0, '-');
    }
    Some((used, first.becomes(Kind::Amount(amount), term.text).with_ending(&term.ending)))
}

fn one_measure(before: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (first, next) = (rest.at(0), rest.at(1));
    let is_half =
        |at: usize| ["and", "a", "half"].iter().zip(at..).all(|(it, at)| rest.at(at).text == *it);
    let is_time = |term: &Term| term.text.len() > 2 && Units::named_by(term).seconds().is_some();
    let (mut units, mut sign) = (Units::default(), "");
    let (mut amount, mut used) = match first.text.as_str() {
        "half" if next.is_in("a an") && is_time(rest.at(2)) => (Amount::of(0.5), 2),
        "quarter" if next.is_in("of") && is_time(rest.at(3)) => (Amount::of(0.25), 3),
        "3" if next.is_in("quarters") && is_time(rest.at(4)) => (Amount::of(0.75), 4),
        "반" if is_time(next) => (Amount::of(0.5), 1),
        // "An hour" is one hour, except in a rate such as "3 cups a day".
        "a" | "an" if is_time(next) && !next.is_in("second") => {
            let mut nearby = before.iter().rev().take(4).take_while(|term| !term.is_mark());
            (!nearby.any(Term::is_value)).then_some((Amount::of(1.0), 1))?
        }
        _ if first.is_in("$ £ € ¥ ₩ ₹ usd gbp eur krw jpy cny inr chf") => {
            (units, sign) = (Units::called(&first.text), first.text.as_str());
            let is_debt = next.is_in("-") && next.is_glued;
            let digits = rest.at(1 + usize::from(is_debt));
            // No price has three decimals, so €52.000 is in thousands.
            let is_grouped = digits
                .text
                .split_once('.')
                .is_some_and(|(whole, part)| whole != "0" && part.len() == 3);
            let scale = if is_grouped { 1000.0 } else { 1.0 } * if is_debt { -1.0 } else { 1.0 };
            (Amount::of((digits.number()? * scale * 1e4).round() / 1e4), 2 + usize::from(is_debt))
        }
        _ if first.is_in("일주일 하루") => {
            let (seconds, ending) = match korean::after(first, "하루") {
                Some(ending) => (DAY, ending),
                None => (WEEK, korean::after(first, "일주일")?),
            };
            let amount = Amount { units: DAYS, ..Amount::of(seconds / DAY) };
            let name = &first.text[..first.text.len() - ending.len()];
            return Some((1, first.becomes(Kind::Amount(amount), name).with_ending(ending)));
        }
        _ if first.is_code() => return stopwatch(first),
        _ => (first.amount()?, 1),
    };
    let written = &rest[used - 1];
    if is_half(used) {
        (used, amount.number) = (used + 3, amount.number + 0.5);
    }
    let at = used + usize::from(rest.at(used).is_in("-") && rest.at(used).is_glued);
    // The letter of 12G or 5 L, and the "days" of "my first days", are no units.
    let is_label = rest.at(at).is_capital && rest.at(at).text.len() == 1 && !rest[at].is_in("l")
        || amount.is_ordinal;
    let (mut name, mut ending) = ("", "");
    if let Some((found, after)) = Units::starting(&rest.at(at).text).filter(|_| !is_label)
        && !rest[at].is_value()
        && (sign.is_empty() || found.shares(units))
    {
        let scale = rest
            .at(at + 1)
            .text
            .chars()
            .next()
            .filter(|_| rest.at(at + 1).is_in("c f celsius fahrenheit"));
        let heat = scale.filter(|_| found.size(Measure::Heat).is_some());
        (units, used) =
            heat.map_or((found, at + 1), |it| (Units::called(&format!("°{it}")), at + 2));
        (name, ending) = (&rest[at].text[..rest[at].text.len() - after.len()], after);
        if is_half(used) {
            (used, amount.number) = (used + 3, amount.number + 0.5);
        } else if let Some(after) = ending.strip_prefix('반') {
            (ending, amount.number) = (after, amount.number + 0.5);
        } else if let Some(after) = korean::after(rest.at(used), "반") {
            (used, ending, amount.number) = (used + 1, after, amount.number + 0.5);
        }
    }
    let is_as_written = written.number() == Some(amount.number);
    let digits = if is_as_written { written.text.clone() } else { to_digits(amount.number) };
    let gap = if name.starts_with(|c: char| c.is_ascii_alphabetic()) { " " } else { "" };
    let term = first
        .becomes(Kind::Amount(Amount { units, ..amount }), format!("{sign}{digits}{gap}{name}"));
    Some((used, term.with_ending(ending)))
}

/// 1:27:45
fn stopwatch(term: &Term) -> Option<(usize, Term)> {
    let parts: Option<Vec<f64>> = term.text.split(':').map(from_digits).collect();
    let [hours, minutes, seconds] = parts?[..] else { return None };
    let number = (hours * 60.0 + minutes) * 60.0 + seconds;
    let amount = Amount { units: Units::called("seconds"), ..Amount::of(number) };
    Some((1, term.becomes(Kind::Amount(amount), &term.text)))
}
