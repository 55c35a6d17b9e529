//! Numbers and times of day, in digits or in words.

use super::terms::{Term, word_of};

const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const IRREGULAR: [(&str, u32); 8] = [
    ("first", 1),
    ("third", 3),
    ("fifth", 5),
    ("eighth", 8),
    ("ninth", 9),
    ("twelfth", 12),
    ("twentieth", 20),
    ("dozen", 12),
];
const NATIVE_TENS: [(&str, u32); 6] =
    [("열", 10), ("스물", 20), ("스무", 20), ("서른", 30), ("마흔", 40), ("쉰", 50)];
const NATIVE_ONES: [(&str, u32); 13] = [
    ("하나", 1),
    ("한", 1),
    ("둘", 2),
    ("두", 2),
    ("셋", 3),
    ("세", 3),
    ("넷", 4),
    ("네", 4),
    ("다섯", 5),
    ("여섯", 6),
    ("일곱", 7),
    ("여덟", 8),
    ("아홉", 9),
];
const COUNTERS: [&str; 17] = [
    "명", "마리", "번", "개", "시", "권", "잔", "살", "장", "알", "곡", "벌", "판", "분", "박",
    "달", "주",
];
const MOST_PLACES: usize = 22;
const SINO_DIGITS: &str = "일이삼사오육칠팔구";
const SINO_COUNTERS: [&str; 7] = ["층", "호", "원", "일", "분", "번", "명"];

/// Exact up to 15 digits. The standard parser would add a table of 10 KB to each widget that grades.
fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let (mut value, mut scale) = (0.0, 1.0);
    for (at, digit) in whole.chars().chain(fraction.chars()).enumerate() {
        let digit = f64::from(digit.to_digit(10)?);
        if at < whole.len() + MOST_PLACES {
            value = value * 10.0 + digit;
            scale *= if at < whole.len() { 1.0 } else { 10.0 };
        }
    }
    (!whole.is_empty()).then_some(value / scale)
}

/// One piece of text as a number, with what is attached to it.
pub(super) fn read(piece: &str) -> Option<Vec<Term>> {
    if let Some((hour, minute)) = piece.split_once(':') {
        // 3:1 and 27:45 are no times of day, but pairs of numbers.
        let time =
            || clock(hour.parse().ok()?, minute.parse().ok().filter(|_| minute.len() == 2)?, None);
        let parts = || piece.split(':').map(|part| decimal(part).map(Term::Number)).collect();
        return time().map(|time| vec![time]).or_else(parts);
    }
    if let Some(count) = ["once", "twice", "thrice"].iter().position(|word| *word == piece) {
        return Some(vec![Term::Number(count as f64 + 1.0), Term::Word("times".into())]);
    }
    if piece.starts_with(|c: char| c.is_ascii_digit()) {
        return Some(vec![Term::Number(decimal(&piece.replace(',', ""))?)]);
    }
    let (number, rest) =
        english(piece).map(|n| (n, "")).or_else(|| native(piece)).or_else(|| sino(piece))?;
    let term = if TENS.contains(&piece) { Term::Round } else { Term::Number };
    Some(std::iter::once(term(number.into())).chain(word_of(rest)).collect())
}

fn english(word: &str) -> Option<u32> {
    let place = |names: &[&str]| {
        (0..).zip(names).find(|(_, name)| **name == word.trim_end_matches("th")).map(|(n, _)| n)
    };
    let irregular = IRREGULAR.iter().find(|(name, _)| *name == word).map(|&(_, number)| number);
    irregular.or_else(|| place(&SMALL)).or_else(|| place(&TENS).map(|tens: u32| 20 + 10 * tens))
}

/// 세 and 열두 are numbers on their own or before a counter, but not in 세탁소 or 열쇠.
fn native(word: &str) -> Option<(u32, &str)> {
    fn take<'a>(word: &'a str, names: &[(&str, u32)]) -> (u32, &'a str) {
        names
            .iter()
            .find_map(|&(name, number)| Some((number, word.strip_prefix(name)?)))
            .unwrap_or((0, word))
    }
    let (tens, rest) = take(word, &NATIVE_TENS);
    let (ones, rest) = take(rest, &NATIVE_ONES);
    let is_counted = ["", "이요", "이에요", "입니다"].contains(&rest)
        || COUNTERS.iter().any(|c| rest.starts_with(c));
    (tens + ones > 0 && is_counted).then_some((tens + ones, rest))
}

/// 삼층, 십오만, 이십일일. A lone digit counts only before 층 or 호, since 이번 and 사원 are words.
fn sino(word: &str) -> Option<(u32, &str)> {
    let (mut total, mut group, mut digit, mut length) = (0u32, 0u32, 0, 0);
    for syllable in word.chars().take(8) {
        match (syllable, SINO_DIGITS.chars().position(|digit| digit == syllable)) {
            (_, Some(below)) if digit == 0 => digit = below as u32 + 1,
            ('십', _) => group += std::mem::take(&mut digit).max(1) * 10,
            ('백', _) => group += std::mem::take(&mut digit).max(1) * 100,
            ('천', _) => group += std::mem::take(&mut digit).max(1) * 1000,
            ('만', _) => {
                total += (std::mem::take(&mut group) + std::mem::take(&mut digit)).max(1) * 10_000
            }
            _ => break,
        }
        length += syllable.len_utf8();
    }
    let rest = &word[length..];
    let is_number = match word[..length].chars().count() {
        0 => false,
        1 => rest.starts_with(['층', '호']),
        _ => {
            total + group > 0
                && (rest.is_empty() || SINO_COUNTERS.iter().any(|c| rest.starts_with(c)))
        }
    };
    is_number.then_some((total + group + digit, rest))
}

fn clock(hour: u32, minute: u32, afternoon: Option<bool>) -> Option<Term> {
    let afternoon = afternoon.or((hour > 12).then_some(true));
    (hour <= 24 && minute < 60).then_some(Term::Clock(hour % 12 * 60 + minute, afternoon))
}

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
    let english = [("hundred", 1e2), ("thousand", 1e3), ("k", 1e3), ("million", 1e6)];
    let korean = [("천만", 1e7), ("백만", 1e6), ("백", 1e2), ("천", 1e3), ("만", 1e4), ("억", 1e8)];
    let whole = english.into_iter().find(|(name, _)| *name == word).map(|(_, scale)| (scale, ""));
    // 만 scales in 5만 원, but not in 5 만두.
    let is_unit = |rest: &&str| {
        rest.is_empty()
            || SINO_COUNTERS.iter().any(|c| rest.starts_with(c))
            || rest.starts_with('이')
    };
    whole.or_else(|| {
        korean
            .into_iter()
            .find_map(|(name, scale)| Some((scale, word.strip_prefix(name).filter(is_unit)?)))
    })
}
