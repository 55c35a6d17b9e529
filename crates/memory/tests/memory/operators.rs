//! The four operators, their levels, the judge log and pending confirmations.

use palimpsest_memory::Operator::*;
use palimpsest_memory::{
    Answers, Author, Claim, Decision, Declaration, Error, Instant, Isolation, Level, LogEntry,
    Memory, Operator, Preference, Question, Rule, Strategy,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::*;

fn under(operators: &[Operator], claim: Claim) -> Claim {
    Claim { strategy: Strategy::pipeline(operators), ..claim }
}

fn judge(
    memory: &mut Memory,
    claim: &Claim,
    settings: &str,
    choose: impl FnMut(&Question) -> usize,
) {
    answering(
        |answers| memory.write_with(&under(&[Judge], claim.clone()), answers, day(200)),
        settings,
        choose,
    )
    .unwrap();
}

fn last_decision(memory: &Memory) -> Decision {
    memory.audit_rows("mina", "drink").last().unwrap().decision()
}

#[test]
fn each_level_covers_the_number_of_pipelines_that_theorem_4_gives() {
    let pipelines =
        Vec::from_iter((0..64).map(|code| {
            Strategy::pipeline(&[0, 2, 4].map(|shift| Operator::TOKI[code >> shift & 3]))
        }));
    let covered = |isolation, callback| {
        pipelines
            .iter()
            .filter(|pipeline| Level { isolation, callback }.covers(pipeline.needs()))
            .count()
    };
    assert_eq!(
        Isolation::REAL.map(|isolation| [covered(isolation, false), covered(isolation, true)]),
        [[1, 8], [8, 27], [27, 64]]
    );
}

#[test]
fn an_operator_below_its_level_is_refused_unless_the_caller_opts_in() {
    for (operator, too_weak) in [
        (EvidenceWeighted, Isolation::ReadCommitted),
        (PerRule, Isolation::Snapshot),
        (LastWriterWins, Isolation::None),
    ] {
        let (mut memory, claim) = (Memory::new(), under(&[operator], claim("tea", 1)));
        let refused = memory.begin(too_weak);
        assert_eq!(
            memory.write_in(&refused, &claim, day(1)),
            Err(Error::BelowLevel(operator.needs()))
        );
        memory.allow_weak_levels();
        let allowed = memory.begin(too_weak);
        memory.write_in(&allowed, &claim, day(1)).unwrap();
        assert_eq!(memory.set_policy(Vec::new()), Err(Error::Busy));
    }
}

#[test]
fn a_pipeline_goes_on_to_its_next_operator_only_on_a_tie() {
    let rule =
        |predicate: Option<&str>, prefer| Rule { predicate: predicate.map(String::from), prefer };
    let policy = vec![
        rule(Some("desk"), Preference::Recency),
        rule(None, Preference::Authority(vec!["doctor".into(), "app".into()])),
    ];
    let meet = |source, confidence| {
        let mut memory = memory_of(&[from_source(weighed(claim("tea", 1), 0.5), "app")]);
        memory.set_policy(policy.clone()).unwrap();
        memory
            .declare(
                "drink",
                Declaration {
                    strategy: Strategy::pipeline(&[PerRule, EvidenceWeighted]),
                    ..Default::default()
                },
            )
            .unwrap();
        memory
            .write(&Claim { confidence, ..from_source(claim("coffee", 1), source) }, day(200))
            .unwrap();
        (timeline(&memory), last_decision(&memory))
    };
    assert_eq!(meet("doctor", 0.1), ("coffee 1-".into(), Decision::Rule(1)));
    assert_eq!(meet("rumour", 0.9), ("tea 1-".into(), Decision::Rule(1)));
    assert_eq!(meet("app", 0.1), ("tea 1-".into(), Decision::Evidence));
    assert_eq!(meet("app", 0.5), ("coffee 1-".into(), Decision::LaterWrite));
}

#[test]
fn many_values_stand_together_and_are_retracted_singly_or_all_at_once() {
    let (mut memory, many) =
        (Memory::new(), Declaration { many_valued: true, ..Default::default() });
    memory.declare("drink", many).unwrap();
    for claim in [
        claim("tea", 1),
        claim("milk", 2),
        claim("tea", 1),
        Claim { retracts: true, ..claim("tea", 5) },
        claim("", 9),
    ] {
        memory.write(&claim, day(100)).unwrap();
    }
    memory.write(&weighed(for_ever("soda", 7), 0.5), day(100)).unwrap();
    assert_eq!(timeline(&memory), "milk 2-9, soda 7-9, tea 1-5");
    assert_eq!(memory.values("mina", "drink", day(3), day(100)).len(), 2);
    assert_eq!(memory.declare("drink", Declaration::default()), Err(Error::PredicateInUse));
}

#[test]
fn retracting_one_value_of_a_single_valued_key_spares_the_others() {
    let memory = memory_of(&[
        claim("tea", 1),
        claim("coffee", 5),
        Claim { retracts: true, ..claim("tea", 3) },
    ]);
    assert_eq!(timeline(&memory), "tea 1-3, coffee 5-");
}

#[test]
fn two_writers_who_both_add_peanut_leave_one_row_after_the_retry() {
    let mut memory = Memory::new();
    memory.declare("drink", Declaration { many_valued: true, ..Default::default() }).unwrap();
    let [first, second] = [(); 2].map(|()| memory.begin(Isolation::Serializable));
    memory.write_in(&first, &claim("peanut", 1), day(1)).unwrap();
    assert!(matches!(
        memory.write_in(&second, &claim("peanut", 1), day(1)),
        Err(Error::Conflict(_))
    ));
    memory.commit(first).unwrap();
    memory.write(&claim("peanut", 1), day(1)).unwrap();
    assert_eq!(timeline(&memory), "peanut 1-");
}

#[test]
fn a_pending_claim_is_unseen_and_is_asked_again_if_its_incumbent_changes() {
    let (mut memory, coffee) =
        (memory_of(&[claim("tea", 1)]), under(&[AwaitConfirmation], claim("coffee", 1)));
    let id = memory.hold(&coffee, day(200)).unwrap();
    assert_eq!((timeline(&memory), memory.pending().len()), ("tea 1-".into(), 1));
    let (mut answers, ask) =
        (Answers::default(), memory.questions(&coffee, &Answers::default()).unwrap().remove(0));
    answers.give(ask.question.clone(), position(&ask.question, "coffee"), Author::Person);

    memory.write(&claim("milk", 1), day(201)).unwrap();
    let Err(Error::Undecided(asks)) = memory.confirm(id, &answers, day(202)) else { panic!() };
    answers.give(asks[0].question.clone(), position(&asks[0].question, "milk"), Author::Person);
    memory.confirm(id, &answers, day(202)).unwrap();
    assert_eq!(
        (timeline(&memory), memory.pending().len(), memory.judge_log().len()),
        ("milk 1-".into(), 0, 1)
    );
    assert_eq!(memory.dismiss(id, day(203)), Err(Error::NotPending));
}

#[test]
fn the_question_is_the_same_whichever_fact_came_first() {
    let asked = |first, second| {
        memory_of(&[first]).questions(&under(&[Judge], second), &Answers::default()).unwrap()
    };
    assert_eq!(
        asked(claim("tea", 1), claim("coffee", 3))[0].question,
        asked(claim("coffee", 3), for_ever("tea", 1))[0].question
    );
}

#[test]
fn an_answer_that_names_no_candidate_changes_nothing() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    let before = memory.export();
    let coffee = under(&[Judge], claim("coffee", 1));
    assert_eq!(
        answering(|answers| memory.write_with(&coffee, answers, day(200)), "", |_| 2),
        Err(Error::NoCandidate)
    );
    assert_eq!(memory.export(), before);
}

#[test]
fn ten_thousand_replays_never_differ_with_the_log_and_often_without() {
    const P: f64 = 0.7;
    let (mut random, mut calls) = (Pcg32::seed_from_u64(1), 0);
    let mut replay = |memory: &mut Memory| {
        memory.write(&claim("tea", 1), day(200)).unwrap();
        judge(memory, &claim("coffee", 1), "model 1", |_| {
            calls += 1;
            usize::from(random.random_bool(P))
        });
        memory.read("mina", "drink", day(1), Instant::FOREVER).object() == Some("tea")
    };
    let mut differing = |keeps_log: bool| {
        let pair = |_: &usize| {
            let mut memory = Memory::new();
            let first = replay(&mut memory);
            first != replay(&mut if keeps_log { memory } else { Memory::new() })
        };
        (0..10_000).filter(pair).count()
    };
    let [with, without] = [true, false].map(&mut differing);
    println!(
        "differing verdicts in 10,000 replays at p = {P}: {with} with the log, {without} without"
    );
    assert_eq!((with, calls), (0, 30_000));
    // Four standard deviations.
    assert!((without as f64 / 10_000.0 - 2.0 * P * (1.0 - P)).abs() < 0.02);
}

#[test]
fn other_settings_make_another_key() {
    let (mut memory, mut calls) = (memory_of(&[claim("tea", 1)]), Vec::new());
    for settings in ["model 1", "model 1", "model 2", "model 1"] {
        judge(&mut memory, &claim("coffee", 1), settings, |question| {
            calls.push(settings);
            position(question, "tea")
        });
    }
    assert_eq!(calls, ["model 1", "model 2"]);
}

#[test]
fn an_appeal_appends_a_revision_and_changes_the_belief_from_then_on() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    judge(&mut memory, &claim("coffee", 5), "", |question| position(question, "tea"));
    memory.rejudge(1, 0, "she said so herself", day(300)).unwrap().unwrap();
    assert_eq!(
        (timeline(&memory), last_decision(&memory)),
        ("tea 1-5, coffee 5-".into(), Decision::Verdict(1))
    );
    assert_eq!(memory.read("mina", "drink", day(6), day(299)).object(), Some("tea"));
    assert!(
        matches!(memory.judge_log(), [LogEntry::Verdict(first), LogEntry::Verdict(appeal)] if first.by == Author::Judge && appeal.reason.contains("herself"))
    );
}

#[test]
fn a_verdict_on_facts_that_do_not_contradict_is_refused_and_logged() {
    let mut memory = memory_of(&[
        Claim::new("jun", "employer", "Acme", day(1)),
        Claim::new("jun", "visited", "Busan", day(5)),
    ]);
    assert_eq!(memory.rejudge(1, 0, "a model says so", day(300)), Ok(None));
    assert_eq!(timeline(&memory), "Acme 1-, Busan 5-");
    assert!(matches!(memory.judge_log(), [LogEntry::Refused { winner: 1, loser: 0, .. }]));
}
