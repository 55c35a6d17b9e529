//! Making a predicate many-valued once it has facts.

use palimpsest_memory::{Changes, Claim, Erasing, Instant, Memory, Operator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::histories::{self, SOURCES, beliefs};
use crate::support::{claim, day, from_source, memory_of, timeline};

#[test]
fn displaced_values_come_back_and_the_past_reads_as_it_did() {
    let mut memory = memory_of(&[claim("tea", 1), from_source(claim("coffee", 5), "app")]);
    memory.make_many_valued("drink", day(150)).unwrap();
    assert_eq!(timeline(&memory), "coffee 5-, tea 1-");
    assert_eq!(memory.read("mina", "drink", day(6), day(149)).object(), Some("coffee"));
    assert_eq!(memory.values("mina", "drink", day(6), day(149)).len(), 1);
    assert_eq!(memory.audit_rows("mina", "drink").len(), 1);

    memory.erase(Erasing::Source("app"), day(151)).unwrap();
    assert_eq!(timeline(&memory), "tea 1-");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_is_as_if_declared_at_the_start(
        claims in prop::collection::vec(histories::claim(&[Operator::LastWriterWins, Operator::EvidenceWeighted]), 1..24),
        share in 0..=4usize,
        source in prop::sample::select(&SOURCES[..]),
    ) {
        let (before, after) = claims.split_at(claims.len() * share / 4);
        let write = |memory: &mut Memory, claims: &[Claim], at| {
            claims.iter().for_each(|claim| _ = memory.write(claim, Instant(at)).unwrap());
        };
        let (mut early, mut late) = (histories::empty(), Memory::new());
        write(&mut early, &claims, 0);
        write(&mut late, before, 0);
        let past = beliefs(&late, Instant(0));

        let (_, rows) = late.rehearse(|memory| memory.make_many_valued("allergy", Instant(1))).unwrap();
        late.absorb(Changes::from_json(&rows.to_json()).unwrap()).unwrap();
        write(&mut late, after, 2);
        prop_assert_eq!(beliefs(&late, Instant::FOREVER), beliefs(&early, Instant::FOREVER));
        prop_assert_eq!(beliefs(&late, Instant(0)), past);

        for memory in [&mut early, &mut late] {
            memory.retract_source(source, Instant(3)).unwrap();
        }
        prop_assert_eq!(beliefs(&late, Instant::FOREVER), beliefs(&early, Instant::FOREVER));
    }
}
