//! Numbers and times of day that take several words.

use palimpsest_text::numbers::{SCALES, SINO_SCALES};

use super::numbers::{SINO_COUNTERS, clock};
use super::term::{Term, word_of};

/// Merges terms that make one value: `15` `만`, `7` `pm`, `저녁` `7` `시` `반`.
pub(super) fn join(terms: Vec<Term>) -> Vec<Term> {
    let mut joined: Vec<Term> = Vec::new();
    for term in terms {
        joined.push(term);
        while let Some((used, merged)) = merge_tail(&joined) {
            joined.truncate(joined.len() - used);
            joined.extend(merged);
        }
    }
    add_up(joined)
}

/// Sums `two hundred` `and` `twenty` `five`. Plain numerals side by side stay apart.
fn add_up(terms: Vec<Term>) -> Vec<Term> {
    let mut summed: Vec<Term> = Vec::new();
    // The size of the last part: only something smaller can be added to it.
    let mut room = 0.0;
    for term in terms {
        let (Term::Round(part) | Term::Number(part)) = term else {
            if room < 100.0 || !term.is_in("and") {
                room = 0.0;
                summed.push(term);
            }
            continue;
        };
        match summed.last_mut() {
            Some(Term::Number(sum)) if part < room => *sum += part,
            _ => summed.push(Term::Number(part)),
        }
        let divides = |power: &f64| matches!(term, Term::Round(_)) && part % power == 0.0;
        room = [1e8, 1e6, 1e4, 1e3, 1e2, 1e1].into_iter().find(divides).unwrap_or(0.0);
    }
    summed
}

/// How many of the last terms merge, and what they become.
fn merge_tail(terms: &[Term]) -> Option<(usize, Vec<Term>)> {
    use Term::{Clock, Number, Round, Word};
    let with_rest = |term: Term, rest: &str| std::iter::once(term).chain(word_of(rest)).collect();
    match terms {
        [.., Word(half), Word(past), Number(hour)] if half == "half" && past == "past" => {
            Some((3, vec![clock(*hour as u32, 30, None)?]))
        }
        [.., Number(whole), and, half] if and.is_in("and") && half.is_in("half") => {
            Some((3, vec![Number(whole + 0.5)]))
        }
        [.., Number(whole), unit @ Word(_), and, half]
            if and.is_in("and") && half.is_in("half") =>
        {
            Some((4, vec![Number(whole + 0.5), unit.clone()]))
        }
        [.., Number(whole), unit, half] if unit.is_in("시간 년 달") && half.is_in("반") => {
            Some((3, vec![Number(whole + 0.5), unit.clone()]))
        }
        [.., Clock(time, half), Number(minute), Word(unit)]
            if time % 60 == 0 && unit.starts_with('분') =>
        {
            Some((3, vec![Clock(time + (*minute as u32).min(59), *half)]))
        }
        [.., Clock(time, half), Word(word)] if time % 60 == 0 && word.starts_with('반') => {
            Some((2, with_rest(Clock(time + 30, *half), &word['반'.len_utf8()..])))
        }
        [.., Word(word), Clock(time, None)] if !word.is_ascii() => {
            Some((2, vec![Clock(*time, Some(half_of_day(word)?))]))
        }
        [.., Clock(time, None), Word(word)] if word.is_ascii() => {
            Some((2, vec![Clock(*time, Some(half_of_day(word)?))]))
        }
        [.., Number(number) | Round(number), Word(word)] => {
            let (hour, minute) = (*number as u32, (number.fract() * 100.0).round() as u32);
            if let Some((scale, rest)) = scale(word) {
                Some((2, with_rest(Round((number * scale).round()), rest)))
            } else if let Some(rest) =
                word.strip_prefix('시').filter(|rest| !rest.starts_with('간'))
            {
                Some((2, with_rest(clock(hour, 0, None)?, rest)))
            } else if ["am", "pm", "oclock"].contains(&word.as_str()) {
                Some((2, vec![clock(hour, minute, half_of_day(word))?]))
            } else {
                None
            }
        }
        _ => None,
    }
}

fn half_of_day(word: &str) -> Option<bool> {
    match word {
        "am" | "오전" | "아침" | "새벽" => Some(false),
        "pm" | "오후" | "낮" | "저녁" | "밤" => Some(true),
        _ => None,
    }
}

/// A word that multiplies the number before it, and what follows it.
fn scale(word: &str) -> Option<(f64, &str)> {
    let english = SCALES.into_iter().chain([("k", 1000)]).find(|(name, _)| *name == word);
    let whole = english.map(|(_, scale)| (f64::from(scale), ""));
    // 만 scales in 5만 원, but not in 5 만두.
    let is_unit = |rest: &&str| {
        rest.is_empty()
            || SINO_COUNTERS.iter().any(|c| rest.starts_with(c))
            || rest.starts_with('이')
    };
    whole.or_else(|| {
        SINO_SCALES.into_iter().find_map(|(name, scale)| {
            Some((f64::from(scale), word.strip_prefix(name).filter(is_unit)?))
        })
    })
}
