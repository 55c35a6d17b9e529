//! Periods and names, as a reader would say them.

use palimpsest_memory::{Instant, Intent, Operator, Period, Retention, Row};
use palimpsest_text::Language;
pub use palimpsest_ui::spelling::{cutoff, date, field, long_date, shorten, time_of_day};
use palimpsest_ui::tr;

pub fn period(period: Period, lang: Language) -> String {
    let (from, to) = (date(period.from, lang), date(period.to, lang));
    match period.to {
        Instant::FOREVER => tr!(lang, "from {from}", "{from}부터"),
        _ => tr!(lang, "from {from} until {to}", "{from}부터 {to} 전까지"),
    }
}

pub fn value(object: Option<&str>, lang: Language) -> String {
    object.unwrap_or(lang.pick("(retracted)", "(철회)")).to_owned()
}

/// With commas between them, and cut to about `width` letters. `None` if there are none.
pub fn values(rows: &[Row], width: usize) -> Option<String> {
    let values = Vec::from_iter(rows.iter().filter_map(|row| row.object()));
    (!values.is_empty()).then(|| shorten(&values.join(", "), width))
}

pub fn intent(intent: Intent, lang: Language) -> String {
    match intent {
        Intent::Change => tr!(lang, "Change", "변경"),
        Intent::Correction => tr!(lang, "Correction", "정정"),
    }
}

pub fn store(retention: Retention, lang: Language) -> String {
    match retention {
        Retention::Bitemporal => "Palimpsest".to_owned(),
        Retention::DualRow => tr!(lang, "TOKI’s dual row", "TOKI 이중 행"),
        Retention::Overwrite => tr!(lang, "Overwrite", "덮어쓰기"),
    }
}

pub fn strategy(strategy: Operator, lang: Language) -> &'static str {
    match strategy {
        Operator::LastWriterWins => lang.pick("last writer wins", "최신 우선"),
        Operator::EvidenceWeighted => lang.pick("evidence-weighted", "증거 가중"),
        other => other.name(),
    }
}

/// A word with the Korean topic particle that suits its last syllable.
pub fn topic(word: &str) -> String {
    let particle = match word.chars().last() {
        Some(last @ '가'..='힣') if (last as u32 - '가' as u32).is_multiple_of(28) => "는",
        Some('가'..='힣') => "은",
        _ => " 값은",
    };
    format!("{word}{particle}")
}
