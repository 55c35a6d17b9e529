//! The ways in which people say whose a statement is.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Cause, Script, Session};

use crate::support::*;

const TABLE: &str = "-- Setup\ncreate table t (a1 int);\n-- Seed\ninsert into t values (1);\n";
const STEPS: [(usize, &str); 6] = [
    (0, "begin"),
    (1, "begin"),
    (0, "update t set a1 = 2"),
    (1, "select a1 from t"),
    (0, "commit"),
    (1, "commit"),
];

fn turns(script: &Script) -> String {
    script.turns().iter().map(|session| session.0.to_string()).collect()
}

fn cause(steps: &str) -> Cause {
    Script::parse(&format!("{TABLE}{steps}")).unwrap_err().remove(0).cause
}

#[test]
fn every_label_is_read_in_every_place_and_survives_reordering() {
    let numbered = [
        ["T1", "T2"],
        ["S1", "S2"],
        ["Tx1", "tx 2"],
        ["Session 1", "SESSION #2"],
        ["Terminal 1", "terminal2"],
        ["first session", "Second session"],
        ["세션 1", "세션2"],
        ["1번 터미널", "두 번째 터미널"],
        ["세션 1에서", "세션 2에서 실행"],
        ["1", "2"],
    ];
    let named = [
        (["A", "B"], ["A", "B"]),
        (["Session A", "session B"], ["A", "B"]),
        (["트랜잭션 A", "B 세션"], ["A", "B"]),
        (["Zoe", "Bob"], ["Zoe", "Bob"]),
        (["민수", "지영"], ["민수", "지영"]),
        (["세션 민수", "User Bob"], ["민수", "Bob"]),
    ];
    let places = [
        "@; -- #",
        "@; /* # */",
        "@; -- #: a remark",
        "-- #\n@;",
        "-- ==== # ====\n-- an ordinary comment\n@; -- waits",
        "/* # */ @;",
        "#: @;",
        "#:@",
        "#> @;",
        "[#] @;",
        "#:\n  @;",
    ];
    let all = numbered.map(|labels| (labels, [None; 2])).into_iter();
    for (labels, names) in all.chain(named.map(|(labels, names)| (labels, names.map(Some)))) {
        for place in places {
            let line =
                |(who, sql): (usize, &str)| place.replace('#', labels[who]).replace('@', sql);
            let text = format!("{TABLE}{}\n", STEPS.map(line).join("\n"));
            let script = parse(&text);
            assert_eq!(turns(&script), "121212", "{text}");
            let printed = parse(&script.with_turns(&[Session(2); 3]).to_string());
            assert_eq!(turns(&printed), "222111", "{text}");
            for script in [script, printed] {
                assert_eq!([1, 2].map(|n| script.label(Session(n))), names, "{text}");
            }
        }
    }
}

#[test]
fn a_lab_sheet_with_headings_runs() {
    let text = include_str!("../../../../tests/data/samples/scripts/terminal-headings.sql");
    let run = run(text, Isolation::ReadCommitted);
    assert_eq!(turns(run.script()), "112221122");
    assert!(run.was_blocked(4));
    assert_eq!(table(&run, "jars"), "(P, 160), (Q, 70)");
}

#[test]
fn an_ordinary_comment_is_no_label() {
    for (steps, expected) in [
        (
            "-- Session 1\nbegin;\n-- Session 2\nbegin;\n-- Session 1 is still open\ncommit; -- T1 goes on",
            "122",
        ),
        (
            "-- Session 2\n-- a transaction begins\nbegin;\n-- user table\n-- 두 세션\ncommit; -- Bob",
            "22",
        ),
        ("-- T2\ninsert into t values (2);\n-- Session 2\nbegin; -- T1", "1"),
        ("-- T1 begins\nbegin;\n-- T2 looks\nselect * from t;", "12"),
        ("-- Alice\nbegin;\n-- Bob\nselect * from t;\n-- Alice\n-- Note: late\ncommit;", "121"),
        ("-- Step 1 (T2)\nbank=# begin;\n-- now back in terminal 1\nbank=*# commit;", "21"),
    ] {
        assert_eq!(turns(&parse(&format!("{TABLE}{steps}"))), expected, "{steps}");
    }
    assert_eq!(cause("-- Transfer\nbegin; commit;"), Cause::NoSteps);
}

#[test]
fn a_line_of_a_condition_is_no_prefix() {
    let script =
        parse("create table t (s1 int, start int);\nselect * from t where\ns1 > start; -- T2");
    assert_eq!(turns(&script), "2");
}

#[test]
fn tables_made_under_a_heading_are_the_set_up() {
    let script = parse("Session 1:\ncreate table t (n int);\nbegin;\nSession 2\nbegin;");
    assert_eq!(turns(&parse(&script.to_string())), "12");
}

#[test]
fn a_label_with_two_readings_is_refused() {
    assert_eq!(
        cause("-- Alice\nbegin;\n-- Withdraw\ndelete from t;\n-- Bob\nbegin;"),
        Cause::DoubtfulLabel("-- Withdraw".into())
    );
    assert_eq!(
        cause("-- S1\nbegin;\n-- S2\nbegin;\n-- S1 commits\ncommit;"),
        Cause::TwoLabels(["-- S2".into(), "-- S1 commits".into()])
    );
    assert_eq!(cause("T1: begin; -- T2"), Cause::TwoLabels(["T1:".into(), "-- T2".into()]));
}

#[test]
fn comments_can_be_hidden() {
    let script = parse(
        "create /* a */ table t (s text); -- b\nselect '/* c */'/* d */from -- e\n t; -- T1 f",
    );
    assert_eq!(script.setup_statements(), ["create table t (s text)"]);
    assert_eq!(script.steps()[0].bare_text(), "select '/* c */' from\n t");
}
