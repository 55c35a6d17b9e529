//! Textbook notation, judged as written.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Name, Property, Session};
use proptest::prelude::*;

use crate::support::*;

fn names(order: &[Name]) -> String {
    Vec::from_iter(order.iter().map(Name::to_string)).join(" ")
}

#[test]
fn the_exam_question_has_a_cycle_however_it_is_spelled() {
    for text in [
        include_str!("../../../../tests/data/samples/scripts/exam-schedule.txt"),
        "S: R1(A); R2(A); W1(A); W2(A)",
        "Schedule 2: r₁(잔액) r₂(잔액) w₁(잔액) w₂(잔액)",
        "S' = { r_{1}(x), r_{2}(x), w_{1}(x), w_{2}(x) }",
        "T1:R(X), T2:R(X), T1:W(X), T1:Commit, T2:W(X)",
        "T1: read(A)\nT2: read(A); write(A)\nT1: write(A)",
        "read1(x) read2(x) write1(x) commit1 write2(x)",
        "read(T1, x); read(T2, x); write(T1, x); commit(T1); write(T2, x)",
    ] {
        let judged = parse(&parse(text).to_string()).as_written().unwrap();
        let cycle = Vec::from_iter(judged.cycle.iter().map(|edge| edge.from));
        assert_eq!((judged.conflict_order, names(&cycle).as_str()), (None, "T1 T2"), "{text}");
    }
}

#[test]
fn the_order_counts_every_transaction_that_does_not_abort() {
    for (text, order) in [("r2[x] w1[x] r3[y]", "T2 T1 T3"), ("r1[x] w2[x] w1[x] a2", "T1")] {
        assert_eq!(names(&parse(text).as_written().unwrap().conflict_order.unwrap()), order);
    }
}

#[test]
fn recoverable_cascadeless_and_strict() {
    let told = |property: Property| match property {
        Property::Holds => "yes".to_owned(),
        Property::Broken(witness) => format!("no{:?}", witness.edge.steps),
        Property::Undecided(_) => "open".to_owned(),
    };
    for (text, expected) in [
        ("w1[x] c1 r2[x] w2[x] c2", "yes yes yes"),
        ("w1[x] a1 r2[x] c2", "yes yes yes"),
        ("w1[x] w2[x] c1 c2", "yes yes no[0, 1]"),
        ("w1[x] r2[x] c1 c2", "yes no[0, 1] no[0, 1]"),
        ("w1[x] r2[x] c2 a1", "no[0, 1] no[0, 1] no[0, 1]"),
        ("w1[x] w2[x] a2 r3[x] c3 c1", "no[0, 3] no[0, 3] no[0, 1]"),
        ("w1[x] r2[x] a1", "open no[0, 1] no[0, 1]"),
        ("w1[x] r2[x]", "open open open"),
        ("w1[x] r2[x] r1[y]", "open no[0, 1] no[0, 1]"),
    ] {
        let it = parse(text).as_written().unwrap();
        assert_eq!(
            [it.recoverable, it.cascadeless, it.strict].map(told).join(" "),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_run_judges_those_that_never_end_as_if_they_committed() {
    for (text, level, expected) in [
        ("r1[x] r2[x] w1[x] w2[x]", None, "P4"),
        ("w1[x=1] r2[x] c2 a1", None, "P1"),
        ("r1[x] w1[x] r2[x] w2[x]", None, ""),
        ("r1[x] r2[x] w1[x] w2[x]", Some(Isolation::ReadCommitted), "P4"),
        ("r1[x] r2[y] w1[y] w2[x]", Some(Isolation::Serializable), ""),
    ] {
        let run = run(text, level.unwrap_or(parse(text).default_isolation()));
        assert_eq!(codes(&run), expected, "{text}");
    }
    assert_eq!(run("r1[x] r2[x] c1", Isolation::None).assumed_to_commit(), [Session(2)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_order_keeps_every_conflict_and_a_cycle_is_never_called_sound(
        operations in prop::collection::vec(("[rw]", 1..=3_u8, "[xy]"), 1..8),
    ) {
        let text = String::from_iter(operations.iter().map(|(verb, n, item)| format!("{verb}{n}[{item}] ")));
        let keeps = |order: &[u8]| operations.iter().enumerate().all(|(at, b)| {
            let place = |n| order.iter().position(|&it| it == n);
            operations[..at].iter().all(|a| a.2 != b.2 || (a.0 == "r" && b.0 == "r") || place(a.1) <= place(b.1))
        });
        if let Some(order) = parse(&text).as_written().unwrap().conflict_order {
            prop_assert!(keeps(&Vec::from_iter(order.iter().map(|name| name.session.0))), "{text}");
        } else {
            let orders = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];
            prop_assert!(!orders.iter().any(|order| keeps(order)), "{text}");
            prop_assert_ne!(codes(&run(&text, Isolation::None)), "", "{}", text);
        }
    }
}
