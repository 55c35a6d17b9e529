//! The reader's question, put to four stores that took the last contradiction in different ways.

use std::sync::Arc;

use palimpsest_memory::{AuditRow, End, Instant, Intent, Memory, Retention};
use palimpsest_text::Language;
use palimpsest_text::calendar::{date_of, end_of_day, midnight, start_of_day};
use palimpsest_ui::spelling::{cutoff, date};
use palimpsest_words::t;

use crate::history::{History, Key, Point};
use crate::words;

const WAYS: [(Retention, Option<Intent>); 4] = [
    (Retention::Bitemporal, Some(Intent::Change)),
    (Retention::Bitemporal, Some(Intent::Correction)),
    (Retention::DualRow, None),
    (Retention::Overwrite, None),
];

pub struct Comparison {
    key: Key,
    /// When the contradicting record was made, and the intent that it really has.
    recorded: Instant,
    intent: Intent,
    has_end: bool,
    /// A time before it.
    before: Instant,
    stores: Vec<Memory>,
}

/// One store's line of the table.
pub struct Way {
    pub name: &'static str,
    /// What becomes of the loser.
    pub fate: &'static str,
    /// Whether the figure shows this store.
    pub is_shown: bool,
    /// As known at the query point, and before the contradiction.
    pub answers: [Option<String>; 2],
}

impl Comparison {
    /// `None` if no record contradicts another.
    pub async fn of(history: History) -> Option<Self> {
        let ours = history.clone().store(Retention::Bitemporal).await.ok()?;
        let is_contradiction = |audit: &AuditRow| {
            audit.winner().map(|write| write.object) != audit.loser().map(|write| write.object)
        };
        let audits = ours.audit_rows(&history.key.subject, &history.key.predicate);
        let cause = audits.into_iter().rfind(is_contradiction)?.stamp();
        let (recorded, at) = (cause.instant, cause.sequence as usize);
        let claim = &history.records[at].1.claim;
        let mut stores = Vec::new();
        for (retention, intent) in WAYS {
            let mut history = history.clone();
            Arc::make_mut(&mut history.records[at].1).claim.intent = intent.unwrap_or(claim.intent);
            stores.push(history.store(retention).await.ok()?);
        }
        let previous = history.known_edges().filter(|&edge| edge < recorded).last();
        let month_start = date_of(recorded).and_then(|(year, month, _)| midnight(year, month, 1));
        let before =
            month_start.filter(|&start| start < recorded && previous <= Some(start)).or(previous);
        let before = before.unwrap_or(Instant(recorded.0 - Instant::DAY));
        let is_whole_day = before == start_of_day(before) && end_of_day(before) < recorded;
        let before = if is_whole_day { end_of_day(before) } else { before };
        let has_end = matches!(claim.valid_to, End::At(_));
        Some(Self {
            key: history.key.clone(),
            recorded,
            intent: claim.intent,
            has_end,
            before,
            stores,
        })
    }

    pub fn header(&self, point: Point, lang: Language) -> Vec<String> {
        let asked = |known| t!(lang, comparison.asked, known = cutoff(known, date, lang));
        let ways = t!(lang, comparison.ways, recorded = date(self.recorded, lang));
        vec![ways, asked(point.known), asked(self.before)]
    }

    pub fn ways(&self, point: Point, shown: Retention, lang: Language) -> Vec<Way> {
        let Key { subject, predicate } = &self.key;
        let way = |((retention, intent), memory): ((Retention, Option<Intent>), &Memory)| Way {
            name: intent.map_or(words::store(retention, lang), |it| words::intent(it, lang)),
            fate: fate(retention, intent, self.has_end, lang),
            is_shown: retention == shown && intent.is_none_or(|intent| intent == self.intent),
            answers: [point.known, self.before].map(|known| {
                words::values(&memory.values(subject, predicate, point.valid, known), 40)
            }),
        };
        WAYS.into_iter().zip(&self.stores).map(way).collect()
    }
}

fn fate(
    retention: Retention,
    intent: Option<Intent>,
    has_end: bool,
    lang: Language,
) -> &'static str {
    match (retention, intent) {
        (Retention::DualRow, _) => {
            t!(lang, comparison.retired)
        }
        (Retention::Overwrite, _) => t!(lang, comparison.destroyed),
        (_, Some(Intent::Correction)) if has_end => t!(lang, comparison.bounded),
        (_, Some(Intent::Correction)) => {
            t!(lang, comparison.corrected)
        }
        _ => t!(lang, comparison.changed),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::at_once;
    use palimpsest_text::Language::English;

    use super::*;
    use crate::scenario::GridScenario;
    use crate::testing::{alice, facts};

    #[test]
    fn four_stores_answer_one_question_about_alice() {
        let scenario = alice();
        let comparison = at_once(Comparison::of(scenario.history())).unwrap();
        assert_eq!(
            comparison.header(scenario.point, English)[1..],
            ["Asked on 1 Jun 2024", "Asked on 1 Apr 2024"]
        );
        let ways = comparison.ways(scenario.point, Retention::DualRow, English);
        let (old, new) = (Some("penicillin"), Some("amoxicillin"));
        assert_eq!(
            Vec::from_iter(
                ways.iter().map(|way| (way.is_shown, way.answers.each_ref().map(Option::as_deref)))
            ),
            [(false, [old, old]), (false, [new, old]), (true, [None, old]), (false, [None, None])]
        );
    }

    #[test]
    fn records_that_agree_are_not_compared() {
        let scenario =
            GridScenario::imported(facts("Mina,desk,3F,2024-01-01\nMina,desk,3F,2024-02-01"));
        assert!(at_once(Comparison::of(scenario.history())).is_none());
    }
}
