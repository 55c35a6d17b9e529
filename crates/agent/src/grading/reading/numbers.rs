//! Numbers in words, and those that take several terms.

use palimpsest_text::numbers::{
    NATIVE_ONES, NATIVE_ONES_ALONE, NATIVE_TENS, ORDINALS, SCALES, SINO_DIGITS, SINO_SCALES, SMALL,
    TENS,
};

use super::decimals::{from_digits, to_digits};
use super::units::is_korean_unit;
use super::{Amount, Kind, Row, Term, Words, korean};

/// After these, "one" counts nothing.
const BEFORE_PRONOUN: Words =
    "this that which each new old recent last latest other another the same";
const OTHER_SCALES: [(&str, u32); 4] =
    [("k", 1000), ("grand", 1000), ("mil", 1_000_000), ("billion", 1_000_000_000)];
const LATER_TENS: [(&str, u32); 4] = [("예순", 60), ("일흔", 70), ("여든", 80), ("아흔", 90)];
const NATIVE_DAYS: [(&str, u32); 5] =
    [("이틀", 2), ("사흘", 3), ("나흘", 4), ("열흘", 10), ("보름", 15)];
/// The units that begin so are counted in Sino-Korean, so 두유로 and 세일 are words.
const SINO_COUNTED: [char; 12] =
    ['원', '유', '엔', '일', '월', '년', '호', '인', '초', '위', '불', '세'];
/// A longer run of Sino-Korean syllables is no number.
const LONGEST: usize = 16;

/// Turns each word for a number into a number, and cuts Korean's counters and scales from theirs.
pub fn spelt(pieces: Vec<Term>) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        let (before, next) = (&pieces[..at], pieces.get(at + 1..).unwrap_or_default());
        let parts = if piece.is_korean() {
            native(piece, next.at(0))
                .or_else(|| sino_digits(piece))
                .or_else(|| sino(terms.back(1), piece, next.at(0)))
        } else if piece.is_word() {
            english(before, piece, next)
        } else {
            None
        };
        terms.extend(parts.unwrap_or_else(|| vec![piece.clone()]));
    }
    terms
}

fn number(place: &Term, number: u32, is_ordinal: bool) -> Term {
    let amount = Amount { is_spelt: true, is_ordinal, ..Amount::of(number.into()) };
    place.becomes(Kind::Amount(amount), number.to_string())
}

fn glued(text: &str) -> Option<Term> {
    let place = Term { is_glued: true, ..Term::default() };
    (!text.is_empty()).then(|| place.becomes(Kind::Word, text))
}

fn english(before: &[Term], piece: &Term, after: &[Term]) -> Option<Vec<Term>> {
    let (word, previous, next) = (piece.text.as_str(), before.back(1), after.at(0));
    if let Some((count, _)) = (1..).zip(["once", "twice", "thrice"]).find(|(_, it)| *it == word) {
        let is_conjunction = count == 1 && next.is_in("i you he she it we they the again more");
        return (!is_conjunction)
            .then(|| vec![number(piece, count, false), glued("times").unwrap()]);
    }
    let is_count = match word {
        "one" => !previous.is_in(BEFORE_PRONOUN) && !next.is_in("of"),
        // "First, I…" and "…came first." put events in order.
        "first" => {
            before.len() + after.len() < 4
                || previous.is_in("- twenty thirty")
                || previous.is_capital && !previous.is_opening
                || !next.is_mark() && !previous.is_in("at i you we")
        }
        // More often a unit of time.
        "second" => previous.is_in("the - twenty thirty") || before.is_empty(),
        _ => true,
    };
    let cardinal = |word: &str| {
        let place =
            |names: &[&str]| names.iter().position(|name| *name == word).map(|at| at as u32);
        place(&SMALL).or_else(|| Some(20 + 10 * place(&TENS)?))
    };
    let ordinal = || {
        let irregular = (1..).zip(ORDINALS).find(|(_, name)| *name == word).map(|(place, _)| place);
        irregular.or_else(|| cardinal(&word.strip_suffix("th")?.replace("tie", "ty")))
    };
    let (count, is_ordinal) =
        cardinal(word).map(|it| (it, false)).or_else(|| Some((ordinal()?, true)))?;
    is_count.then(|| vec![number(piece, count, is_ordinal)])
}

/// 세 and 열두 are numbers before a counter, and 셋 alone, but not in 세탁소 or 열쇠.
fn native(piece: &Term, next: &Term) -> Option<Vec<Term>> {
    fn take<'a>(word: &'a str, names: &mut dyn Iterator<Item = (&str, u32)>) -> (u32, &'a str) {
        let mut found = names.filter_map(|(name, number)| Some((number, word.strip_prefix(name)?)));
        found.next().unwrap_or((0, word))
    }
    if let (days @ 1.., rest) = take(&piece.text, &mut NATIVE_DAYS.into_iter()) {
        return Some(vec![number(piece, days, false), glued(&format!("일{rest}"))?]);
    }
    let (tens, rest) = take(&piece.text, &mut NATIVE_TENS.into_iter().chain(LATER_TENS));
    let (alone, rest) = take(rest, &mut NATIVE_ONES_ALONE.into_iter().zip(1..));
    let (ones, rest) = take(rest, &mut NATIVE_ONES.into_iter().zip(1..).filter(|_| alone == 0));
    let is_counter = |word: &str| is_korean_unit(word) && !word.starts_with(SINO_COUNTED);
    let needs_counter = tens == 0 && (1..=4).contains(&ones);
    let is_counted = match rest {
        _ if tens + alone + ones == 0 => false,
        "" => !needs_counter || is_counter(&next.text),
        _ => is_counter(rest) || !needs_counter && rest != "다" && korean::is_ending(rest),
    };
    let count = number(piece, tens + alone + ones, false);
    is_counted.then(|| std::iter::once(count).chain(glued(rest)).collect())
}

/// 공사일칠: a code, read out.
fn sino_digits(piece: &Term) -> Option<Vec<Term>> {
    let digit = |syllable| match SINO_DIGITS.iter().position(|it| *it == syllable) {
        Some(below) => char::from_digit(below as u32 + 1, 10),
        None => ['공', '영'].contains(&syllable).then_some('0'),
    };
    let word = ["이요", "요", "입니다"]
        .iter()
        .find_map(|it| piece.text.strip_suffix(it))
        .unwrap_or(&piece.text);
    let digits: String = word.chars().map(digit).collect::<Option<_>>()?;
    let number = from_digits(&digits).filter(|_| digits.len() > 3)?;
    Some(vec![piece.becomes(Kind::Amount(Amount::of(number)), digits)])
}

/// 삼층, 십오만, and the 만 of 5만. A lone digit seldom counts, since 이번 and 사원 are words.
fn sino(previous: &Term, piece: &Term, next: &Term) -> Option<Vec<Term>> {
    let word = match piece.text.split_at_checked(6) {
        Some(("유월", rest)) => format!("육월{rest}"),
        Some(("시월", rest)) => format!("십월{rest}"),
        _ => piece.text.clone(),
    };
    let is_numeral = |c: &char| SINO_DIGITS.contains(c) || "십백천만억".contains(*c);
    let syllables = Vec::from_iter(word.chars().take(LONGEST).take_while(is_numeral));
    let follows_number = previous.amount().is_some();
    // The longest start that leaves a counter: 이십일일 is the 21st, and 오만이요 is 50,000.
    let length = (1..=syllables.len()).rev().find(|&length| {
        let (number, rest) = (&syllables[..length], &word[3 * length..]);
        let is_digit = |c: &char| SINO_DIGITS.contains(c);
        let is_counted = is_korean_unit(if rest.is_empty() { &next.text } else { rest });
        match number {
            _ if number.windows(2).any(|pair| pair.iter().all(is_digit)) => false,
            [.., '이'] if rest.starts_with(['요', '에', '야', '었', '고']) => false,
            [first, ..] if !is_digit(first) && follows_number && piece.is_glued => {
                is_counted || korean::is_ending(rest)
            }
            ['이' | '일'] if rest.is_empty() => false,
            [only] if is_digit(only) => {
                let is_placed = previous.is_in("월 시") || rest.starts_with(['층', '호', '월']);
                is_counted && (rest.is_empty() || is_placed)
            }
            [_] => {
                is_counted
                    && (rest.is_empty() || rest.starts_with(['원', '분', '명', '월', '일', '년']))
            }
            _ => is_counted || korean::is_ending(rest),
        }
    })?;
    let part = |(at, syllable): (usize, &char)| {
        let place = Term { is_glued: piece.is_glued || at > 0, ..Term::default() };
        match (1..).zip(SINO_DIGITS).find(|(_, digit)| digit == syllable) {
            Some((digit, _)) => number(&place, digit, false),
            None => place.becomes(Kind::Mark, *syllable),
        }
    };
    Some(
        syllables[..length]
            .iter()
            .enumerate()
            .map(part)
            .chain(glued(&word[3 * length..]))
            .collect(),
    )
}

/// What a term multiplies the number before it by. [`sino`] leaves Korean's scales as marks.
fn scale(term: &Term, is_money: bool) -> Option<f64> {
    let among = |scales: &[(&str, u32)]| Some(scales.iter().find(|it| it.0 == term.text)?.1.into());
    match term.kind {
        Kind::Mark => among(&SINO_SCALES).or_else(|| among(&[("십", 10)])),
        _ if is_money && term.is_in("m") => Some(1e6),
        _ => among(&SCALES).or_else(|| among(&OTHER_SCALES)),
    }
}

/// `two` `hundred` `and` `five`, `15` `만` `5` `천`, `3` `rd`. Plain numerals side by side stay apart.
pub fn compound(before: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let first = rest.at(0);
    let fixed = |used, count| Some((used, number(first, count, false)));
    match (first.text.as_str(), rest.at(1).text.as_str(), rest.at(2).text.as_str()) {
        ("half", "a", "dozen") => return fixed(3, 6),
        ("a", "couple" | "pair", "of") => return fixed(3, 2),
        ("a", "dozen", _) => return fixed(2, 12),
        ("dozen", ..) if before.back(1).amount().is_none() && !before.back(1).is_in("many") => {
            return fixed(1, 12);
        }
        _ => {}
    }
    let is_money = before.back(1).is_in("$ £ €");
    let leads = first.is_mark() || first.is_in("hundred thousand million");
    if first.amount().is_none() && !(leads && scale(first, false).is_some()) {
        return None;
    }
    let (mut total, mut group, mut pending) = (0.0, 0.0, 0.0);
    // Each part must be smaller than the one before: `room` for a number, the others for a scale.
    let [mut room, mut small, mut large] = [f64::INFINITY; 3];
    let (mut used, mut amount) = (0, first.amount().unwrap_or_default());
    loop {
        let is_hyphen = rest.at(used).is_in("-") && rest.at(used).is_glued && amount.is_spelt;
        let at = used + usize::from(is_hyphen || room >= 100.0 && rest.at(used).is_in("and"));
        let (term, next) = (rest.at(at), rest.at(at + 1));
        if let Some(scale) = scale(term, is_money) {
            let is_large = scale >= if term.is_mark() { 1e4 } else { 1e3 };
            let or_one = |count: f64| if count == 0.0 { 1.0 } else { count };
            if is_large && scale < large {
                (total, group) = (total + or_one(group + pending) * scale, 0.0);
                (large, small) = (scale, f64::INFINITY);
            } else if !is_large && scale < small {
                (group, small) = (group + or_one(pending) * scale, scale);
            } else {
                break;
            }
            (pending, room) = (0.0, scale);
        } else if let Some(part) = term.amount().filter(|part| part.number < room) {
            let is_tied =
                term.is_glued && !is_hyphen || scale(next, false).is_some() || next.is_in("원-");
            if used > 0 && !part.is_spelt && !(room >= 100.0 && is_tied) {
                break;
            }
            let is_tens = part.is_spelt && part.number % 10.0 == 0.0 && part.number >= 10.0;
            let is_english_ten = part.number == 10.0 && !rest.at(at + 2).is_korean();
            room = if is_tens && !is_english_ten { 10.0 } else { 0.0 };
            (pending, amount.is_ordinal) = (pending + part.number, part.is_ordinal);
        } else {
            break;
        }
        used = at + 1;
    }
    amount.number = if used > 1 || leads {
        ((total + group + pending) * 1e4).round() / 1e4
    } else {
        amount.number
    };
    let text = if used > 1 || leads { to_digits(amount.number) } else { first.text.clone() };
    if rest.at(used).is_glued && rest.at(used).is_in("st nd rd th") {
        (used, amount.is_ordinal) = (used + 1, true);
    }
    (used > 0).then(|| (used, first.becomes(Kind::Amount(amount), text)))
}

/// Said in groups of digits: "six thirty", "oh four one seven", "nineteen eighty-four".
pub fn digit_by_digit(_: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (mut digits, mut used) = (String::new(), 0);
    loop {
        let at = used + usize::from(used > 0 && rest.at(used).is_in("-") && rest.at(used).is_glued);
        match rest.at(at).amount() {
            Some(it) if it.is_spelt && !it.is_ordinal && it.number < 100.0 => {
                digits.push_str(&rest[at].text)
            }
            None if rest.at(at).is_in("oh o") => digits.push('0'),
            None if rest.at(at).is_in("double") && rest.at(at + 1).is_in("oh o") => {
                digits.push('0')
            }
            None if rest.at(at).is_in("double") && rest.at(at + 1).whole(0, 9).is_some() => {
                digits.push_str(&rest[at + 1].text)
            }
            _ => break,
        }
        used = at + 1;
    }
    let is_exclamation = rest.at(0).is_in("oh") && used < 3;
    let number = from_digits(&digits).filter(|_| digits.len() > 2 && !is_exclamation)?;
    Some((used, rest[0].becomes(Kind::Amount(Amount::of(number)), digits)))
}
