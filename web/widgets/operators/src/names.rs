//! What the engine's terms are called.

use palimpsest_memory::{Isolation, Level, Operator};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::Criterion;

pub fn operator(operator: Operator, lang: Language) -> &'static str {
    match operator {
        Operator::LastWriterWins => t!(lang, operator.last_writer_wins),
        Operator::EvidenceWeighted => t!(lang, operator.evidence_weighted),
        Operator::PerRule => t!(lang, operator.per_rule),
        _ => t!(lang, operator.await_confirmation),
    }
}

pub fn criterion(criterion: Criterion, lang: Language) -> &'static str {
    match criterion {
        Criterion::Authority => t!(lang, criterion.authority),
        Criterion::Recency => t!(lang, criterion.recency),
        Criterion::Confidence => t!(lang, criterion.confidence),
    }
}

pub fn level(level: Level, lang: Language) -> String {
    let isolation = match level.isolation {
        Isolation::Serializable => t!(lang, level.serializable),
        Isolation::Snapshot => t!(lang, level.snapshot),
        _ => t!(lang, level.read_committed),
    };
    if level.callback { t!(lang, level.with_callback, isolation) } else { isolation.into() }
}

pub fn exposure(operator: Operator, lang: Language) -> &'static str {
    match operator {
        Operator::LastWriterWins => t!(lang, exposure.last_writer_wins),
        Operator::EvidenceWeighted => t!(lang, exposure.evidence_weighted),
        Operator::PerRule => t!(lang, exposure.per_rule),
        _ => t!(lang, exposure.await_confirmation),
    }
}
