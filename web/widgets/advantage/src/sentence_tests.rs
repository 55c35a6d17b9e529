//! The figures in each sentence are worked out again from the rewards, on generated scenarios.

use palimpsest_text::Language;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::scenario::{AdvantageScenario, opened};
use crate::sentence::{detail, headline, silence};

const KINDS_OF_REWARD: [&[f64]; 6] = [
    &[0.0, 1.0],
    &[1.0, 1.0, 0.999],
    &[0.125],
    &[0.501, 0.502],
    &[-3.0, 0.0, 1.0, 250.0],
    &[0.0, 1e-7, 2e7],
];

fn rewards(dice: &mut Pcg32) -> Vec<f64> {
    let kind = KINDS_OF_REWARD.choose(dice).unwrap();
    (0..dice.random_range(2..7)).map(|_| *kind.choose(dice).unwrap()).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn told(scenario: &AdvantageScenario, lang: Language) -> String {
    headline(scenario, lang).into_iter().map(|phrase| phrase.text).collect()
}

fn numbers(text: &str) -> Vec<f64> {
    let text = text.replace('−', "-");
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !"+-.e".contains(c));
    pieces.filter_map(|piece| piece.trim_end_matches('.').parse().ok()).collect()
}

/// As near as its decimals allow, or its two digits if it has an exponent, and of the same sign.
fn is_rounded(shown: f64, exact: f64, places: i32) -> bool {
    let step = 0.1_f64.powi(places);
    let has_exponent = !(step / 2.0..1e6).contains(&exact.abs());
    (shown - exact).abs() <= if has_exponent { exact.abs() * 0.05 } else { step / 2.0 } + 1e-9
}

#[test]
fn a_groups_sentence_is_true_of_its_rewards() {
    let mut silent = 0;
    for mut dice in (0..400).map(Pcg32::seed_from_u64) {
        let groups = [rewards(&mut dice), rewards(&mut dice)];
        let variant = *["trl", "verl", "mean", "rloo"].choose(&mut dice).unwrap();
        let scenario = opened(&format!(r#"{{"variant": "{variant}", "rewards": {groups:?}}}"#));
        let (group, size) = (&groups[0], groups[0].len() as f64);
        let squares = group.iter().map(|it| (it - mean(group)).powi(2)).sum::<f64>();
        let divisor = match variant {
            "trl" => (squares / (size - 1.0)).sqrt() + 1e-4,
            "verl" => (squares / (size - 1.0)).sqrt() + 1e-6,
            "mean" => 1.0,
            _ => (size - 1.0) / size,
        };
        let ends = [f64::max, f64::min].map(|pick| group.iter().copied().reduce(pick).unwrap());
        let is_tied = |group: &Vec<f64>| group.iter().all(|&it| it == group[0]);
        for lang in Language::ALL {
            let told = told(&scenario, lang);
            let shown = numbers(&told);
            if is_tied(group) {
                assert_eq!(shown, [size, group[0], 0.0], "{told}");
                continue;
            }
            let (counts, advantages) = shown.split_at(shown.len() - 2);
            let mut wanted = vec![size];
            if group.iter().all(|it| [0.0, 1.0].contains(it)) {
                wanted.insert(lang.pick(0, 1), group.iter().sum());
            }
            assert_eq!(counts, wanted, "{told}");
            for (&shown, end) in advantages.iter().zip(ends) {
                assert!(is_rounded(shown, (end - mean(group)) / divisor, 2), "{told} {group:?}");
            }
        }
        let detail = detail(&scenario, Language::English);
        let only_groups_differ = groups.iter().all(is_tied) && groups[0][0] != groups[1][0];
        assert_eq!(detail.contains("no signal at all"), only_groups_differ);
        assert_eq!(detail.contains("learns nothing"), is_tied(group) && !only_groups_differ);
        silent += usize::from(is_tied(group));
    }
    assert!((40..200).contains(&silent), "{silent}");
}

#[test]
fn a_turns_sentence_is_true_of_its_rollouts() {
    for mut dice in (0..200).map(Pcg32::seed_from_u64) {
        let (wholes, alpha) = (rewards(&mut dice), f64::from(dice.random_range(0..=20)) / 20.0);
        let mut updates = |_| {
            Vec::from_iter(
                (0..dice.random_range(1..5)).map(|_| if dice.random() { 1.0 } else { -1.0 }),
            )
        };
        let updates = Vec::from_iter(wholes.iter().map(&mut updates));
        let rollout =
            |(reward, updates)| format!(r#"{{"reward": {reward}, "updates": {updates:?}}}"#);
        let rollouts = Vec::from_iter(wholes.iter().zip(&updates).map(rollout)).join(",");
        let turn = updates[1].len() - 1;
        let scenario = opened(&format!(
            r#"{{"alpha": {alpha}, "rollouts": [{rollouts}], "selected": [1, {turn}]}}"#
        ));
        let running = Vec::from_iter(updates.iter().filter_map(|it| it.get(turn).copied()));
        let whole = alpha * (wholes[1] - mean(&wholes));
        let own = (1.0 - alpha) * (updates[1][turn] - mean(&running));
        for lang in Language::ALL {
            let (told, turn) = (told(&scenario, lang), turn as f64 + 1.0);
            let shown = numbers(&told);
            assert_eq!(shown[..2], lang.pick([turn, 2.0], [2.0, turn]), "{told}");
            for (at, exact) in [whole, own, whole + own].into_iter().enumerate() {
                assert!(is_rounded(shown[at + 2], exact, 3), "{told} {rollouts}");
            }
        }
    }
}

#[test]
fn the_share_of_silent_groups_is_true_of_the_chance_that_it_names() {
    for success in [0.0, 0.004, 0.5, 0.66, 0.995, 0.99999, 1.0_f64] {
        for size in 2..=16 {
            let answers = opened(&format!(r#"{{"success": {success}, "size": {size}}}"#)).answers;
            let told = silence(&answers, Language::English);
            let [named, share, _] = numbers(&told)[..] else { panic!("{told}") };
            let exact = 100.0 * (success.powi(size) + (1.0 - success).powi(size));
            assert!(named == success && (share - exact).abs() < 0.1, "{told}");
            assert!(share > 0.0 && (share == 100.0) == (exact == 100.0), "{told}");
        }
    }
}
