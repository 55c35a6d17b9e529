//! When a clause says that something happened.

use palimpsest_text::calendar::MONTHS;
use palimpsest_text::numbers::SMALL;

use super::phrase::{Phrase, Token};
use crate::when::{Span, When};

const DATE_WORDS: &str = "in on back last this ago a an of few couple day days week weeks month \
    months year years earlier";
/// With no date beside them, these put an event at some time that may be long past.
const VAGUE_PASTS: &str = "ago, once, originally, first, initially, as a student, at age, at the age, \
    after|for|during college|university|school|uni|graduating|graduation, in|during the \
    war|pandemic|nineties|eighties|80s|90s|2000s|2010s, for a while, briefly, years|long back";

pub fn is_date_word(word: &Token) -> bool {
    word.is(DATE_WORDS) || month(word).is_some() || number(word).is_some()
}

/// `None` if it is too vague to put in order, or if the sentence goes on to what came next.
pub fn of_event(words: Phrase, lead: Phrase) -> Option<When> {
    let is_overtaken = words.rest_of_sentence().has("then later afterwards before");
    let is_recent = words.beyond("days|weeks|hours|minutes ago").is_some();
    match span(words).or_else(|| span(lead)) {
        Some(span) if !is_overtaken || words.rest_of_sentence().len() > words.len() => {
            Some(When::In(span))
        }
        _ if is_overtaken => None,
        _ if is_recent => Some(When::Now),
        _ => [words, lead].iter().all(|it| it.beyond(VAGUE_PASTS).is_none()).then_some(When::Now),
    }
}

/// Of what holds at present. `None` if it has yet to begin.
pub fn of_state(words: Phrase) -> Option<When> {
    let since = words.beyond("since, as of").and_then(|it| date(it).map(When::Since));
    let is_coming = words.beyond("starting|beginning|from").is_some_and(|it| {
        let it = it.past("in on");
        date(it).is_some() || it.starts_with("monday tuesday wednesday thursday friday")
    });
    (!is_coming).then(|| since.unwrap_or_default())
}

fn span(words: Phrase) -> Option<Span> {
    (0..words.len()).map(|at| words.skip(at)).find_map(|rest| {
        let dated = || date(rest.after("in|on|last|around")?.past("early late mid"));
        let last_year = || rest.after("last year").map(|_| Span::LastYear);
        dated().or_else(last_year).or_else(|| ago(rest))
    })
}

/// "2021", "March", "March 2021", "3 March 2021", "March 3rd, 2021" or "2021-03-03".
fn date(words: Phrase) -> Option<Span> {
    let words = words.past("the");
    let first = words.get(0)?;
    let year = |at| words.get(at).and_then(number).filter(|it| (1900..2200).contains(it));
    let year = |at| year(at).and_then(|it| i32::try_from(it).ok());
    let day = |at| words.get(at).and_then(number).filter(|it| (1..=31).contains(it));
    if let [year, month, day] = Vec::from_iter(first.plain.split('-'))[..] {
        return Some(Span::Day(Some(year.parse().ok()?), month.parse().ok()?, day.parse().ok()?));
    }
    let skip = usize::from(words.skip(1).starts_with("of"));
    Some(match (month(first), day(0), day(1)) {
        (Some(month), _, Some(day)) => Span::Day(year(2), month, day),
        (Some(month), ..) => Span::Month(year(1 + skip), month),
        (_, Some(day), _) => Span::Day(year(2 + skip), month(words.get(1 + skip)?)?, day),
        _ => Span::Year(year(0)?),
    })
}

fn ago(words: Phrase) -> Option<Span> {
    let count = if words.starts_with("a") { 1 } else { number(words.get(0)?)? };
    let units = [("day|days", 1), ("week|weeks", 7), ("month|months", 30), ("year|years", 365)];
    let is_named = |(unit, _): &(&str, u32)| words.skip(1).after(&format!("{unit} ago")).is_some();
    units.into_iter().find(is_named).map(|(_, days)| Span::Ago(count, days))
}

fn month(word: &Token) -> Option<u32> {
    let is_named = |name: &str| {
        name.eq_ignore_ascii_case(&word.plain) || name[..3].eq_ignore_ascii_case(&word.plain)
    };
    (1..).zip(MONTHS).find(|(_, name)| is_named(name)).map(|(number, _)| number)
}

/// In digits, with or without "th", or in one small word.
pub fn number(word: &Token) -> Option<u32> {
    let plain = word.plain.as_str();
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|it| plain.strip_suffix(it));
    let named = || (0..).zip(SMALL).find(|(_, name)| *name == plain).map(|(number, _)| number);
    digits.unwrap_or(plain).parse().ok().or_else(named)
}

pub fn is_calendar_word(word: &Token) -> bool {
    let weekday = word.plain.strip_suffix('s').unwrap_or(&word.plain);
    palimpsest_text::calendar::WEEKDAYS.contains(&weekday) || month(word).is_some()
}
