//! Periods and names, as a reader would say them.

use palimpsest_formats::Record;
use palimpsest_memory::{End, Instant, Intent, Operator, Period, Retention, Row};
use palimpsest_text::Language;
use palimpsest_ui::spelling::{date, shorten};
use palimpsest_words::{ko, t};

pub fn period(period: Period, lang: Language) -> String {
    let (from, to) = (date(period.from, lang), date(period.to, lang));
    match period.to {
        Instant::FOREVER => t!(lang, periods.open, from),
        _ => t!(lang, periods.closed, from, to),
    }
}

pub fn value(object: Option<&str>, lang: Language) -> String {
    object.unwrap_or(t!(lang, names.retracted)).to_owned()
}

/// With commas between them, and cut to about `width` letters. `None` if there are none.
pub fn values(rows: &[Row], width: usize) -> Option<String> {
    let values = Vec::from_iter(rows.iter().filter_map(|row| row.object()));
    (!values.is_empty()).then(|| shorten(&values.join(", "), width))
}

/// When a record was made, and on whose word.
pub fn origin(record: &Record, lang: Language) -> String {
    let date = date(record.recorded_at, lang);
    match &record.claim.source {
        Some(source) => format!("{date} · {}", shorten(source, 30)),
        None => date,
    }
}

pub fn validity(record: &Record, lang: Language) -> String {
    let until = |to| period(Period { from: record.claim.valid_from, to }, lang);
    match record.claim.valid_to {
        End::At(end) => until(end),
        End::Open => until(Instant::FOREVER) + t!(lang, records.for_good),
        End::Next => until(Instant::FOREVER),
    }
}

pub fn intent(intent: Intent, lang: Language) -> &'static str {
    match intent {
        Intent::Change => t!(lang, names.change),
        Intent::Correction => t!(lang, names.correction),
    }
}

pub fn store(retention: Retention, lang: Language) -> &'static str {
    match retention {
        Retention::Bitemporal => t!(lang, names.bitemporal),
        Retention::DualRow => t!(lang, names.dual_row),
        Retention::Overwrite => t!(lang, names.overwrite),
    }
}

pub fn about_store(retention: Retention, lang: Language) -> &'static str {
    match retention {
        Retention::Bitemporal => t!(lang, stores.bitemporal),
        Retention::DualRow => t!(lang, stores.dual_row),
        Retention::Overwrite => t!(lang, stores.overwrite),
    }
}

pub fn strategy(strategy: Operator, lang: Language) -> &'static str {
    match strategy {
        Operator::LastWriterWins => t!(lang, names.last_writer_wins),
        Operator::EvidenceWeighted => t!(lang, names.evidence_weighted),
        other => other.name(),
    }
}

/// A word with the Korean topic particle that suits its last syllable.
pub fn topic(word: &str) -> String {
    // Syllables come in runs of 28, of which the first has no final consonant.
    const FIRST: u32 = 0xAC00;
    let particle = match word.chars().last().map(u32::from) {
        Some(last @ FIRST..=0xD7A3) if (last - FIRST).is_multiple_of(28) => {
            ko!(answer.topic_after_vowel)
        }
        Some(FIRST..=0xD7A3) => ko!(answer.topic_after_consonant),
        _ => ko!(answer.topic_after_other),
    };
    format!("{word}{particle}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_topic_particle_follows_the_last_syllable() {
        assert_eq!(["도시", "음식", "desk"].map(topic), ["도시는", "음식은", "desk 값은"]);
    }
}
