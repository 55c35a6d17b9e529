//! Verdicts come from the history.

use palimpsest_mvcc::Isolation::{self, *};
use palimpsest_schedule::{Edge, Interleavings, MOST_TRIED, Run, Session};

use crate::support::*;

#[test]
fn each_witness_is_named_at_exactly_the_levels_that_admit_it() {
    for (name, adya, by_level) in [
        ("p2", "G-single", ["P2", "", ""]),
        ("p3", "G2", ["P3", "P3", ""]),
        ("p3-reread", "G-single", ["P3", "", ""]),
        ("p4", "G-single", ["P4", "", ""]),
        ("a5a", "G-single", ["A5A", "", ""]),
        ("a5b", "G2-item", ["A5B", "A5B", ""]),
        ("n1-race", "G2", ["N1", "N1", ""]),
        ("n2", "G2-item", ["N2", "N2", ""]),
        ("lost-update", "G-single", ["P4", "", ""]),
        ("double-supersede", "G-single", ["P2 P3", "", ""]),
        ("write-skew", "G2-item", ["A5B", "A5B", ""]),
        ("duplicate", "G2", ["P3", "P3", ""]),
        ("slow-summary", "G-single", ["P4", "", ""]),
    ] {
        for lang in ["en", "ko"] {
            let runs = Isolation::REAL.map(|level| run(&preset(name, lang).1, level));
            assert_eq!(runs.each_ref().map(codes), by_level, "{name}");
            assert_eq!(runs[0].verdict().anomalies[0].adya, Some(adya), "{name}");
        }
    }
    for (name, code) in [("p0", "P0"), ("p1", "P1")] {
        assert_eq!(
            Isolation::ALL.map(|level| codes(&run(&preset(name, "en").1, level))),
            [code, "", "", ""]
        );
    }
}

#[test]
fn a_cycle_is_given_edge_by_edge() {
    let told = |text: &str, level| {
        let tell =
            |edge: &Edge| format!("{} {:?} {} {:?}", edge.from, edge.link, edge.to, edge.item);
        Vec::from_iter(run(text, level).verdict().anomalies[0].edges.iter().map(tell))
    };
    assert_eq!(
        told("r1[x] w2[x] c2 w1[x] c1", ReadCommitted),
        [r#"T1 Depends(Outdate) T2 Row("x")"#, r#"T2 Depends(Overwrite) T1 Row("x")"#]
    );
    assert_eq!(told(&preset("read-only", "en").1, Snapshot).len(), 3);
}

#[test]
fn an_update_is_lost_only_if_a_later_write_ignores_it() {
    for (write, code, is_stale_read, row) in [
        ("update t set balance = :balance - 20", "P4", false, "(80, a)"),
        ("update t set balance = 80", "P4", false, "(80, a)"),
        ("delete from t", "P4", false, "no rows"),
        ("update t set balance = balance - 20", "P2", true, "(130, a)"),
        ("update t set balance = (select balance from t) - 20", "P2", true, "(130, a)"),
        ("update t set note = 'b'", "P2", true, "(150, b)"),
        ("update t set balance = balance - 20; update t set balance = 0", "P4", false, "(0, a)"),
        (
            "select balance from t for update; update t set balance = :balance - 20",
            "P2",
            false,
            "(130, a)",
        ),
        ("select note from t; update t set balance = :balance - 20", "P4 P2", false, "(80, a)"),
        ("savepoint s; update t set balance = 80; rollback to s", "", false, "(150, a)"),
    ] {
        let text = format!(
            "create table t (balance int, note text); insert into t values (100, 'a');
            T1: begin; select balance from t;
            T2: begin; select balance from t;
            T1: update t set balance = balance + 50; commit;
            T2: {write}; commit;"
        );
        let run = run(&text, ReadCommitted);
        let is_told = run.verdict().anomalies.iter().any(|found| found.is_stale_read());
        assert_eq!(
            (&*codes(&run), is_told, &*table(&run, "t")),
            (code, is_stale_read, row),
            "{write}"
        );
    }
}

#[test]
fn the_shortest_of_several_cycles_is_shown() {
    let ring = "r1[a] r2[b] r3[c] r4[d] r3[e] w2[a] w3[b] w4[c] w1[d] w1[e] c1 c2 c3 c4";
    let verdict = run(ring, Snapshot).verdict();
    assert_eq!((verdict.edges.len(), verdict.anomalies[0].edges.len()), (5, 3));
}

#[test]
fn dirty_reads_get_adyas_finer_names() {
    for (schedule, adya) in [("w1[x] r2[x] a1 c2", "G1a"), ("w1[x=1] r2[x] w1[x=2] c1 c2", "G1b")] {
        assert_eq!(run(schedule, None).verdict().anomalies[0].adya, Some(adya));
    }
    assert_eq!(codes(&run("w1[x] r2[x] a2 c1", None)), "", "a reader that aborts did no harm");
}

#[test]
fn a_clean_run_has_its_serial_order_which_need_not_be_the_commit_order() {
    let order =
        run("r1[x] w2[x] c2 w1[y] c1 r2[y] c2", Serializable).verdict().serial_order.unwrap();
    assert_eq!(order.iter().map(ToString::to_string).collect::<Vec<_>>(), ["T1", "T2", "T2.2"]);
}

#[test]
fn retrying_puts_the_three_agent_scenarios_right() {
    for (name, facts) in [
        ("lost-update", "(1, penicillin, 3)"),
        (
            "double-supersede",
            "(1, penicillin, true), (2, amoxicillin, true), (3, cephalexin, false)",
        ),
        ("write-skew", "(1, penicillin, true), (2, amoxicillin, false)"),
    ] {
        let run = Run::new(parse(&preset(name, "en").1), Serializable).retrying(true).finish();
        assert_eq!((table(&run, "facts").as_str(), codes(&run).as_str()), (facts, ""));
    }
}

#[test]
fn an_error_that_would_only_recur_is_not_retried() {
    let script = parse(
        "create table t (n int unique); insert into t values (1);\ninsert into t values (1); -- T1",
    );
    assert_eq!(Run::new(script, Snapshot).retrying(true).finish().events().len(), 1);
}

#[test]
fn interleavings_are_all_tried_up_to_a_size_and_sampled_above_it() {
    let script = parse("r1[x] w1[x=x+1] c1 r2[x] w2[x=x+1] c2");
    let mut all: Vec<Vec<Session>> = Interleavings::new(&script, 1).collect();
    all.dedup();
    assert!(all.len() == 20 && all.is_sorted());
    // An update is lost exactly when the count ends at 1.
    let runs = all.iter().map(|turns| Run::new(script.with_turns(turns), ReadCommitted).finish());
    let lost = runs.inspect(|run| assert_eq!(codes(run) == "P4", table(run, "items") == "(x, 1)"));
    assert_eq!(lost.filter(|run| codes(run) == "P4").count(), 18);

    let large = parse(&"r1[x] r2[x] r3[x] ".repeat(4));
    let sample = |seed| Interleavings::new(&large, seed).collect::<Vec<_>>();
    assert_eq!((Interleavings::new(&large, 1).total, sample(1).len()), (34_650.0, MOST_TRIED));
    assert!(sample(1) == sample(1) && sample(1) != sample(2));
}

#[test]
fn a_moved_step_pushes_its_own_session_along_and_a_branch_keeps_the_past() {
    let run = run("r1[x] r2[x] w1[x] c1 w2[x] c2", ReadCommitted);
    let text = |turns: Vec<Session>| run.script().with_turns(&turns).to_string();
    assert_eq!(text(run.turns_after_move(4, 2)), "r1[x] r2[x] w2[x] w1[x] c1 c2\n");
    assert_eq!(text(run.turns_after_move(3, 0)), "r1[x] w1[x] c1 r2[x] w2[x] c2\n");
    assert_eq!(text(run.turns_after_move(1, 3)), "r1[x] w1[x] c1 r2[x] w2[x] c2\n");
    assert_eq!(
        text(run.turns_after_branch(1, Session(1)).unwrap()),
        "r1[x] w1[x] r2[x] c1 w2[x] c2\n"
    );
    assert_eq!(run.turns_after_branch(4, Session(1)), Option::None);
}
