use palimpsest_agent::{Episode, Verdict};
use palimpsest_grpo::Gate::{Kept, Unparsable, Updated};
use palimpsest_grpo::{
    AnswerReward, ExitRewards, GateRewards, Grader, LogProbabilities, Objective, Trajectory,
    mixed_terms,
};

fn advantages(group: &[(f64, &[f64])], alpha: f64) -> Vec<Vec<f64>> {
    let group = Vec::from_iter(
        group.iter().map(|&(reward, updates)| Trajectory { reward, updates: updates.into() }),
    );
    mixed_terms(&group, alpha)
        .iter()
        .map(|turns| turns.iter().map(|terms| terms.advantage).collect())
        .collect()
}

#[test]
fn the_mixed_advantage_gives_its_worked_values() {
    let group = advantages(&[(2.0, &[1.0, 1.0]), (0.25, &[1.0]), (1.5, &[-1.0, 1.0, 1.0])], 0.9);
    assert_eq!(
        format!("{group:.6?}"),
        "[[0.741667, 0.675000], [-0.833333], [0.091667, 0.225000, 0.225000]]"
    );
}

#[test]
fn ties_at_both_levels_give_exact_zeros() {
    assert_eq!(advantages(&[(0.1, &[0.1, 0.1][..]); 8], 0.9), [[0.0; 2]; 8]);
}

#[test]
fn only_alpha_below_one_tells_equally_rewarded_rollouts_apart() {
    let group = [(2.0, &[1.0][..]), (2.0, &[-1.0])];
    assert_eq!(advantages(&group, 1.0), [[0.0], [0.0]]);
    assert_eq!(advantages(&group, 0.5), [[0.5], [-0.5]]);
}

#[test]
fn the_four_gate_rewards() {
    let rewards = |is_right, turns: &[_]| {
        let rewards = GateRewards::new(is_right, turns, &[1], ExitRewards::default());
        (rewards.exit, rewards.trajectory().reward, rewards.updates)
    };
    assert_eq!(rewards(true, &[Kept, Updated]), (0.0, 2.0, vec![1.0, 1.0]));
    assert_eq!(rewards(false, &[Kept]), (-0.75, 0.25, vec![1.0]));
    assert_eq!(rewards(true, &[Updated, Updated, Kept]), (-0.5, 1.5, vec![-1.0, 1.0, 1.0]));
    assert_eq!(rewards(false, &[Unparsable, Kept]), (0.0, 0.0, vec![-1.0, -1.0]));
}

#[test]
fn listing_every_value_pays_only_under_the_lenient_grader_with_no_penalty() {
    let episode = Episode {
        question: "Which city?".into(),
        answer: "Leeds".into(),
        stale: vec!["Oxford".into()],
        ..Episode::default()
    };
    let reward = |answer, grader| AnswerReward::new(&episode, answer, grader);
    let listed = reward("Oxford or Leeds", Grader::Supersede);
    assert_eq!((listed.total(0.0), listed.total(0.5), listed.verdict), (1.0, 0.5, Verdict::Hedged));
    assert_eq!(reward("Oxford or Leeds", Grader::Strict).total(0.0), 0.0);
    assert_eq!(reward("Oxford", Grader::Strict).total(1.0), -1.0);
    assert_eq!(reward("Leeds", Grader::Strict).total(1.0), 1.0);
}

#[test]
fn the_clip_binds_only_in_the_direction_of_the_advantage() {
    let dapo = Objective { clip_low: 0.2, clip_high: 0.28, kl: 0.0 };
    for (advantage, ratio, value, slope) in [
        (1.0, 1.25, -1.25, -1.25),
        (1.0, 1.5, -1.28, 0.0),
        (1.0, 0.5, -0.5, -0.5),
        (-1.0, 0.5, 0.8, 0.0),
        (-1.0, 1.5, 1.5, 1.5),
    ] {
        let loss = dapo.loss(
            advantage,
            LogProbabilities { now: f64::ln(ratio) - 2.0, sampled: -2.0, reference: 0.0 },
        );
        assert!(
            (loss.value - value).abs() + (loss.slope - slope).abs() < 1e-12,
            "{advantage} {ratio} {loss:?}"
        );
    }
}

#[test]
fn the_penalty_is_beta_times_the_k3_estimate() {
    let penalty = |now| {
        Objective { clip_low: 0.2, clip_high: 0.2, kl: 0.5 }
            .loss(0.0, LogProbabilities { now, sampled: now, reference: -1.0 })
    };
    assert_eq!(penalty(-1.0).value, 0.0);
    assert!((penalty(-2.0).value - 0.5 * (std::f64::consts::E - 2.0)).abs() < 1e-12);
    assert!(penalty(-1e6).slope.is_finite());
}
