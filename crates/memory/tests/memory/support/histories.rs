//! Random runs of every operation, over a single-valued and a many-valued predicate.

use palimpsest_memory::{
    Claim, Declaration, End, Error, Instant, Intent, Memory, Operator, Preference, Rule, Stamp,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::answering;

pub const SUBJECTS: [&str; 2] = ["MINA", "JUN"];
pub const PREDICATES: [&str; 2] = ["drink", "allergy"];
pub const SOURCES: [&str; 3] = ["APP", "CARER", "CLINIC"];
pub const TIMES: std::ops::Range<i64> = -1..9;

#[derive(Clone, Debug)]
pub enum Op {
    /// With the candidate that a judge or a person would pick.
    Write(Claim, usize),
    Hold(Claim),
    ConfirmOldest(usize),
    DismissOldest,
    RetractSource(&'static str),
    RetractOccurrence(&'static str),
    Rejudge(u32, u32),
    SetPolicy(Vec<&'static str>),
}

pub fn claim(operators: &'static [Operator]) -> impl Strategy<Value = Claim> {
    let key = (prop::bool::weighted(0.2), prop::bool::weighted(0.4));
    let grounds = select(&["APP", "CARER", "CLINIC", "APP*CARER", "APP^2 + CLINIC", "1"][..]);
    let flags = (prop::bool::weighted(0.15), prop::bool::weighted(0.3));
    let pipeline = prop::collection::vec(select(operators), 1..3);
    (
        key,
        select(&["", "a", "a", "b", "b", "c"][..]),
        0..8i64,
        0..8i64,
        0..=2u8,
        grounds,
        flags,
        pipeline,
    )
        .prop_map(
            |(
                (subject, predicate),
                object,
                from,
                length,
                confidence,
                grounds,
                (retracts, corrects),
                pipeline,
            )| Claim {
                retracts,
                valid_to: match length {
                    0 => End::Open,
                    1..=3 => End::Next,
                    _ => End::At(Instant(from + length - 3)),
                },
                intent: if corrects { Intent::Correction } else { Intent::Change },
                source: SOURCES.contains(&grounds).then(|| grounds.into()),
                provenance: (!SOURCES.contains(&grounds)).then(|| grounds.parse().unwrap()),
                confidence: f64::from(confidence) / 3.0,
                strategy: pipeline.into(),
                ..Claim::new(
                    SUBJECTS[usize::from(subject)],
                    PREDICATES[usize::from(predicate)],
                    object,
                    Instant(from),
                )
            },
        )
}

pub fn ops() -> impl Strategy<Value = Vec<Op>> {
    use Operator::*;
    let claim = || claim(&[LastWriterWins, EvidenceWeighted, AwaitConfirmation, PerRule, Judge]);
    let op = prop_oneof![
        14 => (claim(), 0..2usize).prop_map(|(claim, pick)| Op::Write(claim, pick)),
        1 => claim().prop_map(Op::Hold),
        1 => (0..2usize).prop_map(Op::ConfirmOldest),
        1 => Just(Op::DismissOldest),
        2 => select(&SOURCES[..]).prop_map(Op::RetractSource),
        1 => select(&SOURCES[..]).prop_map(Op::RetractOccurrence),
        3 => (0..8u32, 0..8u32).prop_map(|(winner, loser)| Op::Rejudge(winner, loser)),
        1 => Just(SOURCES.to_vec()).prop_shuffle().prop_map(Op::SetPolicy),
    ];
    prop::collection::vec(op, 1..30)
}

pub fn empty() -> Memory {
    let mut memory = Memory::new();
    memory.declare("allergy", Declaration { many_valued: true, ..Default::default() }).unwrap();
    memory
}

/// Carries an operation out through `run`, which may do so directly or by way of storage.
pub fn perform(
    memory: &mut Memory,
    op: &Op,
    now: Instant,
    run: fn(&mut Memory, Work) -> Result<(), Error>,
) {
    let oldest = memory.pending().first().map_or(0, |pending| pending.id);
    let pick = if let Op::Write(_, pick) | Op::ConfirmOldest(pick) = op { *pick } else { 0 };
    let attempt = |answers: &_| {
        let work = |memory: &mut Memory| match op {
            Op::Write(claim, _) => memory.write_with(claim, answers, now).map(drop),
            Op::Hold(claim) => memory.hold(claim, now).map(drop),
            Op::ConfirmOldest(_) => memory.confirm(oldest, answers, now).map(drop),
            Op::DismissOldest => memory.dismiss(oldest, now),
            Op::RetractSource(source) => memory.retract_source(source, now).map(drop),
            Op::RetractOccurrence(source) => memory.retract_occurrence(source, now).map(drop),
            Op::Rejudge(winner, loser) => {
                memory.rejudge(*winner, *loser, "CARER told MINA", now).map(drop)
            }
            Op::SetPolicy(ranking) => {
                let authority = Preference::Authority(
                    ranking[..2].iter().map(|&source| source.into()).collect(),
                );
                memory.set_policy(
                    [authority, Preference::Recency]
                        .map(|prefer| Rule { predicate: None, prefer })
                        .into(),
                )
            }
        };
        run(memory, &work).map(|()| now.into())
    };
    let result = answering(attempt, "", |_| pick);
    assert!(
        matches!(
            result,
            Ok(_) | Err(Error::NotPending | Error::NoSuchWrite | Error::NoRepeatedUse)
        ),
        "{result:?}"
    );
}

pub type Work<'a> = &'a dyn Fn(&mut Memory) -> Result<(), Error>;

pub fn directly(memory: &mut Memory, work: Work) -> Result<(), Error> {
    work(memory)
}

pub fn run(ops: &[Op]) -> Memory {
    let mut memory = empty();
    (0..).zip(ops).for_each(|(at, op)| perform(&mut memory, op, Instant(at / 2), directly));
    memory
}

pub fn keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    SUBJECTS.into_iter().flat_map(|subject| PREDICATES.map(|predicate| (subject, predicate)))
}

/// Every key's values at every time.
pub fn beliefs(memory: &Memory, known: impl Into<Stamp> + Copy) -> Vec<String> {
    let values = |(subject, predicate), at| {
        memory
            .values(subject, predicate, Instant(at), known)
            .iter()
            .filter_map(|row| row.object())
            .collect()
    };
    keys().flat_map(|key| TIMES.map(move |at| values(key, at))).collect()
}
