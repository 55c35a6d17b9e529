//! What holds after any run of operations: every operator, retraction, appeal and erasure.

use palimpsest_memory::{Changes, Claim, Erasing, Instant, Memory, Polynomial};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::histories::*;

const LATEST: Instant = Instant::FOREVER;

fn text(memory: &Memory) -> String {
    memory.export().unwrap().to_json()
}

fn load(text: &str) -> Result<Memory, palimpsest_memory::Error> {
    let mut memory = Memory::new();
    memory.absorb(Changes::from_json(text)?).map(|()| memory)
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) | Value::Null => vec![value],
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn audit_rows_never_change_a_current_read(ops in ops()) {
        let memory = run(&ops);
        let mut stored: Value = serde_json::from_str(&text(&memory)).unwrap();
        stored["audits"] = json!([]);
        prop_assert_eq!(beliefs(&load(&stored.to_string()).unwrap(), LATEST), beliefs(&memory, LATEST));
    }

    #[test]
    fn a_single_valued_key_never_has_two_values(ops in ops()) {
        let memory = run(&ops);
        let rows = memory.rows("MINA", "drink");
        for stamp in (0..).map_while(|sequence| memory.stamp(sequence)) {
            for at in TIMES {
                prop_assert!(rows.iter().filter(|row| row.is_known_at(stamp) && row.valid().contains(Instant(at))).count() <= 1);
            }
        }
    }

    #[test]
    fn every_loser_is_recoverable_and_the_past_never_changes(ops in ops()) {
        let (mut memory, mut seen) = (empty(), Vec::new());
        for (at, op) in (0..).zip(&ops) {
            let (before, last) = (beliefs(&memory, LATEST), memory.last_stamp());
            perform(&mut memory, op, Instant(at / 2), directly);
            let Some(stamp) = memory.last_stamp().filter(|&stamp| Some(stamp) != last) else { continue };
            let after = beliefs(&memory, LATEST);
            let points = keys().flat_map(|key| TIMES.map(move |at| (key, Instant(at))));
            for (((subject, predicate), valid), (before, after)) in points.zip(before.iter().zip(&after)) {
                let audits = memory.audit_rows(subject, predicate);
                let audited = audits.iter().filter(|audit| audit.stamp() == stamp && audit.valid().contains(valid));
                let losers: String = audited.filter_map(|audit| audit.loser()?.object).collect();
                prop_assert!(before.chars().all(|value| after.contains(value) || losers.contains(value)), "{op:?} lost {before} at {valid:?}");
                prop_assert!(audits.iter().all(|audit| audit.loser().unwrap().grounds().is_below(&audit.provenance())));
            }
            seen.push((stamp, after));
        }
        for (stamp, answers) in seen {
            prop_assert_eq!(beliefs(&memory, stamp), answers);
        }
    }

    #[test]
    fn whatever_is_believed_rests_on_something(ops in ops()) {
        let memory = run(&ops);
        for ((subject, predicate), at) in keys().flat_map(|key| TIMES.map(move |at| (key, at))) {
            for why in memory.explain(subject, predicate, Instant(at), LATEST) {
                prop_assert_ne!(why.provenance, Polynomial::default());
            }
        }
    }

    #[test]
    fn storing_each_operation_or_exporting_them_all_gives_the_same_store(ops in ops()) {
        let mut stored = empty();
        for (at, op) in (0..).zip(&ops) {
            perform(&mut stored, op, Instant(at / 2), |memory, work| {
                let before = text(memory);
                let rehearsed = memory.rehearse(work);
                assert_eq!(text(memory), before);
                memory.absorb(Changes::from_json(&rehearsed?.1.to_json())?)
            });
        }
        let (direct, copy) = (run(&ops), load(&text(&stored)).unwrap());
        prop_assert_eq!(text(&stored), text(&direct));
        prop_assert_eq!(text(&copy), text(&direct));
        for stamp in (0..).map_while(|sequence| direct.stamp(sequence)) {
            prop_assert_eq!(beliefs(&copy, stamp), beliefs(&direct, stamp));
        }
    }

    #[test]
    fn erasure_leaves_no_text_and_a_store_that_works(before in ops(), after in ops(), name in select(&["APP", "CARER", "MINA"][..])) {
        let (mut memory, mut retracted) = (run(&before), run(&before));
        let target = if name == "MINA" { Erasing::Subject(name) } else { Erasing::Source(name) };
        memory.erase(target, Instant(50)).unwrap();
        prop_assert!(!text(&memory).contains(name));
        retracted.retract_source(name, Instant(50)).unwrap();
        let others = if name == "MINA" { 2 * TIMES.count() } else { 0 };
        prop_assert_eq!(&beliefs(&memory, LATEST)[others..], &beliefs(&retracted, LATEST)[others..]);
        after.iter().for_each(|op| perform(&mut memory, op, Instant(60), directly));
        prop_assert_eq!(text(&load(&text(&memory)).unwrap()), text(&memory));
    }

    #[test]
    fn a_damaged_export_is_refused_or_harmless(ops in ops(), place: Index, number in select(&[-1i64, 0, 1, 3, 7, 1 << 31, i64::MAX, i64::MIN][..])) {
        let mut stored: Value = serde_json::from_str(&text(&run(&ops))).unwrap();
        **place.get_mut(&mut numbers(&mut stored)) = json!(number);
        let mut memory = Memory::new();
        if Changes::from_json(&stored.to_string()).and_then(|changes| memory.absorb(changes)).is_err() {
            prop_assert_eq!(text(&memory), text(&Memory::new()));
        }
        keys().for_each(|(subject, predicate)| drop(memory.explain(subject, predicate, Instant(3), Instant(4))));
        _ = (memory.facts(LATEST).len(), memory.write(&Claim::new("MINA", "drink", "z", Instant(2)), Instant(70)));
        _ = memory.erase(Erasing::Source("APP"), Instant(70));
    }
}
