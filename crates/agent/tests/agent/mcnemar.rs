use palimpsest_agent::McNemar;

#[test]
fn the_reported_comparisons() {
    for (b, c, corrected, exact, precision) in [
        (19, 4, 0.003509, 0.002599, 1e-6),
        (13, 1, 0.003283, 0.001831, 1e-6),
        (26, 6, 0.000783, 0.000535, 1e-6),
        (6, 7, 1.0, 1.0, 1e-6),
        (15, 4, 0.021781, 0.019211, 1e-6),
        (12, 2, 0.016157, 0.012939, 1e-6),
        (20, 0, 0.0000215, 0.0000019, 1e-7),
    ] {
        let test = McNemar::new(b, c);
        assert!((test.p_corrected - corrected).abs() <= precision / 2.0, "{b} {c}: {test:?}");
        assert!((test.p_exact - exact).abs() <= precision / 2.0, "{b} {c}: {test:?}");
        assert_eq!(test, McNemar::new(c, b));
    }
}

#[test]
fn no_disagreement_is_no_evidence() {
    assert_eq!(McNemar::new(0, 0), McNemar { chi2: 0.0, p_corrected: 1.0, p_exact: 1.0 });
}

#[test]
fn the_exact_test_equals_pascals_triangle() {
    let mut chances = vec![1.0];
    for tosses in 1..=2400_u32 {
        let halved = |at: usize| chances.get(at).map_or(0.0, |chance| chance / 2.0);
        chances = (0..=chances.len()).map(|at| halved(at) + halved(at.wrapping_sub(1))).collect();
        for heads in [tosses / 2, tosses * 9 / 20, tosses / 3] {
            let expected = (2.0 * chances[..=heads as usize].iter().sum::<f64>()).min(1.0);
            let found = McNemar::new(heads, tosses - heads).p_exact;
            assert!((found / expected - 1.0).abs() < 1e-9, "{heads} of {tosses}: {found}");
        }
    }
}

#[test]
fn the_two_tests_meet_at_large_counts() {
    for (b, c) in [(1_000_000, 1_003_000), (u32::MAX, u32::MAX - 200_000)] {
        let test = McNemar::new(b, c);
        assert!((0.01..0.05).contains(&test.p_exact), "{test:?}");
        assert!((test.p_exact / test.p_corrected - 1.0).abs() < 1e-5, "{test:?}");
    }
    assert_eq!(McNemar::new(u32::MAX, 0).p_exact, 0.0);
}
