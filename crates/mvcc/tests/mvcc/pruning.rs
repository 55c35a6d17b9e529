//! Forgetting old versions and transactions must never be observable.

use palimpsest_mvcc::{Isolation, Store};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Applies `(session, verb, key)` moves, and returns each result and the versions left.
fn play(
    mut store: Store<u8, usize>,
    level: Isolation,
    moves: &[(usize, u8, u8)],
) -> (Vec<String>, usize) {
    let mut sessions = [(); 4].map(|()| store.begin(level));
    let mut results = Vec::new();
    for (value, &(session, verb, key)) in moves.iter().enumerate() {
        if !store.is_running(sessions[session]) {
            sessions[session] = store.begin(level);
        }
        let tx = sessions[session];
        results.push(format!("{:?}", store.start_statement(tx)));
        results.push(match verb {
            0 | 1 => format!("{:?}", store.scan(tx, key..=key + 1)),
            2 => format!("{:?}", store.insert(tx, key, value)),
            3 => format!("{:?}", store.update(tx, key, value)),
            4 => format!("{:?}", store.delete(tx, key)),
            5 => format!("{:?}", store.rollback(tx)),
            _ => format!("{:?}", store.commit(tx)),
        });
    }
    sessions.into_iter().for_each(|tx| store.rollback(tx));
    results.push(format!("{:?}", store.committed().range(..).collect::<Vec<_>>()));
    (results, store.versions().count() - store.committed().range(..).count())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn pruning_changes_no_result_and_leaves_no_dead_version(
        level in prop::sample::select(&Isolation::REAL[..]),
        moves in prop::collection::vec((0..4usize, 0..8u8, 0..3u8), 0..60),
    ) {
        let (pruned, dead) = play(Store::new(), level, &moves);
        prop_assert_eq!(pruned, play(Store::keeping_history(), level, &moves).0);
        prop_assert_eq!(dead, 0);
    }
}
