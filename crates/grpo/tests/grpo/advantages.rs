use palimpsest_grpo::{Error, Group, Sampler, Variant, silent_probability};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn winner_and_loser(wins: usize, size: usize, variant: Variant) -> String {
    let group = Group::new((0..size).map(|at| f64::from(at < wins)).collect()).unwrap();
    let advantages = group.advantages(variant);
    format!("{:.6} {:.6}", advantages[0], advantages[size - 1])
}

#[test]
fn each_variant_gives_its_published_values() {
    for (variant, one_of_four, six_of_eight) in [
        (Variant::Trl, "1.499700 -0.499900", "0.539945 -1.619835"),
        (Variant::Verl, "1.499997 -0.499999", "0.540061 -1.620182"),
        (Variant::Mean, "0.750000 -0.250000", "0.250000 -0.750000"),
        (Variant::Rloo, "1.000000 -0.333333", "0.285714 -0.857143"),
    ] {
        assert_eq!(winner_and_loser(1, 4, variant), one_of_four);
        assert_eq!(winner_and_loser(6, 8, variant), six_of_eight);
    }
}

#[test]
fn tied_rewards_give_exact_zeros() {
    for variant in Variant::ALL {
        assert_eq!(Group::new(vec![0.1; 8]).unwrap().advantages(variant), [0.0; 8]);
    }
}

#[test]
fn typed_lists_are_read_or_refused_by_position() {
    for list in ["1 -0.5 0", "1, −0.5, 0,", "[1,-.5,0]", "1;-5e-1\n0"] {
        assert_eq!(Group::parse_list(list).unwrap().rewards(), [1.0, -0.5, 0.0]);
    }
    assert_eq!(Group::parse_list("1,,0"), Err(Error::Blank { position: 2 }));
    assert_eq!(Group::parse_list("1"), Err(Error::TooFew));
    for text in ["NaN", "inf", "1e200", "x"] {
        let refusal = Error::NotANumber { position: 2, text: text.into() };
        assert_eq!(Group::parse_list(&format!("1 {text}")), Err(refusal));
    }
}

#[test]
fn simulated_silence_agrees_with_the_closed_form() {
    for (success, expected) in [(0.66, "0.036183"), (0.97, "0.783743")] {
        let exact = silent_probability(success, 8);
        assert_eq!(format!("{exact:.6}"), expected);
        let simulated = f64::from(Sampler::new(1).count_silent(success, 8, 20_000)) / 20_000.0;
        assert!((simulated - exact).abs() < 0.01, "{simulated}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn advantages_sum_to_zero(rewards in prop::collection::vec(-100.0..100.0f64, 2..20)) {
        for variant in Variant::ALL {
            let sum: f64 = Group::new(rewards.clone()).unwrap().advantages(variant).iter().sum();
            prop_assert!(sum.abs() < 1e-8);
        }
    }
}
