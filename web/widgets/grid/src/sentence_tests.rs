//! Each reason is checked against the records, on generated histories.

use std::collections::BTreeSet;

use palimpsest_formats::Record;
use palimpsest_memory::{Claim, End, Instant, Intent, Operator, Retention};
use palimpsest_text::Language::English;
use palimpsest_ui::spelling::date;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::history::Point;
use crate::scenario::GridScenario;
use crate::testing::{answer, reason};

const DAYS: i64 = 7;

/// One record a day, so that a date names a record.
fn generated(seed: u64) -> Vec<Record> {
    let mut dice = Pcg32::seed_from_u64(seed);
    let (count, is_many_valued) = (dice.random_range(1..6), dice.random_bool(0.15));
    let record = |day| {
        let from = dice.random_range(0..DAYS);
        let end = End::At(Instant::from_days(from + dice.random_range(1..4)));
        let claim = Claim {
            object: [Some("tea"), Some("milk"), Some("juice"), None]
                [dice.random_range(0..4_u32) as usize]
                .map(String::from),
            valid_to: [End::Next, End::Next, End::Open, end][dice.random_range(0..4_u32) as usize],
            intent: if dice.random_bool(0.3) { Intent::Correction } else { Intent::Change },
            confidence: dice.random_range(0.1..1.0),
            strategy: if dice.random_bool(0.2) {
                Operator::EvidenceWeighted
            } else {
                Operator::LastWriterWins
            }
            .into(),
            ..Claim::retraction("Mina", "drink", Instant::from_days(from))
        };
        Record { claim, recorded_at: Instant::from_days(day), is_many_valued }
    };
    (0..count).map(record).collect()
}

/// Returns which kind of reason was given.
fn check(scenario: &GridScenario, records: &[Record]) -> &'static str {
    let (Point { valid, known }, told, value) =
        (scenario.point, reason(scenario), answer(scenario));
    let context = format!("{told} {:?} {:?} {records:#?}", scenario.retention, scenario.point);
    let dated =
        |record: &&Record| told.contains(&format!(" {}", date(record.recorded_at, English)));
    let named = records.iter().find(dated).map(|record| &record.claim);
    let names_day = |claim: &Claim| match claim.valid_to {
        End::At(end) => (claim.valid_from..end).contains(&valid),
        End::Open => claim.valid_from <= valid,
        End::Next => claim.valid_from == valid,
    };
    let known_records = || records.iter().filter(|record| record.recorded_at <= known);
    // It must have been the answer for that day, straight after one of the records known by then.
    let was_once_held = || {
        (1..=known_records().count()).any(|count| {
            let mut then = GridScenario::imported(records[..count].to_vec());
            (then.retention, then.point) = (scenario.retention, scenario.point);
            answer(&then).split(", ").any(|held| told.contains(&format!("“{held}”")))
        })
    };
    let is_first_of_its_value = || named.is_some_and(|it| it.object.as_ref() == Some(&value));
    let kinds: [(&str, &dyn Fn() -> bool); 11] = [
        ("Nothing had been", &|| known_records().count() == 0),
        ("No record known", &|| !known_records().any(|record| names_day(&record.claim))),
        ("retracted that day", &|| value == "retracted" && named.unwrap().object.is_none()),
        ("was about other days, but", &|| {
            was_once_held() && named.is_some_and(|it| it.intent == Intent::Change && !names_day(it))
        }),
        ("as a change", &|| was_once_held() && named.unwrap().intent == Intent::Correction),
        ("destroyed", &|| was_once_held() && scenario.retention == Retention::Overwrite),
        ("A retraction", &|| known_records().any(|record| record.claim.object.is_none())),
        ("was about other days, so", &|| named.is_some_and(|it| !names_day(it))),
        ("wrong all along", &|| {
            is_first_of_its_value() && named.unwrap().intent == Intent::Correction
        }),
        ("confirmed on", &|| {
            is_first_of_its_value()
                && records.iter().filter(dated).all(|it| it.claim.object.as_ref() == Some(&value))
        }),
        ("It was recorded", &is_first_of_its_value),
    ];
    let Some((kind, holds)) = kinds.into_iter().find(|(kind, _)| told.contains(kind)) else {
        return "other";
    };
    assert!(holds(), "{context}");
    kind
}

#[test]
fn every_reason_is_true_of_the_records() {
    let mut seen = BTreeSet::new();
    for records in (0..80).map(generated) {
        let mut scenario = GridScenario::imported(records.clone());
        for retention in [Retention::Bitemporal, Retention::DualRow, Retention::Overwrite] {
            for (valid, known) in
                (0..DAYS + 2).flat_map(|valid| (-1..5).map(move |known| (valid, known)))
            {
                let [valid, known] = [valid, known].map(Instant::from_days);
                (scenario.retention, scenario.point) = (retention, Point { valid, known });
                seen.insert(check(&scenario, &records));
            }
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}
