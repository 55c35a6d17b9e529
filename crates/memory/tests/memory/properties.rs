//! Random histories, held against definitions that use no index.

use palimpsest_memory::{Claim, End, Instant, Intent, Memory, Operator, Retention};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{memory_of, weighed};

/// Valid times on both sides of zero, where the index's tree has its root.
const TIMES: std::ops::Range<i64> = -12..12;

fn claims(with_corrections: bool) -> impl Strategy<Value = Vec<Claim>> {
    let object = prop::sample::select(&["", "a", "b", "c"][..]);
    let claim = (object, TIMES, 0..12i64, 0..=4u8, any::<bool>(), any::<bool>()).prop_map(
        move |(object, from, length, confidence, weighs, corrects)| Claim {
            valid_to: match length {
                0 | 1 => End::Open,
                2..=4 if with_corrections => End::Next,
                _ => End::At(Instant(from + (length - 2).max(1))),
            },
            confidence: f64::from(confidence) / 4.0,
            strategy: if weighs { Operator::EvidenceWeighted } else { Operator::LastWriterWins }
                .into(),
            intent: if corrects && with_corrections { Intent::Correction } else { Intent::Change },
            ..Claim::new("s", "p", object, Instant(from))
        },
    );
    prop::collection::vec(claim, 1..25)
}

fn latest(memory: &Memory) -> Vec<Option<String>> {
    let answer =
        |at| memory.read("s", "p", Instant(at), Instant::FOREVER).object().map(String::from);
    TIMES.map(answer).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn changes_equal_resolving_each_instant_on_its_own(claims in claims(false)) {
        let mut memory = Memory::new();
        let mut held: Vec<Option<(String, f64)>> = TIMES.map(|_| None).collect();
        for claim in &claims {
            memory.write(claim, Instant(0)).unwrap();
            let object = claim.object.clone().unwrap();
            let end = if let End::At(end) = claim.valid_to { end.0 } else { i64::MAX };
            for (_, slot) in TIMES.zip(&mut held).filter(|(at, _)| (claim.valid_from.0..end).contains(at)) {
                match slot {
                    Some((old, confidence)) if *old == object => *confidence = confidence.max(claim.confidence),
                    Some((_, confidence)) if claim.strategy == Operator::EvidenceWeighted.into() && *confidence > claim.confidence => {}
                    _ => *slot = Some((object.clone(), claim.confidence)),
                }
            }
        }
        let expected: Vec<_> = held.into_iter().map(|slot| Some(slot?.0).filter(|o| !o.is_empty())).collect();
        prop_assert_eq!(latest(&memory), expected);
    }

    #[test]
    fn answers_about_the_past_never_change(claims in claims(true), dual_row in any::<bool>()) {
        let retention = if dual_row { Retention::DualRow } else { Retention::Bitemporal };
        let mut memory = Memory::with_retention(retention);
        let mut seen = Vec::new();
        for (number, claim) in (0..).zip(&claims) {
            seen.push((memory.write(claim, Instant(number / 3)).unwrap(), latest(&memory)));
        }
        for (stamp, answers) in seen {
            for (at, answer) in TIMES.zip(answers) {
                prop_assert_eq!(memory.read("s", "p", Instant(at), stamp).object(), answer.as_deref());
            }
        }
    }

    #[test]
    fn rectangles_never_overlap_and_every_write_can_be_found(claims in claims(true)) {
        let mut memory = Memory::new();
        let stamps: Vec<_> = claims.iter().map(|claim| memory.write(claim, Instant(0)).unwrap()).collect();
        let (rows, audits) = (memory.rows("s", "p"), memory.audit_rows("s", "p"));
        for stamp in stamps {
            for at in TIMES {
                let covering = rows.iter().filter(|row| row.is_known_at(stamp) && row.valid().contains(Instant(at)));
                prop_assert!(covering.count() <= 1);
            }
            let mut writes = rows.iter().flat_map(|row| row.support()).chain(audits.iter().filter_map(|audit| audit.loser()));
            prop_assert!(writes.any(|write| write.stamp == stamp));
        }
    }

    #[test]
    fn evidence_gives_one_result_in_any_order(
        (claims, shuffled) in claims(false).prop_map(weighed_apart).prop_flat_map(|claims| (Just(claims.clone()), Just(claims).prop_shuffle()))
    ) {
        prop_assert_eq!(latest(&memory_of(&claims)), latest(&memory_of(&shuffled)));
    }

    #[test]
    fn changes_with_no_end_give_one_timeline_in_any_order(
        values in prop::collection::vec(prop::sample::select(&["", "a", "b", "c"][..]), 12),
        order in Just(Vec::from_iter(0..12usize)).prop_shuffle(),
    ) {
        let claim = |&at: &usize| Claim::new("s", "p", values[at], Instant(2 * at as i64 - 12));
        let expected = values.iter().flat_map(|value| [value; 2]).map(|it| (!it.is_empty()).then(|| it.to_string()));
        prop_assert_eq!(latest(&memory_of(&Vec::from_iter(order.iter().map(claim)))), Vec::from_iter(expected));
    }

    #[test]
    fn a_write_does_not_care_in_which_order_its_incumbents_came(
        challenger in claims(true),
        order in Just(Vec::from_iter(0..6i64)).prop_shuffle(),
    ) {
        let incumbent = |at: i64| Claim {
            valid_to: End::At(Instant(4 * at - 8)),
            confidence: (at % 4) as f64 / 4.0,
            ..Claim::new("s", "p", ["a", "b", "c"][at as usize % 3], Instant(4 * at - 12))
        };
        let after = |order: Vec<i64>| latest(&memory_of(&Vec::from_iter(order.into_iter().map(incumbent).chain([challenger[0].clone()]))));
        prop_assert_eq!(after(order), after(Vec::from_iter(0..6)));
    }
}

/// Under evidence, and with no ties for the later write to break.
fn weighed_apart(claims: Vec<Claim>) -> Vec<Claim> {
    (0..).zip(claims).map(|(at, claim)| weighed(claim, f64::from(at) / 32.0)).collect()
}
