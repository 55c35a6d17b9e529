//! Retracting a source equals never having had it, once what that leaves pending is settled.

use std::hash::{DefaultHasher, Hash, Hasher};

use palimpsest_memory::Operator::*;
use palimpsest_memory::{Answers, Author, Claim, Error, Instant, Memory, Question};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::histories::{self, Op, SOURCES, TIMES, directly, keys, perform};
use crate::support::*;

/// A judge who goes by every part of the question, and always the same way.
fn whim(question: &Question) -> usize {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    (hasher.finish() % 2) as usize
}

fn heard(claims: &[Claim]) -> Memory {
    let mut memory = histories::empty();
    perform(&mut memory, &Op::SetPolicy(SOURCES.into()), Instant(0), directly);
    claims.iter().for_each(|claim| hear(&mut memory, claim));
    memory
}

fn hear(memory: &mut Memory, claim: &Claim) {
    answering(|answers| memory.write_with(claim, answers, Instant(0)), "", whim).unwrap();
}

fn settle(memory: &mut Memory, order: Index, choose: impl Fn(&Question) -> usize) {
    while !memory.pending().is_empty() {
        let id = order.get(&memory.pending()).id;
        answering(|answers| memory.confirm(id, answers, day(400)), "", &choose).unwrap();
    }
}

/// Each value at each time, with its confidence and what it rests on.
fn reasons(memory: &Memory) -> Vec<String> {
    let points = keys().flat_map(|key| TIMES.map(move |at| (key, at)));
    let reasons = points.flat_map(|((subject, predicate), at)| {
        let all = memory.explain(subject, predicate, Instant(at), Instant::FOREVER).into_iter();
        all.filter_map(move |why| {
            let (value, confidence) = (why.row.object()?, why.row.confidence());
            Some(format!("{subject} {predicate} {at}: {value} {confidence} {}", why.provenance))
        })
    });
    reasons.collect()
}

fn claims(most: usize) -> impl Strategy<Value = Vec<Claim>> {
    let operators = &[LastWriterWins, EvidenceWeighted, PerRule, AwaitConfirmation, Judge];
    prop::collection::vec(histories::claim(operators), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn retracting_a_source_equals_never_having_had_it(
        rounds in prop::collection::vec((claims(16), select(&SOURCES[..]), any::<bool>()), 1..3),
        later in claims(5),
        order: Index,
    ) {
        let (mut memory, mut unheard) = (heard(&[]), Vec::new());
        for (claims, source, settles_at_once) in rounds {
            claims.iter().for_each(|claim| hear(&mut memory, claim));
            memory.retract_source(source, Instant(0)).unwrap();
            if settles_at_once {
                settle(&mut memory, order, whim);
            }
            let without = |claim: Claim| {
                let left = Some(claim.grounds().without(source)).filter(|left| !left.is_zero())?;
                Some(Claim { source: None, provenance: Some(left), ..claim })
            };
            unheard = unheard.into_iter().chain(claims).filter_map(without).collect();
        }
        later.iter().for_each(|claim| hear(&mut memory, claim));
        settle(&mut memory, order, whim);
        prop_assert_eq!(reasons(&memory), reasons(&heard(&[unheard, later].concat())));
    }
}

fn settle_oldest_first(memory: &mut Memory, preferred: &[&str]) {
    while let Some(id) = memory.pending().first().map(|pending| pending.id) {
        let choose = |question: &Question| preference(question, preferred);
        answering(|answers| memory.confirm(id, answers, day(400)), "", choose).unwrap();
    }
}

#[test]
fn an_end_of_next_is_worked_out_again() {
    let mut memory =
        memory_of(&[claim("seoul", 1), from_source(claim("daegu", 6), "x"), claim("busan", 3)]);
    memory.retract_source("x", day(200)).unwrap();
    assert_eq!(timeline(&memory), "seoul 1-3, busan 3-");
}

#[test]
fn a_value_that_beat_a_clearing_stays_when_its_confirmation_goes() {
    let mut memory = many_valued();
    judged(&mut memory, from_source(claim("penicillin", 3), "doctor"), &[]);
    judged(&mut memory, from_source(claim("penicillin", 1), "app"), &[]);
    judged(&mut memory, for_ever("", 2), &["penicillin"]);
    memory.retract_source("app", day(300)).unwrap();
    assert_eq!((timeline(&memory), pending_values(&memory)), ("penicillin 3-".into(), vec![""]));
    settle_oldest_first(&mut memory, &["penicillin"]);
    assert_eq!(timeline(&memory), "penicillin 3-");
}

#[test]
fn a_correction_that_won_keeps_its_period() {
    let (mut memory, preferred) = (Memory::new(), ["juice", "coffee", "tea"]);
    let (diary, app) = (from_source(claim("tea", 1), "diary"), from_source(claim("tea", 2), "app"));
    for claim in [diary, app, during("coffee", 3, 5), correction(during("juice", 1, 5))] {
        judged(&mut memory, claim, &preferred);
    }
    memory.retract_source("app", day(300)).unwrap();
    assert_eq!(timeline(&memory), "juice 1-5, tea 5-");
    settle_oldest_first(&mut memory, &preferred);
    assert_eq!(timeline(&memory), "juice 1-5, tea 5-");
}

/// Milk lost to the rumour, and soda beat it. Neither has met tea.
fn after_a_rumour() -> Memory {
    let (mut memory, preferred) = (Memory::new(), ["cocoa", "soda", "coffee"]);
    let [late, rumour] = [(claim("tea", 9), "late"), (during("coffee", 5, 8), "rumour")]
        .map(|(claim, source)| from_source(claim, source));
    for claim in [
        claim("tea", 1),
        late,
        during("cocoa", 2, 4),
        rumour,
        during("milk", 5, 6),
        during("soda", 7, 8),
    ] {
        judged(&mut memory, claim, &preferred);
    }
    memory.retract_source("rumour", day(300)).unwrap();
    memory
}

#[test]
fn verdicts_are_reused_and_every_new_contest_is_pending_while_beliefs_stay() {
    let mut memory = after_a_rumour();
    assert_eq!(timeline(&memory), "tea 1-2, cocoa 2-4, tea 4-7, soda 7-8, tea 8-");
    assert_eq!(pending_values(&memory), ["milk", "soda"]);
    settle_oldest_first(&mut memory, &["milk", "tea"]);
    assert_eq!(timeline(&memory), "tea 1-2, cocoa 2-4, tea 4-5, milk 5-6, tea 6-");
}

#[test]
fn a_dismissed_claim_stays_dismissed() {
    let mut memory = after_a_rumour();
    let [milk, soda] = [0, 1].map(|at| memory.pending()[at].id);
    memory.dismiss(milk, day(301)).unwrap();
    memory.retract_source("late", day(302)).unwrap();
    assert_eq!(Vec::from_iter(memory.pending().iter().map(|it| it.id)), [soda]);
    assert_eq!(memory.confirm(milk, &Answers::default(), day(303)), Err(Error::NotPending));
    memory.dismiss(soda, day(303)).unwrap();
    assert_eq!(timeline(&memory), "tea 1-2, cocoa 2-4, tea 4-");
}

#[test]
fn an_answer_under_way_outlives_the_retraction_of_one_of_its_sources() {
    let mut memory = memory_of(&[claim("tea", 1)]);
    let (provenance, strategy) = ("app + carer".parse().ok(), AwaitConfirmation.into());
    let coffee = Claim { provenance, strategy, ..claim("coffee", 3) };
    let (id, mut answers) = (memory.hold(&coffee, day(200)).unwrap(), Answers::default());
    let ask = memory.questions(&coffee, &answers).unwrap().remove(0);
    memory.retract_source("app", day(201)).unwrap();
    answers.give(ask.question, ask.proposed, Author::Person);
    memory.confirm(id, &answers, day(202)).unwrap();
    assert_eq!(timeline(&memory), "tea 1-3, coffee 3-");
    assert_eq!(memory.facts(Instant::FOREVER)[1].sources, ["carer"]);
}

#[test]
fn a_source_is_retracted_in_every_spelling() {
    let spelt = ["Dr O'Neil", "Dr\u{a0}O’Neil"].map(|name| from_source(claim("milk", 3), name));
    let mut memory = memory_of(&[&[claim("tea", 1)], &spelt[..]].concat());
    assert_eq!(memory.retract_source("Dr  O‘Neil", day(200)), Ok(2));
    assert_eq!(timeline(&memory), "tea 1-");
}
