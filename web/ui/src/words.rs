//! Dates and the names of columns, as a reader would say them.

use palimpsest_formats::calendar::{MONTHS, date_of, end_of_day, start_of_day};
use palimpsest_formats::{Field, format_instant};
use palimpsest_memory::Instant;

use crate::{Lang, tr};

/// `20 March 2024`, with the time of day unless it is midnight.
pub fn long_date(instant: Instant, lang: Lang) -> String {
    spell(instant, lang, usize::MAX)
}

/// `20 Mar 2024`
pub fn date(instant: Instant, lang: Lang) -> String {
    spell(instant, lang, 3)
}

/// A time "known", spelt by [`date`] or [`long_date`]. There the date alone means all of its day.
pub fn cutoff(instant: Instant, spell: fn(Instant, Lang) -> String, lang: Lang) -> String {
    match start_of_day(instant) {
        day if instant == day => spell(day, lang) + " 00:00 UTC",
        day if instant == end_of_day(day) => spell(day, lang),
        _ => spell(instant, lang),
    }
}

fn spell(instant: Instant, lang: Lang, letters: usize) -> String {
    let Some((year, month, day)) = date_of(instant) else { return "∞".to_owned() };
    let name: String = MONTHS[month as usize - 1].chars().take(letters).collect();
    let date = tr!(lang, "{day} {name} {year}", "{year}년 {month}월 {day}일");
    match time_of_day(instant) {
        Some(time) => format!("{date} {time} UTC"),
        None => date,
    }
}

/// `14:30`, or `None` at midnight.
pub fn time_of_day(instant: Instant) -> Option<String> {
    let text = format_instant(instant);
    let time = text.split_once('T')?.1;
    Some(time.strip_suffix(":00Z").unwrap_or(time.trim_end_matches('Z')).to_owned())
}

pub fn field(field: Field, lang: Lang) -> &'static str {
    let (english, korean) = match field {
        Field::Subject => ("Subject", "주어"),
        Field::Predicate => ("Predicate", "술어"),
        Field::Object => ("Value", "값"),
        Field::ValidFrom => ("Valid from", "유효 시작"),
        Field::ValidTo => ("Valid until", "유효 종료"),
        Field::RecordedAt => ("Recorded on", "기록일"),
        Field::Intent => ("Intent", "의도"),
        Field::Source => ("Source", "출처"),
        Field::Confidence => ("Confidence", "신뢰도"),
        Field::Strategy => ("Strategy", "전략"),
        Field::Valid => ("True on", "유효 시간"),
        Field::Known => ("As known on", "시스템 시간"),
        Field::Text => ("Text", "내용"),
        Field::OccurredAt => ("Date", "날짜"),
        Field::Author => ("Author", "작성자"),
        Field::Tags => ("Tags", "태그"),
    };
    lang.pick(english, korean)
}

/// Cuts a text to about `width` Latin letters, counting wide characters as two.
pub fn shorten(text: &str, width: usize) -> String {
    let size = |c: char| if c >= '\u{1100}' { 2 } else { 1 };
    if text.chars().map(size).sum::<usize>() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.chars().take_while(|&c| {
        used += size(c);
        used <= width
    });
    kept.chain(['…']).collect()
}
