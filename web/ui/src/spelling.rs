//! Dates and the names of columns, as a reader would say them.

use palimpsest_formats::{Field, format_instant};
use palimpsest_memory::Instant;
use palimpsest_text::calendar::{MONTHS, date_of, end_of_day, start_of_day};

use palimpsest_text::Language;
use palimpsest_words::t;

/// `20 March 2024`, with the time of day unless it is midnight.
pub fn long_date(instant: Instant, lang: Language) -> String {
    spell(instant, lang, usize::MAX)
}

/// `20 Mar 2024`
pub fn date(instant: Instant, lang: Language) -> String {
    spell(instant, lang, 3)
}

/// A time "known", spelt by [`date`] or [`long_date`]. There the date alone means all of its day.
pub fn cutoff(instant: Instant, spell: fn(Instant, Language) -> String, lang: Language) -> String {
    match start_of_day(instant) {
        day if instant == day => spell(day, lang) + " 00:00 UTC",
        day if instant == end_of_day(day) => spell(day, lang),
        _ => spell(instant, lang),
    }
}

fn spell(instant: Instant, lang: Language, letters: usize) -> String {
    let Some((year, month, day)) = date_of(instant) else { return "∞".to_owned() };
    let name: String = MONTHS[month as usize - 1].chars().take(letters).collect();
    let date = t!(lang, dates.day, year, month, name, day);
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

pub fn field(field: Field, lang: Language) -> &'static str {
    match field {
        Field::Subject => t!(lang, fields.subject),
        Field::Predicate => t!(lang, fields.predicate),
        Field::Object => t!(lang, fields.object),
        Field::ValidFrom => t!(lang, fields.valid_from),
        Field::ValidTo => t!(lang, fields.valid_to),
        Field::RecordedAt => t!(lang, fields.recorded_at),
        Field::Intent => t!(lang, fields.intent),
        Field::Source => t!(lang, fields.source),
        Field::Confidence => t!(lang, fields.confidence),
        Field::Strategy => t!(lang, fields.strategy),
        Field::Valid => t!(lang, fields.valid),
        Field::Known => t!(lang, fields.known),
        Field::Text => t!(lang, fields.text),
        Field::OccurredAt => t!(lang, fields.occurred_at),
        Field::Author => t!(lang, fields.author),
        Field::Tags => t!(lang, fields.tags),
    }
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
