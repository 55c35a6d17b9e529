//! Whether the terms at one place in a text are a given value or name.

use std::mem::discriminant;

use palimpsest_text::calendar::KOREAN_WEEKDAYS;

use super::term::Term;

/// What a Korean word of one syllable may be followed by, and still be that word.
const PARTICLES: [char; 16] = [
    '이', '가', '은', '는', '을', '를', '에', '요', '로', '으', '예', '입', '야', '도', '였', '색',
];

pub(super) fn is_same(value: &Term, said: &Term) -> bool {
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
pub(super) fn is_short_weekday(value: &Term, said: &[Term], at: usize) -> bool {
    let (&Term::Weekday(day), Some(word)) = (value, said[at].word()) else { return false };
    let is_unit = matches!(day, 0 | 6) && at > 0 && matches!(said[at - 1], Term::Number(_));
    word.chars().eq([KOREAN_WEEKDAYS[day]]) && !is_unit
}

/// Where the values end, if the first is at `start` and no other value comes between them.
pub(super) fn values_at(values: &[Term], said: &[Term], start: usize) -> Option<usize> {
    use Term::{Clock, Number};
    let is_stopwatch = |time: u32, minutes: f64, seconds: f64| {
        f64::from(time) == minutes % 12.0 * 60.0 + seconds && minutes <= 24.0
    };
    match (values, &said[start..]) {
        (&[Number(minutes), Number(seconds)], &[Clock(time, _), ..])
            if is_stopwatch(time, minutes, seconds) =>
        {
            return Some(start + 1);
        }
        (&[Number(count)], [Number(dozens), word, ..])
            if word.is_in("dozen") && dozens * 12.0 == count =>
        {
            return Some(start + 2);
        }
        _ => {}
    }
    let later = (start + 1..said.len()).filter(|&at| said[at].is_value());
    let mut places = std::iter::once(start).chain(later);
    let mut wanted = Vec::from_iter(values);
    loop {
        let at = places.next()?;
        // Values of different kinds, such as a day and a time, may come in either order.
        let of_its_kind = wanted.iter().position(|it| discriminant(*it) == discriminant(&said[at]));
        let value = wanted.remove(of_its_kind.unwrap_or(0));
        if !is_same(value, &said[at]) && !is_short_weekday(value, said, at) {
            return None;
        }
        if wanted.is_empty() {
            return Some(at + 1);
        }
    }
}

/// Where the name ends, if it starts at `start`. Spacing is ignored, and it may take an ending.
pub(super) fn name_at(name: &str, said: &[Term], start: usize) -> Option<usize> {
    let mut rest = name;
    for (at, term) in said.iter().enumerate().skip(start) {
        // The stop in "St. Louis".
        if at > start && *term == Term::Pause {
            continue;
        }
        let word = term.word()?;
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
