//! A memory's export, read as a file of facts.

use palimpsest_formats::{Cause, Schema, Table, UnicodeTables, read_export, replay};
use palimpsest_memory::{Claim, End, Erasing, Instant, Intent, Memory, Operator, Retention};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SOURCES: [&str; 3] = ["app", "carer", "clinic"];

fn records_of(memory: &Memory) -> Vec<palimpsest_formats::Record> {
    read_export(memory.export().unwrap().to_json().as_bytes()).unwrap().unwrap().0
}

#[test]
fn plain_changes_come_back_as_they_were_written() {
    let mut memory = Memory::new();
    let said = |object, at| Claim {
        source: Some("chat".into()),
        valid_to: End::Open,
        ..Claim::new("mina", "drink", object, Instant(at))
    };
    let claims = [said("tea", 1), said("coffee", 5)];
    (10..).zip(&claims).for_each(|(at, claim)| _ = memory.write(claim, Instant(at)).unwrap());
    let records = records_of(&memory).into_iter().map(|it| (it.recorded_at.0, it.claim));
    assert_eq!(Vec::from_iter(records), Vec::from_iter((10..).zip(claims)));
}

#[test]
fn what_cannot_be_read_is_named_for_what_it_is() {
    let whole = Memory::new().export().unwrap().to_json();
    let cause = |text: &str| read_export(text.as_bytes()).unwrap().unwrap_err().remove(0).cause;
    assert_eq!(cause(&whole[..80]), Cause::DamagedExport);
    assert_eq!(cause(&whole.replace("\"version\":2", "\"version\":99")), Cause::NewerExport);
    let file = include_bytes!("../../../../tests/data/formats/file-1.sqlite");
    let problems = Table::read(file, Schema::FACTS, &UnicodeTables).unwrap_err();
    assert_eq!(problems[0].cause, Cause::Database);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_records_replay_to_the_same_beliefs(
        steps in prop::collection::vec((0..16u8, 0..3usize, 0..4usize, 0..8i64, 0..6i64, 0..3u8), 1..20),
    ) {
        let mut memory = Memory::new();
        for (at, (kind, source, object, from, length, confidence)) in (0..).zip(steps) {
            let (now, source) = (Instant(at / 2), SOURCES[source]);
            let claim = Claim {
                valid_to: if length == 0 { End::Next } else { End::At(Instant(from + length)) },
                retracts: kind == 3,
                intent: if kind == 4 { Intent::Correction } else { Intent::Change },
                source: Some(source.into()),
                confidence: f64::from(confidence) / 2.0,
                strategy: Operator::EvidenceWeighted.into(),
                ..Claim::new("mina", "drink", ["", "a", "b", "c"][object], Instant(from))
            };
            match kind {
                0 => memory.make_many_valued("drink", now),
                1 => memory.retract_source(source, now).map(drop),
                2 => memory.erase(Erasing::Source(source), now).map(drop),
                _ => memory.write(&claim, now).map(drop),
            }.unwrap();
        }
        let replayed = replay(&records_of(&memory), Retention::Bitemporal).unwrap();
        for (valid, known) in (0..14).flat_map(|valid| (0..10).map(move |known| (valid, known))) {
            let values = |memory: &Memory| {
                let rows = memory.values("mina", "drink", Instant(valid), Instant(known));
                String::from_iter(rows.iter().filter_map(|row| row.object()))
            };
            prop_assert_eq!(values(&replayed), values(&memory), "at {}, as known at {}", valid, known);
        }
    }
}
